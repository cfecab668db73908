//! What can be predicted about a score before its code is read. Each context has its own Huffman tree, so the
//! better the clue, the shorter the code.

use super::DEEPEST;
use crate::connect_four::bitboard::{BOARD, STEPS, each, four_starts};
use crate::connect_four::position::Position;

/// From here to the last layer, a position's clue is its best move. Each layer more would multiply the time
/// of a look-up by seven, and the shallower ones are small.
const FIRST_DERIVED: i32 = 8;
const LEADS: i32 = 32;
/// Every score, and one more for a position none of whose moves the book knows.
const BEST_MOVES: i32 = 38;
pub const CONTEXTS: usize = (LEADS + BEST_MOVES) as usize;

pub enum BookClue {
    /// The book knows where every move leads, so the position needs no code.
    Score(i32),
    Context(usize),
}

impl BookClue {
    /// `book` gives the scores of deeper positions.
    pub fn of(position: &Position, book: &dyn Fn(&Position) -> Option<i32>) -> Self {
        if !(FIRST_DERIVED..DEEPEST).contains(&position.tokens) {
            let lead = prospects(position.mine, position.theirs) - prospects(position.theirs, position.mine);
            return Self::Context(((lead + 56) / 3).clamp(0, LEADS - 1) as usize);
        }
        let (mut best, mut all_known) = (-19, true);
        for cell in each(position.safe_moves()) {
            match book(&position.after(cell)) {
                Some(score) => best = best.max(-score),
                None => all_known = false,
            }
        }
        if all_known { Self::Score(best) } else { Self::Context((LEADS + 19 + best) as usize) }
    }
}

/// Counts each line that `other` has not blocked: 1 if `own` has one token in it, and 3 if it has more.
fn prospects(own: u64, other: u64) -> i32 {
    let count = |step: u32| {
        let open = four_starts(BOARD ^ other, step);
        let [a, b, c, d] = [0, 1, 2, 3].map(|n| own >> (n * step));
        (open & (a | b | c | d)).count_ones() + 2 * (open & (a & b | c & d | (a | b) & (c | d))).count_ones()
    };
    STEPS.into_iter().map(count).sum::<u32>() as i32
}
