//! An entry of the browser's history, as the browser layer reads and writes it.

/// A history entry.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HistoryEntry {
    /// What follows `?`.
    pub query: String,
    /// What follows `#`.
    pub fragment: String,
    /// A new visit has no state, which tells it apart from a reload, Back or Forward.
    pub state: Option<HistoryState>,
}

/// What a history entry remembers besides its address.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HistoryState {
    /// The stored game. One that came from a link keeps that link as its address, so only this names it.
    pub game_id: Option<String>,
    pub is_own_game: bool,
    /// Whether it was added for a dialog, on top of an entry for the screen behind it.
    pub is_over_screen: bool,
}
