//! Which move to try first. The weights were tuned to search the fewest nodes.
//!
//! It keeps no history of good moves, as that can double the nodes of a hard position.

use crate::connect_four::bitboard::BOTTOM;
use crate::connect_four::lines::lines_through;
use crate::connect_four::position::Position;

const TOP_ROW: u64 = BOTTOM << 5;

/// How promising it is to play `cell`, after which the mover has `threats`.
pub fn promise(position: &Position, cell: u64, threats: u64) -> i32 {
    let count = |set: u64| set.count_ones() as i32;
    let any = |set: u64| i32::from(set != 0);
    let lines = lines_through(cell);
    // A threat right above one of the opponent's never comes into play.
    let new_threats = threats & !position.my_threats & !(position.their_threats << 1);
    let forces_a_reply = any(new_threats & (position.playable() | cell << 1));
    let wastes_a_threat = any(cell << 1 & position.my_threats);
    let nears_a_threat = any(cell << 2 & position.my_threats);
    let extended_or_blocked = count(lines & (position.my_lines ^ position.their_lines));
    let still_possible = count(lines & !position.their_lines);
    let off_centre = (cell.trailing_zeros() / 7).abs_diff(3) as i32;
    100 * count(new_threats) + 190 * forces_a_reply - 250 * wastes_a_threat
        + 160 * nears_a_threat
        + 18 * extended_or_blocked
        + 12 * still_possible
        + 50 * any(cell & TOP_ROW)
        - 12 * off_centre
}
