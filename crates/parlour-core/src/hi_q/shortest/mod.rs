//! The search for the fewest moves that make a perfect finish. A chain of jumps by one peg is one move.

#[cfg(feature = "generators")]
mod beam;
mod bound;
mod chains;
mod search;

#[cfg(feature = "generators")]
pub use self::beam::{BeamSettings, Found, search_by_beam};
pub(super) use self::search::ShortestSearch;
use super::Jump;

/// What the search for the fewest moves has proven.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shortest {
    /// No perfect finish takes fewer moves than these jumps make.
    Line(Vec<Jump>),
    /// There is no perfect finish.
    Impossible,
}
