/// The parts of the page's address and history entry that say what to open.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Location {
    /// What follows `?`.
    pub query: String,
    /// What follows `#`.
    pub fragment: String,
    /// A note in the history entry. It outlasts a reload but not a new visit, and so tells the two apart.
    pub bookmark: Option<String>,
    pub step: Option<HistoryStep>,
}

/// Where an entry stands in a run of entries that the page added, so that Back closes its inner screens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HistoryStep {
    /// Tells this run from others.
    pub run: u32,
    /// How many of the run's entries come before this one.
    pub depth: u32,
}
