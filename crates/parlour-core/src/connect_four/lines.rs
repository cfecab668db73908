//! Sets of lines of four as bits, for rules of thumb. The six upright lines of the outer columns, which
//! matter least, are left out so that the other 63 fit one word.

use super::bitboard::{BOARD, STEPS, four_starts};

/// The lines through each cell, by its bit.
const THROUGH: [u64; 64] = {
    const INNER_COLUMNS: u64 = BOARD >> 14 << 7;
    let mut through = [0; 64];
    let (mut line, mut direction) = (1, 0);
    while direction < STEPS.len() {
        let step = STEPS[direction];
        let mut starts = four_starts(if step == 1 { INNER_COLUMNS } else { BOARD }, step);
        while starts != 0 {
            let mut place = 0;
            while place < 4 {
                through[(starts.trailing_zeros() + place * step) as usize] |= line;
                place += 1;
            }
            line <<= 1;
            starts &= starts - 1;
        }
        direction += 1;
    }
    through
};

pub(super) fn lines_through(cell: u64) -> u64 {
    THROUGH[cell.trailing_zeros() as usize % THROUGH.len()]
}
