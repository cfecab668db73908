//! Peg solitaire on any board: the classic ones, the triangle, and a player's own.
//!
//! ```
//! use parlour_core::Round;
//! use parlour_core::pegs::{PegSolitaire, count_moves};
//!
//! let round = Round::<PegSolitaire>::from_link("board=triangle&empty=a1&moves=a3-a1,c3-a3,a4-a2")?;
//! assert_eq!(round.game().pegs().count(), 11);
//! assert_eq!(count_moves(round.played()), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The types of [`hi_q`](crate::hi_q) convert into these with `From`, so one front end can serve both.

mod board;
mod bounds;
mod coach;
mod convert;
mod fault;
mod hole;
mod jump;
mod layout;
mod link;
mod memo;
mod prospect;
mod rules;
mod score;
mod stranded;
mod symmetry;

pub use board::Board;
pub use coach::{Advice, Coach};
pub use convert::NotHiQ;
pub use fault::BoardFault;
pub use hole::{Hole, Holes};
pub use jump::{Jump, count_moves};
pub use layout::{Layout, Point};
pub use prospect::Prospect;
pub use rules::{Event, Outcome, PegSolitaire, Refusal};
pub use stranded::stranded;
pub use symmetry::Symmetry;
