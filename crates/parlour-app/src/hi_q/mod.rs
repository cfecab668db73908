//! `hi-q.html`: peg solitaire on any board, with a coach.

mod asset_list;
mod coach;
pub mod course;
pub(crate) mod daily;
mod dialog;
mod earlier_results;
mod edited_position;
mod editor;
mod game;
mod geometry;
mod help;
mod hole_chooser;
mod hole_marks;
mod kind;
mod motion;
mod page;
mod par;
mod picker;
mod play;
mod puzzles;
mod report;
mod results;
mod route;
mod selection;
mod setup;
mod starts;
mod stranded;
mod walkthrough;
mod words;

pub use parlour_core::hi_q::{ClassicBoard, HiQ, Hole, Holes, Jump, Layout, Outcome, Start};
pub use parlour_records::PegAttempt;

pub use self::coach::{Coach, ListedJump, PegSolver};
pub use self::dialog::Dialog;
pub use self::earlier_results::EarlierResults;
pub use self::editor::{Edit, Editor, Tool};
pub use self::game::PegGame;
pub use self::geometry::{Coordinate, Geometry, Offset};
pub use self::hole_chooser::HoleChooser;
pub use self::hole_marks::{HoleMarks, Paint};
pub use self::kind::{CoursePlace, Kind, PuzzleGrade};
pub use self::page::HiQPage;
pub use self::par::{Medal, Par};
pub use self::picker::{Picker, PickerChoice, Section};
pub use self::play::Play;
pub use self::report::Report;
pub use self::route::Route;
pub use self::selection::{CarriedPeg, Selection};
pub use self::setup::{Setup, Setups};
pub use self::walkthrough::{Arrow, ArrowKind, Browse, Slide, Subject, Walkthrough, plan_steps};
pub use self::words::{Ending, aim, board_name};
use crate::coaching::Assistance;
use crate::page::page_messages;

/// How many puzzles the course has, for pages that do not load it.
pub const COURSE_LENGTH: usize = 30;

/// The page's controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Undo,
    Redo,
    /// Goes to the position after this many jumps.
    GoTo(usize),
    NewGame,
    TryAgain,
    ShowPicker(Section),
    ShowTopTen,
    ShowPar,
    ShowPrintedPlan,
    Print,
    CloseDialog,
    Classic(Start),
    Puzzle(PuzzleGrade),
    /// Begins the course's puzzle of this number, from 1.
    Course(usize),
    /// Shows a board, so that the player can choose its empty hole.
    ChooseHole(ClassicBoard),
    OpenEditor,
    /// Offers the boards from which the editor can start.
    ShowTemplates,
    Edit(Edit),
    /// Plays what has been chosen or edited.
    PlaySetup,
    OpenWalkthrough(Subject),
    Browse(Browse),
    /// Goes back to the game from any screen that has taken its place.
    BackToGame,
    Ask(Assistance),
    /// Whether the player wants to be shown, now that they know that the game will not count.
    ConfirmShow(bool),
    PauseDemonstration,
}

page_messages!(HiQPage);

impl Message {
    /// Whether the message needs the extras. Plain play does not, but the lists, the course, the editor and
    /// the walkthroughs load on first use.
    fn needs_extras(self) -> bool {
        !matches!(
            self,
            Self::Undo
                | Self::Redo
                | Self::GoTo(_)
                | Self::NewGame
                | Self::TryAgain
                | Self::CloseDialog
                | Self::BackToGame
                | Self::Ask(_)
                | Self::ConfirmShow(_)
                | Self::PauseDemonstration
        )
    }
}

/// An animation toward what has just been drawn, or the printing of it.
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
        before: Holes,
    },
    /// A dragged peg goes back to its hole.
    GlideBack {
        hole: Hole,
        from: Offset,
    },
    Refuse(Hole),
    Celebrate(Hole),
    Print,
}

impl From<Effect> for crate::Effect {
    fn from(effect: Effect) -> Self {
        Self::page(effect)
    }
}
