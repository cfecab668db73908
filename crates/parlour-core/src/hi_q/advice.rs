//! What the coach knows about a position.

use super::Jump;

/// The best finish found so far, and how much better the best of all could be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub(super) fewest: u32,
    pub(super) at_least: u32,
    pub(super) perfect: Option<bool>,
    pub(super) line: Vec<Jump>,
}

impl Advice {
    /// The pegs that the best finish found leaves.
    pub fn fewest(&self) -> u32 {
        self.fewest
    }

    /// No continuation leaves fewer pegs than this.
    pub fn at_least(&self) -> u32 {
        self.at_least
    }

    /// Whether one peg, in the finishing hole if there is one, can be reached. `None` while that is open.
    pub fn perfect(&self) -> Option<bool> {
        self.perfect
    }

    /// Whether no finish is better than the one found.
    pub fn is_proven(&self) -> bool {
        self.fewest == self.at_least && self.perfect.is_some()
    }

    /// The jumps towards the best finish found. The English board's exact search gives only the first,
    /// since its table holds no lines: play it and ask again. The other search gives them all.
    pub fn line(&self) -> &[Jump] {
        &self.line
    }

    /// The first jump of the line. `None` when no jump is left.
    pub fn hint(&self) -> Option<Jump> {
        self.line.first().copied()
    }
}
