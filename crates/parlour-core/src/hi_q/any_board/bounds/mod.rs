//! Lower bounds: arguments that prove, without a search, how many pegs must be left.

mod class;
mod lonely;
mod reach;
mod resources;
mod simplex;
mod soldiers;

use self::class::Classes;
pub(super) use self::lonely::LonelyPegs;
pub(super) use self::reach::Reach;
pub(super) use self::soldiers::Target;
use super::score::{PERFECT, Score};
use crate::hi_q::{HiQ, Hole, Holes, Jump};

/// The holes in which a perfect finish may end, as far as the class of `game` and its resource counts can tell.
pub(in crate::hi_q) fn last_holes(game: &HiQ) -> Holes {
    let bounds = Bounds::new(game);
    let goals = bounds.last_holes_by_class().filter(|&hole| game.finish.is_none_or(|finish| finish == hole));
    goals.filter(|&hole| resources::may_end_in(&bounds.jumps, game.pegs, hole)).collect()
}

/// The arguments about one position.
pub(super) struct Bounds {
    game: HiQ,
    reach: Reach,
    /// Every jump that might ever be made.
    jumps: Vec<Jump>,
    classes: Classes,
}

impl Bounds {
    pub(super) fn new(game: &HiQ) -> Self {
        let reach = Reach::of(game);
        let jumps = game.layout.jumps_between(reach.full, reach.empty);
        Self { game: *game, reach, classes: Classes::new(&jumps), jumps }
    }

    /// No continuation scores better than this.
    pub(super) fn score(&self) -> Score {
        let fewest: u32 = self.regions().into_iter().map(|region| self.fewest_in(region)).sum();
        if fewest != 1 {
            return fewest as Score;
        }
        let may_end_in = |hole: Hole| resources::may_end_in(&self.jumps, self.game.pegs, hole);
        let is_goal = |hole: &Hole| self.game.finish.is_none_or(|finish| finish == *hole);
        let (goals, others): (Vec<Hole>, Vec<Hole>) = self.last_holes_by_class().partition(is_goal);
        if goals.into_iter().any(may_end_in) {
            PERFECT
        } else if others.into_iter().any(may_end_in) {
            1
        } else {
            2
        }
    }

    /// The holes in which a single peg has the class of the position.
    pub(super) fn last_holes_by_class(&self) -> impl Iterator<Item = Hole> {
        let class = self.classes.of(self.game.pegs.0);
        Holes(self.reach.full).iter().filter(move |hole| self.classes.of(hole.bit()) == class)
    }

    /// The sets of holes that no jump joins. Each has a peg, and will always have one.
    fn regions(&self) -> Vec<u128> {
        let mut regions: Vec<u128> = self.game.pegs.iter().map(Hole::bit).collect();
        for jump in &self.jumps {
            let touched = regions.extract_if(.., |region| *region & jump.bits() != 0);
            let joined = touched.fold(jump.bits(), |joined, region| joined | region);
            regions.push(joined);
        }
        regions
    }

    fn fewest_in(&self, region: u128) -> u32 {
        let pegs = Holes(self.game.pegs.0 & region);
        let jumps: Vec<Jump> = self.jumps.iter().copied().filter(|jump| jump.bits() & region != 0).collect();
        self.classes.fewest_like(pegs, Holes(region & self.reach.full)).max(resources::fewest(&jumps, pegs))
    }
}
