//! Pure rules and exact solvers for Connect Four, Match-3 and Hi-Q (peg solitaire).
//!
//! # Connect Four
//!
//! ```
//! use parlour_core::connect_four::{Colour, ConnectFour, Outcome};
//! use parlour_core::{Game, Round};
//!
//! let mut round = Round::<ConnectFour>::from_link("moves=717171")?;
//! round.play("7".parse()?)?;
//! assert_eq!(round.game().outcome(), Some(Outcome::Win(Colour::Red)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Match-3
//!
//! ```
//! use parlour_core::Game;
//! use parlour_core::match_three::{Event, MatchThree, Setup};
//!
//! let mut game = MatchThree::start(&Setup::new(42));
//! let swap = game.moves()[0];
//! for event in game.play(swap)? {
//!     if let Event::Cleared { wave, tiles, points, .. } = event {
//!         println!("Wave {wave}: {} tiles for {points} points", tiles.len());
//!     }
//! }
//! assert!(game.score() >= 30);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Hi-Q
//!
//! ```
//! use parlour_core::Round;
//! use parlour_core::hi_q::{HiQ, Start};
//!
//! let mut round = Round::<HiQ>::new(Start::Standard);
//! round.play("d2-d4".parse()?)?;
//! round.play("d5-d3".parse()?)?;
//! round.undo();
//! assert_eq!(round.game().pegs().count(), 31);
//! assert_eq!(round.to_link(), "moves=d2-d4");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # How it fits together
//!
//! - Each game implements [`Game`]. [`Game::play`] commits a move at once and returns a script of events,
//!   from which a front end can animate, sound and announce it with no knowledge of the rules.
//! - A [`Round`] adds history, undo, redo and links to any game. Reading a link replays its moves, so no
//!   text can make an illegal position; a [`ReadError`] says what is wrong, as data and in English.
//! - A [`Date`] reads typed birthdays, and gives each day's games their seed.
//!
//! Nothing here touches a browser, a clock or ambient randomness: the same calls give the same answers
//! on every platform.

pub mod connect_four;
pub mod gem_puzzle;
pub mod hi_q;
pub mod journey;
pub mod match_three;

mod birthday;
mod date;
mod error;
mod game;
mod link;
mod rng;
mod round;
mod table;

pub use birthday::{BirthdayFault, BirthdayReading, DateOrder, DateWords};
pub use date::Date;
pub use error::{Notation, ReadError, ReadErrorKind, excerpt};
pub use game::Game;
pub use link::{Fields, LONGEST_LINK};
pub use round::Round;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;
