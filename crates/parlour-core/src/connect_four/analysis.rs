use std::fmt;

use super::position::Position;
use super::search::{Bounds, Search};
use super::{Column, ConnectFour};
use crate::Game;

/// What playing a column leads to, for the side to move, when both sides go on perfectly.
///
/// The number, once known, is how many more tokens the winner plays: `Wins(Some(1))` wins at once, and
/// `Loses(Some(1))` lets the opponent do so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// The side to move wins.
    Wins(Option<u32>),
    /// Nobody wins.
    Draws,
    /// The opponent wins.
    Loses(Option<u32>),
}

/// What is known so far of each column of one position. [`Engine::refine`](super::Engine::refine) adds to it.
#[derive(Clone, Debug)]
pub struct Analysis {
    position: Position,
    /// The score of each legal move, for the side that plays it.
    scores: [Option<Bounds>; 7],
    pub(super) slices: u64,
}

impl Analysis {
    /// An analysis that knows only the columns that win at once.
    pub fn new(game: &ConnectFour) -> Self {
        let position = Position::of(game);
        let scores = Column::ALL.map(|column| {
            let cell = position.landing(column).filter(|_| game.outcome().is_none())?;
            let wins = cell & position.my_threats != 0;
            Some(if wins { Bounds::exact(position.win_with(1)) } else { Bounds::UNKNOWN })
        });
        Self { position, scores, slices: 0 }
    }

    /// The result of playing `column`. There is none if it cannot be played or is not known yet.
    pub fn verdict(&self, column: Column) -> Option<Verdict> {
        let score = self.scores[column.index()].filter(|score| score.is_decided())?;
        let distance = |at_once: i32| score.is_exact().then_some(at_once.abs_diff(score.low) + 1);
        Some(match score.low {
            0 => Verdict::Draws,
            1.. => Verdict::Wins(distance(self.position.win_with(1))),
            _ => Verdict::Loses(distance(self.position.loss_to(1))),
        })
    }

    pub(super) fn refine(&mut self, search: &mut Search) -> Option<()> {
        self.narrow(search, |score| (!score.is_decided()).then(|| score.closest_target()))?;
        self.narrow(search, |score| (!score.is_exact()).then(|| score.next_target()))
    }

    /// Tests every column until `next_target` has no more questions about its score.
    fn narrow(&mut self, search: &mut Search, next_target: fn(Bounds) -> Option<i32>) -> Option<()> {
        for (column, score) in Column::ALL.into_iter().zip(&mut self.scores) {
            let (Some(score), Some(cell)) = (score, self.position.landing(column)) else { continue };
            while let Some(target) = next_target(*score) {
                *score = score.and(search.test(&self.position.after(cell), 1 - target)?.flipped());
            }
        }
        Some(())
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (verb, distance) = match *self {
            Self::Wins(distance) => ("wins", distance),
            Self::Draws => ("draws", None),
            Self::Loses(distance) => ("loses", distance),
        };
        f.write_str(verb)?;
        distance.map_or(Ok(()), |tokens| write!(f, " in {tokens}"))
    }
}
