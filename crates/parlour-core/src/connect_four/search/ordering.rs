//! Which move to try first.

use crate::connect_four::position::Position;

/// How many of the 69 lines pass through each cell, by bit.
const LINES: [u8; 49] = [
    3, 4, 5, 5, 4, 3, 0, 4, 6, 8, 8, 6, 4, 0, 5, 8, 11, 11, 8, 5, 0, 7, 10, 13, 13, 10, 7, 0, 5, 8, 11, 11,
    8, 5, 0, 4, 6, 8, 8, 6, 4, 0, 3, 4, 5, 5, 4, 3, 0,
];

/// How promising it is to play `cell`, which leads to `next`.
pub fn promise(position: &Position, cell: u64, next: &Position) -> i32 {
    let threats = next.their_threats.count_ones() as i32;
    let spoils = i32::from(cell << 1 & position.my_threats != 0);
    16 * (threats - 2 * spoils) + i32::from(LINES[cell.trailing_zeros() as usize])
}
