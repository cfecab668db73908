//! Connect Four: the rules, and an engine that solves them and explains its answers.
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
mod best_line;
mod bitboard;
mod book;
mod defence_puzzle;
mod diagnosis;
mod drill;
mod engine;
mod explanation;
mod grid;
mod level;
mod lines;
mod mistake;
mod position;
mod puzzle;
mod reason;
mod refutation;
mod repertoire;
mod rules;
mod search;
mod slip;
mod tactics;
mod threat;
mod winning_line;
mod won_position;

pub use analysis::{Analysis, Verdict};
pub use best_line::BestLine;
#[cfg(feature = "generators")]
pub use book::write_book;
pub use defence_puzzle::DefencePuzzle;
pub use drill::{Drill, DrillPattern, DrillSearch, DrillSide, Sequel};
pub use engine::Engine;
pub use explanation::Explanation;
pub use grid::{Cell, Colour, Column};
pub use level::Level;
pub use mistake::Mistake;
pub use puzzle::Puzzle;
pub use reason::{Reason, ReasonKind};
pub use repertoire::Repertoire;
pub use rules::{ConnectFour, Event, Outcome, Refusal};
pub use slip::{Slip, SlipKind};
pub use threat::Threat;
pub use winning_line::{TOKENS_IN_SIGHT, WinningLine};
pub use won_position::WonPosition;
