//! Hi-Q, or peg solitaire on the English cross: the rules, and a coach that solves them.

mod grid;
mod rules;
mod start;

pub use grid::{Hole, Jump, Pegs};
pub use rules::{Event, HiQ, Outcome, Refusal};
pub use start::Start;
