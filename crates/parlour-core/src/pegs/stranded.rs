//! Which pegs can never take part again.
//!
//! A peg stays in its hole until it takes part, so it is stranded exactly when no reachable position has a
//! jump from or over that hole. For each peg in doubt, a search herds the other pegs towards it.

use super::bounds::Reach;
use super::hole::INDICES;
use super::memo::Memo;
use super::{Hole, Holes, Jump, Layout, PegSolitaire};
use crate::Game;

const MEMO_BYTES: usize = 512 << 10;

/// The pegs that are proven never to jump or be jumped in any continuation. When no jump is left, that is
/// all of them.
///
/// It looks at no more than `nodes` positions, and leaves out the pegs that are still in doubt by then.
pub fn stranded(game: &PegSolitaire, nodes: u64) -> Holes {
    let mut proven = Holes(game.pegs.0 & !Reach::of(game).empty);
    let mut search =
        Search { in_doubt: Holes(game.pegs.0 ^ proven.0), seen: Memo::new(MEMO_BYTES), nodes: 0 };
    let mut spare = nodes;
    // The second pass gives the hard pegs what the easy ones did not use.
    for _ in 0..2 {
        for peg in search.in_doubt.iter() {
            if !search.in_doubt.contains(peg) {
                continue;
            }
            search.nodes = spare / u64::from(search.in_doubt.count());
            spare -= search.nodes;
            if search.is_hopeless(game, &Target::new(game.layout, peg)) {
                proven = proven.with(peg);
                search.in_doubt = search.in_doubt.without(peg);
            }
            spare += search.nodes;
        }
    }
    proven
}

/// A peg in doubt, and what each other peg is worth to it.
struct Target {
    peg: Hole,
    /// Fibonacci numbers that fall with distance, so that no jump raises the total (Conway's soldiers).
    worth: [i64; INDICES],
    /// A smaller total than this can never bring the peg a neighbour.
    neighbour: i64,
}

impl Target {
    fn new(layout: Layout, peg: Hole) -> Self {
        let mut rings = Vec::new();
        let mut within = peg.bit();
        while let ring @ 1.. = layout.neighbours(within) & !within {
            rings.push(Holes(ring));
            within |= ring;
        }
        let mut worth = [0; INDICES];
        let (mut further, mut here) = (0, 1);
        for ring in rings.into_iter().rev() {
            ring.iter().for_each(|hole| worth[hole.index()] = here);
            (further, here) = (here, here + further);
        }
        Self { peg, worth, neighbour: further }
    }

    fn is_out_of_reach(&self, game: &PegSolitaire) -> bool {
        game.pegs.iter().map(|peg| self.worth[peg.index()]).sum::<i64>() < self.neighbour
            || Reach::of(game).empty & self.peg.bit() == 0
    }

    /// Lower for the jumps that are tried first: those that waste least, and then those that land nearest.
    fn order(&self, jump: Jump) -> (i64, i64) {
        let [from, over, to] = [jump.from(), jump.over(), jump.to()].map(|hole| self.worth[hole.index()]);
        (from + over - to, -to)
    }
}

struct Search {
    /// The pegs that are neither proven stranded nor seen to take part.
    in_doubt: Holes,
    /// For a position, the peg that was last found hopeless in it.
    seen: Memo,
    nodes: u64,
}

impl Search {
    /// True if the target takes no part in any continuation. False if it does, or the nodes run out.
    fn is_hopeless(&mut self, game: &PegSolitaire, target: &Target) -> bool {
        let note = target.peg.0 + 1;
        if self.seen.get(game.pegs.0) == note {
            return true;
        }
        let Some(nodes) = self.nodes.checked_sub(1) else { return false };
        self.nodes = nodes;
        if !target.is_out_of_reach(game) {
            let mut jumps = game.moves();
            for jump in &jumps {
                self.in_doubt = self.in_doubt.without(jump.from()).without(jump.over());
            }
            jumps.sort_unstable_by_key(|&jump| (target.order(jump), jump));
            if !self.in_doubt.contains(target.peg)
                || !jumps.into_iter().all(|jump| self.is_hopeless(&game.after(jump), target))
            {
                return false;
            }
        }
        self.seen.set(game.pegs.0, note);
        true
    }
}
