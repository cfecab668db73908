/// The parts of the page's address and history entry that say what to open.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Location {
    /// What follows `?`.
    pub query: String,
    /// What follows `#`.
    pub fragment: String,
    /// A note in the history entry. It outlasts a reload but not a new visit, and so tells the two apart.
    pub bookmark: Option<String>,
}
