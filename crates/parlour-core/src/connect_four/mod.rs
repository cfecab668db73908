//! Connect Four: the rules, and an engine that solves them.
//!
//! ```
//! use parlour_core::Round;
//! use parlour_core::connect_four::{Analysis, Column, ConnectFour, Engine, Verdict};
//!
//! let round = Round::<ConnectFour>::from_link("moves=224314275645267737")?;
//! let mut engine = Engine::new();
//! assert_eq!(engine.score(round.game()), 11);
//!
//! let mut analysis = Analysis::new(round.game());
//! while !engine.refine(&mut analysis, 100_000) {}
//! assert!(Column::ALL.iter().any(|&column| analysis.verdict(column) == Some(Verdict::Wins(Some(2)))));
//! # Ok::<(), parlour_core::ReadError>(())
//! ```

mod analysis;
mod bitboard;
mod book;
mod engine;
mod grid;
mod level;
mod lines;
mod mistake;
mod position;
mod puzzle;
mod rules;
mod search;
mod tactics;

pub use analysis::{Analysis, Verdict};
#[cfg(feature = "generators")]
pub use book::write_book;
pub use engine::Engine;
pub use grid::{Cell, Colour, Column};
pub use level::Level;
pub use mistake::Mistake;
pub use puzzle::Puzzle;
pub use rules::{ConnectFour, Event, Outcome, Refusal};
