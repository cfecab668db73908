//! Hi-Q, or peg solitaire, on any board: the classic ones, the triangle, and a player's own.
//!
//! ```
//! use parlour_core::Round;
//! use parlour_core::hi_q::{HiQ, count_moves};
//!
//! let round = Round::<HiQ>::from_link("board=triangle&empty=a1&moves=a3-a1,c3-a3,a4-a2")?;
//! assert_eq!(round.game().pegs().count(), 11);
//! assert_eq!(count_moves(round.played()), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod any_board;
mod classic_board;
mod coach;
mod english;
mod fault;
mod hole;
mod jump;
mod layout;
mod link;
mod obstacle;
mod rules;
mod shortest;
mod solution;
mod start;
mod stranded;
mod symmetry;

pub use advice::Advice;
pub use any_board::Prospect;
pub use classic_board::ClassicBoard;
pub use coach::Coach;
pub use english::Grade;
pub use fault::BoardFault;
pub use hole::{Hole, Holes};
pub use jump::{Jump, count_moves, moves_of, write_move};
pub use layout::{Layout, Point};
pub use obstacle::{Colouring, Obstacle};
pub use rules::{Event, HiQ, Outcome, Refusal};
pub use shortest::Shortest;
pub use solution::Solution;
pub use start::Start;
pub use symmetry::Symmetry;

/// What makes the coach's table and the list of solutions. None of it is stable.
#[cfg(feature = "generators")]
pub mod generators {
    pub use super::english::generators::*;
    pub use super::shortest::{BeamSettings, Found, search_by_beam};
}
