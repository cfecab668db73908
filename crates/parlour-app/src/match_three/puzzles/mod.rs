//! The puzzles: heaps of gems to clear, with a coach that is exact.
//!
//! All but the worker's part is among the page's extras, so the page calls in through [`parlour_extras::run`].

mod attempt;
mod findings;
mod numbered;
mod play;
mod progress;
mod result;
mod route;
mod screen;
mod solving;
mod steps;
pub mod words;

use parlour_core::gem_puzzle::{GemPuzzle, Grade};

pub(crate) use self::attempt::is_puzzle;
pub use self::numbered::Numbered;
pub use self::play::PuzzlePlay;
pub use self::progress::{PuzzleMark, PuzzleMarks};
pub use self::result::PuzzleResult;
pub use self::route::PuzzleRoute;
pub use self::screen::Puzzles;
pub(super) use self::solving::{PuzzleAnswer, PuzzleSolver};
pub use self::steps::PuzzleFigures;
use crate::coaching::Assistance;

pub type PuzzleSession = crate::session::Session<GemPuzzle>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleMessage {
    ShowList,
    /// Opens the puzzle of this number, from 1.
    Open(u32),
    /// Begins a new puzzle of this grade.
    Make(Grade),
    /// Begins the puzzle on the board afresh.
    TryAgain,
    Undo,
    Redo,
    Ask(Assistance),
    /// Whether the player wants to be shown, now that they know that the try will not count.
    ConfirmShow(bool),
    PauseDemonstration,
}
