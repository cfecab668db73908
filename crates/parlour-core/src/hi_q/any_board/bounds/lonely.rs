//! A bound that is quick enough for every node of a search: a peg that no other can reach is left at the end.

use super::{Bounds, Target};
use crate::hi_q::any_board::score::{PERFECT, Score};
use crate::hi_q::{HiQ, Hole, Holes};

/// Watching more would cost more than it saves.
const MOST_WATCHED: usize = 4;

/// The pegs of a position that have no neighbour.
pub(in crate::hi_q::any_board) struct LonelyPegs {
    /// The loneliest first.
    targets: Vec<Target>,
    /// The best score that the class allows if some targets never move. The index has a bit for each of those.
    scores: Vec<Score>,
}

impl LonelyPegs {
    pub(in crate::hi_q::any_board) fn of(root: &HiQ) -> Self {
        let alone = Holes(root.pegs.0 & !root.layout.neighbours(root.pegs.0));
        let mut targets: Vec<Target> = alone.iter().map(|peg| Target::new(root.layout, peg)).collect();
        targets.sort_by_key(|target| target.company(root.pegs));
        targets.truncate(MOST_WATCHED);
        let Bounds { classes, reach, .. } = Bounds::new(root);
        let score = |index: usize| {
            let chosen = targets.iter().enumerate().filter(|(bit, _)| index >> bit & 1 == 1);
            let stuck: Holes = chosen.map(|(_, target)| target.peg).collect();
            let others = classes.fewest_like(Holes(root.pegs.0 ^ stuck.0), Holes(reach.full & !stuck.0));
            if index == 0 { PERFECT } else { (stuck.count() + others) as Score }
        };
        Self { scores: (0..1 << targets.len()).map(score).collect(), targets }
    }

    /// The peg that is hardest to reach.
    pub(in crate::hi_q::any_board) fn loneliest(&self) -> Option<Hole> {
        self.targets.first().map(|target| target.peg)
    }

    /// A lower bound for `pegs`, which must have come from the root and still have a jump.
    pub(in crate::hi_q::any_board) fn score(&self, pegs: Holes) -> Score {
        let stuck = self.targets.iter().enumerate().filter(|(_, target)| target.is_out_of_reach(pegs));
        self.scores[stuck.map(|(bit, _)| 1 << bit).sum::<usize>()]
    }
}
