//! Help in a one-player game that a solver can judge: the verdict, Undo, Hint, "Show me" and "Back to where
//! it slipped".
//!
//! A game says what its solver has found and how a move is shown, by implementing [`Coached`]. When help is
//! on offer, and what asking for it does, is decided here for all of them.

mod coached;
mod demonstration;
mod line;

pub use self::coached::{Coached, Coaching};
pub use self::demonstration::Demonstration;
pub use self::line::{CoachLine, CoachTone};

/// The help that a player can ask of the coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assistance {
    Hint,
    /// Goes back to the last position that was as good as the start.
    Rewind,
    /// Plays the best move, and goes on.
    Show,
    /// Plays the best move, and waits.
    Step,
}
