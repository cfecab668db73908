//! Connect Four: the rules, and an engine that solves them.

mod grid;
mod rules;

pub use grid::{Cell, Colour, Column};
pub use rules::{ConnectFour, Event, Outcome, Refusal};
