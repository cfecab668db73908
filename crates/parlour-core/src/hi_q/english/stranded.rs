//! Which pegs can never take part again.
//!
//! A peg stays in its hole until it takes part, so it is stranded exactly when no reachable position has
//! a jump from or over that hole. One search looks for such positions for all the pegs still in doubt,
//! moves the other pegs towards one of them, and turns back where none of them can be reached.

use super::bits::{self, BOARD, BitHole, BitJump};
use super::memo::Memo;
use crate::hi_q::Holes;

const MEMO_BYTES: usize = 256 << 10;

/// The worth of a peg by its distance from a peg in doubt. Each is at most the sum of the next two, so no
/// jump raises the total (Conway's soldiers), and a total below `WORTH[1]` can bring no neighbour.
const WORTH: [i8; 9] = [0, 21, 13, 8, 5, 3, 2, 1, 1];

/// [`WORTH`] for each hole that a peg in doubt may have, and each hole of another peg.
static WORTH_TO: [[i8; 56]; 56] = {
    let mut worth = [[0; 56]; 56];
    let mut index = 0usize;
    while index < 56 * 56 {
        let (peg, other) = (index / 56, index % 56);
        if BOARD >> peg & BOARD >> other & 1 == 1 {
            worth[peg][other] = WORTH[(peg / 8).abs_diff(other / 8) + (peg % 8).abs_diff(other % 8)];
        }
        index += 1;
    }
    worth
};

fn worth(to: BitHole, of: BitHole) -> i32 {
    WORTH_TO[usize::from(to.0)][usize::from(of.0)].into()
}

/// Exactly the stranded ones among `pegs`.
pub(in crate::hi_q) fn stranded(pegs: Holes) -> Holes {
    let pegs = bits::pack(pegs);
    let mut search = Search { in_doubt: pegs, seen: Memo::new(MEMO_BYTES), untried: Vec::new() };
    search.visit(pegs, pegs);
    bits::unpack(search.in_doubt)
}

struct Search {
    /// The pegs that have not been seen to take part.
    in_doubt: u64,
    seen: Memo,
    untried: Vec<BitJump>,
}

impl Search {
    /// Takes every peg that can take part from here on out of `in_doubt`. Only the `reachable` ones might.
    fn visit(&mut self, pegs: u64, mut reachable: u64) {
        if self.seen.get(pegs) != 0 {
            return;
        }
        self.seen.set(pegs, 1);
        self.in_doubt &= !bits::in_play(pegs);
        reachable &= self.in_doubt & might_take_part(pegs);
        for peg in bits::holes(reachable) {
            if bits::holes(pegs).map(|other| worth(peg, other)).sum::<i32>() < WORTH[1].into() {
                reachable ^= peg.bit();
            }
        }
        let Some(peg) = bits::holes(reachable).next() else { return };
        let first = self.untried.len();
        bits::each_jump(pegs, |jump| self.untried.push(jump));
        self.untried[first..].sort_unstable_by_key(|jump| {
            let landed = worth(peg, jump.to);
            (landed - worth(peg, jump.from) - worth(peg, jump.over()), landed)
        });
        for index in (first..self.untried.len()).rev() {
            if reachable & self.in_doubt != 0 {
                self.visit(pegs ^ self.untried[index].bits(), reachable);
            }
        }
        self.untried.truncate(first);
    }
}

/// The holes that can be emptied in an easier game, where a hole that has once been full always counts as
/// full, and one that has once been empty always counts as empty too. A peg in any other hole is stranded.
fn might_take_part(pegs: u64) -> u64 {
    let (mut full, mut empty) = (pegs, BOARD ^ pegs);
    loop {
        let jumpers = bits::jumpers(full, empty);
        let next =
            (full | bits::ahead(jumpers, 2), empty | bits::ahead(jumpers, 0) | bits::ahead(jumpers, 1));
        if next == (full, empty) {
            return empty;
        }
        (full, empty) = next;
    }
}
