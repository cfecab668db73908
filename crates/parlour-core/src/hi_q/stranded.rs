//! Which pegs can never take part again.
//!
//! A peg stays in its hole until it takes part, so it is stranded exactly when no reachable position has
//! a jump from or over that hole. Each peg in doubt gets a search that herds the others towards it.

use super::bits;
use super::memo::Memo;
use super::{HiQ, Hole, Jump, Pegs};

/// 128 KiB.
const MEMO_BITS: u32 = 14;

/// The worth of a peg by its distance from the peg in doubt. Each is the sum of the next two, so no
/// jump raises the total (Conway's soldiers), and a total below `WORTH[1]` can bring no neighbour.
const WORTH: [i32; 9] = [0, 21, 13, 8, 5, 3, 2, 1, 1];

impl HiQ {
    /// The pegs that in no continuation ever jump or are jumped. When no jump is left, that is all of them.
    pub fn stranded(&self) -> Pegs {
        let pegs = self.pegs().0;
        let mut rescue = Rescue {
            in_doubt: pegs & !bits::in_play(pegs),
            peg: Hole::CENTRE,
            worth: [0; 56],
            failed: Memo::new(MEMO_BITS),
            untried: Vec::new(),
        };
        for peg in bits::holes(pegs) {
            if rescue.in_doubt & peg.bit() != 0 {
                rescue.aim_at(peg);
                rescue.search(pegs, bits::holes(pegs).map(|hole| rescue.worth(hole)).sum());
            }
        }
        Pegs(rescue.in_doubt)
    }
}

struct Rescue {
    /// The pegs that have not been seen to take part.
    in_doubt: u64,
    /// The one of them that this search is for.
    peg: Hole,
    worth: [i32; 56],
    /// Positions, each noted with the hole whose peg it cannot bring into play.
    failed: Memo,
    untried: Vec<Jump>,
}

impl Rescue {
    fn aim_at(&mut self, peg: Hole) {
        self.peg = peg;
        for hole in bits::holes(super::grid::BOARD) {
            let distance = hole.row().abs_diff(peg.row()) + hole.column().abs_diff(peg.column());
            self.worth[usize::from(hole.0)] = WORTH[distance];
        }
    }

    fn worth(&self, hole: Hole) -> i32 {
        self.worth[usize::from(hole.0)]
    }

    /// Whether the peg can take part, from a position whose pegs are worth `total`.
    fn search(&mut self, pegs: u64, total: i32) -> bool {
        self.in_doubt &= !bits::in_play(pegs);
        if self.in_doubt & self.peg.bit() == 0 {
            return true;
        }
        if total < WORTH[1] || self.failed.get(pegs) == self.peg.0 {
            return false;
        }
        let worth = self.worth;
        let gain = |jump: Jump| {
            let [from, over, to] =
                [jump.from(), jump.over(), jump.to()].map(|hole| worth[usize::from(hole.0)]);
            (to - from - over, to)
        };
        let first = self.untried.len();
        bits::each_jump(pegs, |jump| self.untried.push(jump));
        self.untried[first..].sort_unstable_by_key(|&jump| gain(jump));
        for index in (first..self.untried.len()).rev() {
            let jump = self.untried[index];
            if self.search(pegs ^ jump.bits(), total + gain(jump).0) {
                return true;
            }
        }
        self.untried.truncate(first);
        self.failed.set(pegs, self.peg.0);
        false
    }
}
