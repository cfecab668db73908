//! Match-3's journey: levels with goals, a number of swaps, earned specials and obstacles.
//!
//! New gems come from the seed alone, and every deal that a [`Setup`] can name has been won by a search.
//!
//! ```
//! use parlour_core::journey::{Event, Journey, Move, Piece};
//! use parlour_core::Round;
//!
//! let mut round = Round::<Journey>::from_link("level=1&deal=3")?;
//! let four_in_a_line = round.setup().level().lesson().expect("the first level has a lesson");
//! let events = round.play(Move::Swap(four_in_a_line))?;
//! assert!(events.iter().any(|event| matches!(event, Event::Made { piece: Piece::Blaster(..), .. })));
//! assert_eq!(round.to_link(), "moves=d3-d4&level=1&deal=3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bits;
mod blast;
mod board;
mod cell;
mod dealer;
mod drawing;
mod event;
#[cfg(feature = "generators")]
pub mod generators;
mod goal;
mod gravity;
mod level;
mod level_text;
mod levels;
mod link;
mod making;
mod matching;
mod moves;
mod piece;
mod position;
mod proofs;
mod search;
mod setup;
mod shape;
mod state;
mod swaps;
mod wave;

pub use board::Board;
pub use cell::Cell;
pub use event::{Blast, Event, Fall, Hit, Moved, Placed, Step};
pub use goal::{Goal, Target};
pub use level::Level;
pub use level_text::LevelError;
pub use link::LinkFault;
pub use making::{LevelMaker, Recipe};
pub use moves::{Move, Refusal, Swap};
pub use piece::{Obstacle, Piece};
pub use proofs::Proofs;
pub use setup::{Setup, Stage};
pub use state::{Journey, Outcome};

pub use crate::match_three::{Colour, Line};
