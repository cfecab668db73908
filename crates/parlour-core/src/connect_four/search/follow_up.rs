//! What the opponent achieves without thinking, by answering each token on top of it: Victor Allis's
//! claimeven, with his baseinverse and odd threat.
//!
//! The empty cells of each column pair off from the top down, and the follower gets the upper cell of
//! every pair. A column may have its lowest empty cell left over; while there is an even number of those,
//! the follower answers one with another.

use crate::connect_four::bitboard::{BOARD, EVEN_ROWS, ODD_ROWS, each, has_four, up_to_lowest};
use crate::connect_four::position::Position;

/// A score that the side to move cannot exceed, if following up shows one.
#[inline(always)]
pub fn ceiling(position: &Position) -> Option<i32> {
    if position.tokens % 2 == 0 {
        return follow(position, EVEN_ROWS);
    }
    // An odd number of cells is empty, so one column has to end early, at a threat in an odd row.
    let odd_threats = position.their_threats & ODD_ROWS & !position.playable();
    each(odd_threats).find_map(|threat| {
        let column = 0b11_1111 << (threat.trailing_zeros() / 7 * 7);
        follow(position, EVEN_ROWS ^ column)
    })
}

/// `upper` holds the upper cell of every pair.
#[inline(always)]
fn follow(position: &Position, upper: u64) -> Option<i32> {
    let answers = position.empty() & upper & !position.playable();
    let winning_answers = answers & position.their_threats;
    let reached = up_to_lowest(winning_answers);
    if has_four(position.mine | position.empty() & !answers & reached) {
        return None;
    }
    Some(if winning_answers != 0 {
        let never_played =
            (BOARD ^ reached).count_ones() + 2 * ((winning_answers & reached).count_ones() - 1);
        -1 - never_played as i32 / 2
    } else {
        -i32::from(has_four(position.theirs | answers))
    })
}
