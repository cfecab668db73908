//! Which pegs can never take part again.
//!
//! A peg stays in its hole until it takes part, so it is stranded exactly when no reachable position has a
//! jump from or over that hole. For each peg in doubt, a search moves the other pegs towards it.

use super::bounds::{Reach, Target};
use super::memo::Memo;
use crate::Game;
use crate::hi_q::{HiQ, Holes};

const MEMO_BYTES: usize = 512 << 10;

/// The pegs that are proven never to jump or be jumped in any continuation. When no jump is left, that is
/// all of them.
///
/// It looks at no more than `nodes` positions, and leaves out the pegs that are still in doubt by then.
pub(in crate::hi_q) fn stranded(game: &HiQ, nodes: u64) -> Holes {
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

struct Search {
    /// The pegs that are neither proven stranded nor seen to take part.
    in_doubt: Holes,
    /// For each position, the peg that was last found to be stranded in it.
    seen: Memo,
    nodes: u64,
}

impl Search {
    /// True if the target takes no part in any continuation. False if it does, or the nodes run out.
    fn is_hopeless(&mut self, game: &HiQ, target: &Target) -> bool {
        let note = target.peg.0 + 1;
        if self.seen.get(game.pegs.0) == note {
            return true;
        }
        let Some(nodes) = self.nodes.checked_sub(1) else { return false };
        self.nodes = nodes;
        if !target.is_out_of_reach(game.pegs) && Reach::of(game).empty & target.peg.bit() != 0 {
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
