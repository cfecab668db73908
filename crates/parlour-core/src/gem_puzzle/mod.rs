//! Match-3's puzzles: a heap of gems with no refills, specials or clock, all of which must be cleared.
//!
//! A swap is of two neighbouring gems, and must make a run. All runs of three or more clear together, gems fall
//! straight down, and cascades follow. Nothing is left to chance, so a [`Solver`] can judge any position exactly.
//!
//! ```
//! use parlour_core::gem_puzzle::{GemPuzzle, Outcome, Solver};
//! use parlour_core::{Game, Round};
//!
//! let mut round = Round::<GemPuzzle>::from_link("gems=...y.-...gg-.yygy-ggyyg")?;
//! let mut solver = Solver::default();
//! let verdict = solver.solve(round.game());
//! assert_eq!((verdict.fewest_swaps, verdict.safe_swaps, verdict.swaps), (Some(3), 1, 5));
//!
//! while let Some(swap) = solver.solve(round.game()).best_swap {
//!     round.play(swap)?;
//! }
//! assert_eq!(round.game().outcome(), Some(Outcome::Cleared));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod generator;
mod heap;
mod link;
mod moves;
mod numbered;
mod rules;
mod solver;
mod stranded;

pub use generator::{Generator, Grade};
pub use link::HeapFault;
pub use moves::{Refusal, Swap};
pub use numbered::WithPar;
pub use rules::{Event, GemPuzzle, Outcome};
pub use solver::{Solver, Verdict};
pub use stranded::Stranded;

pub use crate::match_three::{Colour, Fall, Place};
