//! Which pegs can never take part again.
//!
//! A peg stays in its hole until it takes part, so it is stranded exactly when no reachable position has
//! a jump from or over that hole. One search looks for such positions for all the pegs still in doubt,
//! herds the other pegs towards one of them, and turns back where none of them has any hope.

use super::bits;
use super::grid::BOARD;
use super::memo::Memo;
use super::{HiQ, Hole, Jump, Pegs};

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

fn worth(to: Hole, of: Hole) -> i32 {
    WORTH_TO[usize::from(to.0)][usize::from(of.0)].into()
}

impl HiQ {
    /// The pegs that in no continuation ever jump or are jumped. When no jump is left, that is all of them.
    pub fn stranded(&self) -> Pegs {
        let pegs = self.pegs().0;
        let mut rescue = Rescue { in_doubt: pegs, seen: Memo::new(MEMO_BYTES), untried: Vec::new() };
        rescue.search(pegs, pegs);
        Pegs(rescue.in_doubt)
    }
}

struct Rescue {
    /// The pegs that have not been seen to take part.
    in_doubt: u64,
    seen: Memo,
    untried: Vec<Jump>,
}

impl Rescue {
    /// Clears the doubt about every peg that can take part from here on. Only the `hopeful` ones might.
    fn search(&mut self, pegs: u64, mut hopeful: u64) {
        if self.seen.get(pegs) != 0 {
            return;
        }
        self.seen.set(pegs, 1);
        self.in_doubt &= !bits::in_play(pegs);
        hopeful &= self.in_doubt & might_take_part(pegs);
        for peg in bits::holes(hopeful) {
            if bits::holes(pegs).map(|other| worth(peg, other)).sum::<i32>() < WORTH[1].into() {
                hopeful ^= peg.bit();
            }
        }
        let Some(peg) = bits::holes(hopeful).next() else { return };
        let first = self.untried.len();
        bits::each_jump(pegs, |jump| self.untried.push(jump));
        self.untried[first..].sort_unstable_by_key(|jump| {
            let landed = worth(peg, jump.to());
            (landed - worth(peg, jump.from()) - worth(peg, jump.over()), landed)
        });
        for index in (first..self.untried.len()).rev() {
            if hopeful & self.in_doubt != 0 {
                self.search(pegs ^ self.untried[index].bits(), hopeful);
            }
        }
        self.untried.truncate(first);
    }
}

/// The holes that can be emptied in an easier game, where a hole that has ever been full, or ever empty,
/// can serve as such again and again. A peg in any other hole is stranded.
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
