//! What the search knows about a position.

use super::score::{PERFECT, Score, score};
use crate::Game;
use crate::hi_q::{Advice, HiQ, Jump};

/// The best finish found so far, and how much better the best of all could be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct BestLine {
    game: HiQ,
    line: Vec<Jump>,
    /// The score at the end of the line.
    pub(super) found: Score,
    /// No continuation scores better.
    pub(super) bound: Score,
}

impl BestLine {
    /// The empty line, which any jump improves on.
    pub(super) fn new(game: HiQ) -> Self {
        Self { game, line: Vec::new(), found: score(&game), bound: PERFECT }
    }

    /// Whether no finish is better than that of the line.
    pub(super) fn is_proven(&self) -> bool {
        self.found <= self.bound
    }

    pub(super) fn to_advice(&self) -> Advice {
        let fewest = self.game.pegs.count() - self.line.len() as u32;
        let is_settled = self.found == PERFECT || self.bound > PERFECT;
        Advice {
            fewest,
            at_least: u32::from(self.bound).clamp(1, fewest),
            perfect: is_settled.then_some(self.found == PERFECT),
            line: self.line.clone(),
        }
    }

    pub(super) fn game(&self) -> &HiQ {
        &self.game
    }

    /// Takes `line`, played on until no jump is left, if it ends better than the line so far.
    pub(super) fn offer(&mut self, mut line: Vec<Jump>) {
        let mut end = line.iter().copied().fold(self.game, HiQ::after);
        while let Some(&jump) = end.moves().first() {
            line.push(jump);
            end = end.after(jump);
        }
        if score(&end) < self.found {
            self.found = score(&end);
            self.line = line;
        }
    }

    /// Takes a lower bound, if it is better than the one so far.
    pub(super) fn raise_bound(&mut self, bound: Score) {
        self.bound = self.bound.max(bound);
    }

    /// Takes what the line from another position implies, where it passes through this one or within a jump of it.
    pub(super) fn learn_from(&mut self, other: &Self) {
        if (other.game.layout, other.game.finish) != (self.game.layout, self.game.finish) {
            return;
        }
        let mut position = other.game;
        for played in 0..=other.line.len() {
            let rest = &other.line[played..];
            if position == self.game {
                self.offer(rest.to_vec());
                self.raise_bound(other.bound);
            } else if let Some(jump) = jump_between(&self.game, &position) {
                self.offer([&[jump], rest].concat());
            } else if jump_between(&position, &self.game).is_some() {
                self.raise_bound(other.bound);
            }
            position = rest.first().map_or(position, |&jump| position.after(jump));
        }
    }
}

/// The jump that turns `earlier` into `later`, if one does.
fn jump_between(earlier: &HiQ, later: &HiQ) -> Option<Jump> {
    let (lifted, landed) = (earlier.pegs.0 & !later.pegs.0, later.pegs.0 & !earlier.pegs.0);
    if (lifted.count_ones(), landed.count_ones()) != (2, 1) {
        return None;
    }
    earlier.layout.jumps_between(lifted, landed).pop()
}
