//! `match-3.html`.
//!
//! One controller, [`Play`], serves three rule sets. It, the [`Board`] and the [`Effect`]s speak of spots and of
//! [`Piece`]s, and each rule set turns its own events into those terms through [`Rules`].

mod banner;
mod board;
mod countdown;
mod effect;
mod figures;
mod hint;
pub mod journey;
mod page;
mod piece;
mod play;
mod playback;
pub mod puzzles;
mod result;
mod route;
mod rules;
mod screen;
mod script;
mod selection;
mod solver;
mod steps;
mod timed;
mod title;

use crate::page::page_messages;
use parlour_core::match_three::{MatchThree, Mode};

pub use self::banner::{Banner, BannerLine};
pub use self::board::{Board, Swap};
pub use self::effect::{
    Animation, Blast, BlastKind, Collected, Damage, Effect, Fall, Force, ObstacleLayer, RemovedPiece, Trail,
    Waypoint,
};
pub use self::figures::Figures;
pub use self::page::MatchThreePage;
pub use self::piece::{Cover, Piece, Square};
pub use self::play::{Play, PlayMessage};
pub use self::result::{GameResult, list_subtitle};
pub use self::route::Route;
pub use self::rules::Rules;
pub use self::screen::Screen;
pub use self::selection::Selection;
pub use self::solver::MatchThreeSolver;
pub use self::timed::TimedPlay;
pub use self::title::Title;

/// The id of the button that ends a pause.
pub const RESUME_ID: &str = "resume";

pub type Session = crate::session::Session<MatchThree>;

#[derive(Clone, Debug)]
pub enum Message {
    /// Starts the game that the title offers. A link's game keeps its own mode.
    Start(Mode),
    /// Shows a mode's top 10 in place of the title, or with `None` the title again.
    ShowScores(Option<Mode>),
    PlayAgain,
    /// Leaves for the plain title.
    NewGame,
    Play(PlayMessage),
    Journey(journey::JourneyMessage),
    Puzzle(puzzles::PuzzleMessage),
}

page_messages!(
    MatchThreePage,
    Play(PlayMessage),
    Journey(journey::JourneyMessage),
    Puzzle(puzzles::PuzzleMessage)
);
