//! Sets of cells as bits. Each column takes seven bits from the bottom up; the seventh is always clear,
//! so that no line wraps round an edge.

use super::Column;

/// How far a bit moves for one step up, along the falling diagonal, across and along the rising diagonal.
pub(super) const STEPS: [u32; 4] = [1, 6, 7, 8];

pub(super) const BOTTOM: u64 = 0x0408_1020_4081;
pub(super) const BOARD: u64 = BOTTOM * 0b11_1111;
/// Rows 1, 3 and 5, which fall to the first player when the board fills up in pairs.
pub(super) const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
pub(super) const EVEN_ROWS: u64 = BOTTOM * 0b10_1010;

pub(super) fn column_cells(column: Column) -> u64 {
    0b11_1111 << (7 * column.index())
}

/// The leftmost column that holds one of `cells`.
pub(super) fn first_column(cells: u64) -> Option<Column> {
    Column::new(cells.trailing_zeros() as usize / 7)
}

/// Each cell of `cells` by itself, from the left.
pub(super) fn each(mut cells: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let cell = cells & cells.wrapping_neg();
        cells ^= cell;
        (cell != 0).then_some(cell)
    })
}

pub(super) fn several(cells: u64) -> bool {
    cells & cells.wrapping_sub(1) != 0
}

/// The first cell of every four that lies within `cells` in one direction.
pub(super) const fn four_starts(cells: u64, step: u32) -> u64 {
    let pairs = cells & (cells >> step);
    pairs & (pairs >> (2 * step))
}

pub(super) fn has_four(cells: u64) -> bool {
    STEPS.iter().fold(0, |starts, &step| starts | four_starts(cells, step)) != 0
}

/// The cells that would complete a four of `tokens`, among them some that are taken or off the board.
pub(super) fn completions(tokens: u64) -> u64 {
    let stacked = (tokens << 1) & (tokens << 2) & (tokens << 3);
    STEPS[1..].iter().fold(stacked, |cells, &step| {
        let two_before = (tokens << step) & (tokens << (2 * step));
        let two_after = (tokens >> step) & (tokens >> (2 * step));
        cells
            | two_before & (tokens << (3 * step) | tokens >> step)
            | two_after & (tokens >> (3 * step) | tokens << step)
    })
}

/// In each column, everything up to and including the lowest of `cells`; the whole column if it has none.
pub(super) fn up_to_lowest(cells: u64) -> u64 {
    let capped = cells | BOTTOM << 6;
    (capped ^ (capped - BOTTOM)) & BOARD
}

/// Swaps left and right, the seventh bit of each column included.
pub(super) fn mirror(cells: u64) -> u64 {
    const COLUMN: u64 = 0x7F;
    const OUTER: u64 = COLUMN | COLUMN << 28;
    const MIDDLE: u64 = COLUMN << 7 | COLUMN << 21 | COLUMN << 35;
    let halves_swapped = cells >> 28 | cells & COLUMN << 21 | (cells & 0x1F_FFFF) << 28;
    halves_swapped & MIDDLE | (halves_swapped & OUTER) << 14 | halves_swapped >> 14 & OUTER
}
