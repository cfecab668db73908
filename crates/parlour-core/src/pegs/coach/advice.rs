//! What the coach knows about a position.

use crate::Game;
use crate::pegs::score::{PERFECT, Score, score};
use crate::pegs::{Jump, PegSolitaire};

/// The best finish found so far, and how much better the best of all could be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    game: PegSolitaire,
    line: Vec<Jump>,
    /// The score at the end of the line.
    pub(super) found: Score,
    /// No continuation scores better.
    pub(super) bound: Score,
}

impl Advice {
    /// The advice to stop at once, from which every other is an improvement.
    pub(super) fn new(game: PegSolitaire) -> Self {
        Self { game, line: Vec::new(), found: score(&game), bound: PERFECT }
    }

    /// The pegs that are left at the end of [`line`](Self::line).
    pub fn fewest(&self) -> u32 {
        self.game.pegs.count() - self.line.len() as u32
    }

    /// No continuation leaves fewer pegs than this.
    pub fn at_least(&self) -> u32 {
        u32::from(self.bound).max(1).min(self.fewest())
    }

    /// Whether no finish is better than that of [`line`](Self::line). Until then it is the best found so far.
    pub fn is_proven(&self) -> bool {
        self.found <= self.bound
    }

    /// Whether one peg, in the finishing hole if there is one, can be reached. `None` while that is open.
    pub fn perfect(&self) -> Option<bool> {
        if self.found == PERFECT {
            Some(self.fewest() == 1)
        } else if self.bound > PERFECT {
            Some(false)
        } else {
            None
        }
    }

    /// The jumps to the best finish found, after which no jump is left.
    pub fn line(&self) -> &[Jump] {
        &self.line
    }

    /// The first jump of the line. `None` when no jump is left.
    pub fn hint(&self) -> Option<Jump> {
        self.line.first().copied()
    }

    pub(super) fn game(&self) -> &PegSolitaire {
        &self.game
    }

    /// Takes `line`, played on until no jump is left, if it ends better than the line so far.
    pub(super) fn offer(&mut self, mut line: Vec<Jump>) {
        let mut end = line.iter().copied().fold(self.game, PegSolitaire::after);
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

    /// Takes what the advice on another position implies for this one.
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
fn jump_between(earlier: &PegSolitaire, later: &PegSolitaire) -> Option<Jump> {
    let (lifted, landed) = (earlier.pegs.0 & !later.pegs.0, later.pegs.0 & !earlier.pegs.0);
    if (lifted.count_ones(), landed.count_ones()) != (2, 1) {
        return None;
    }
    earlier.layout.jumps_between(lifted, landed).pop()
}
