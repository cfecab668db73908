//! `hi-q.html`: peg solitaire, with a coach.

mod coach;
mod demonstration;
mod game;
mod geometry;
mod hole_marks;
mod last_game;
mod page;
mod picker;
mod play;
mod results;
mod selection;
mod solver;
mod starts;

// The page's parts and its view take the rules' types from here.
pub use parlour_core::hi_q::{HiQ, Hole, Jump, Outcome, Pegs, Start};

pub use self::coach::{Coach, CoachLine, ListedJump};
pub use self::demonstration::Demonstration;
pub use self::game::PegGame;
pub use self::geometry::{Geometry, Offset};
pub use self::hole_marks::HoleMarks;
pub use self::page::{Dialog, HiQPage};
pub use self::picker::{Picker, StartChoice};
pub use self::play::Play;
pub use self::results::Attempt;
pub use self::selection::{CarriedPeg, Selection};
pub use self::solver::PegSolver;
pub use self::starts::PuzzleGrade;

/// The page's controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Undo,
    Redo,
    /// Goes to the position after this many jumps.
    GoTo(usize),
    NewGame,
    TryAgain,
    /// Returns to the game that was on the board before this one.
    BringBack,
    ShowPicker,
    CloseDialog,
    Classic(Start),
    Puzzle(PuzzleGrade),
    SwitchCoach(bool),
    Ask(Request),
    /// Whether the player wants to be shown, now that they know that the game will not count.
    ConfirmShow(bool),
    PauseDemonstration,
}

/// The help that a player can ask of the coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Hint,
    /// Goes back to the last position that was as good as the start.
    Rewind,
    /// Plays the best jump, and goes on.
    Show,
    /// Plays the best jump, and waits.
    Step,
}

/// An animation toward what has just been drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    /// A peg jumped, from its hole or from where it had been dragged to.
    Jump {
        jump: Jump,
        dragged: Option<Offset>,
    },
    Unjump(Jump),
    /// Many pegs changed at once.
    Rearrange {
        before: Pegs,
    },
    /// A dragged peg goes back to its hole.
    GlideBack {
        hole: Hole,
        from: Offset,
    },
    Refuse(Hole),
    Celebrate(Hole),
    /// Scrolls the result into view.
    RevealResult,
}
