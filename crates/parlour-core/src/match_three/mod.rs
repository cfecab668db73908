//! Match-3: swap two neighbours to line up three or more tiles of one colour.
//!
//! # The play clock
//!
//! The rules read no clock. The caller keeps a stopwatch that starts at 0 with the game, runs only while
//! the player can move, and is never reset. Each [`Move`] carries its reading, so a replay gives the same
//! score. When the stopwatch reaches [`MatchThree::deadline_ms`], play [`Move::Stop`].
//!
//! ```
//! use parlour_core::Game;
//! use parlour_core::match_three::{MatchThree, Move, Outcome, Setup};
//!
//! let mut game = MatchThree::start(&Setup::new(42));
//! assert_eq!(game.deadline_ms(), Some(90_000));
//!
//! game.play(Move::Hint)?;
//! let (from, to) = game.hint().expect("a hint is showing");
//! game.play(Move::Swap { from, to, at_ms: 2_500 })?;
//! assert_eq!(game.deadline_ms(), Some(91_000));
//!
//! game.play(Move::Stop { at_ms: 91_000 })?;
//! assert_eq!(game.outcome(), Some(Outcome::TimeUp));
//! # Ok::<(), parlour_core::match_three::Refusal>(())
//! ```

mod board;
mod dealer;
mod event;
mod moves;
mod rules;
mod setup;
mod state;
mod tile;
mod wave;

pub use board::{Board, Line, Place};
pub use event::{Event, Fall, Scored, Spawn};
pub use moves::{Move, Refusal};
pub use rules::Rules;
pub use setup::{Mode, Opening, Setup};
pub use state::{MatchThree, Outcome};
pub use tile::{Colour, Pattern, Tile};
