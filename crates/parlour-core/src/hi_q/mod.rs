//! Hi-Q, or peg solitaire on the English cross: the rules, and a coach that solves them.

mod bits;
mod coach;
mod grid;
mod memo;
mod pagoda;
mod puzzle;
mod rules;
mod search;
mod start;
mod stranded;
mod table;

pub use coach::{Advice, Coach};
pub use grid::{Hole, Jump, Pegs};
pub use puzzle::Grade;
pub use rules::{Event, HiQ, Outcome, Refusal};
pub use start::Start;
#[cfg(feature = "generators")]
pub use table::generators;
