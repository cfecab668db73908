//! Sets of cells, with one bit for each, row by row.

use super::Cell;

pub(super) type Bits = u128;

/// Each row ends with a bit that is never set, so that a shift sideways cannot wrap into the next row.
pub(super) const STRIDE: usize = Cell::SIDE + 1;

const TOP_ROW: Bits = (1 << Cell::SIDE) - 1;
const LEFT_COLUMN: Bits = ((1 << (STRIDE * Cell::SIDE)) - 1) / ((1 << STRIDE) - 1);
pub(super) const GRID: Bits = TOP_ROW * LEFT_COLUMN;

/// The cells of `set`, row by row.
pub(super) fn cells(mut set: Bits) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let cell = first(set)?;
        set &= set - 1;
        Some(cell)
    })
}

pub(super) fn first(set: Bits) -> Option<Cell> {
    (set != 0).then(|| Cell(set.trailing_zeros() as u8))
}

pub(super) fn row_of(cell: Cell) -> Bits {
    TOP_ROW << (cell.row() * STRIDE)
}

pub(super) fn column_of(cell: Cell) -> Bits {
    LEFT_COLUMN << cell.column()
}

/// The cells directly left and right of those in `set`.
pub(super) fn beside(set: Bits) -> Bits {
    (set << 1 | set >> 1) & GRID
}

/// The cells directly above and below those in `set`.
pub(super) fn above_and_below(set: Bits) -> Bits {
    (set << STRIDE | set >> STRIDE) & GRID
}

/// The cells that share an edge with one in `set`.
pub(super) fn neighbours(set: Bits) -> Bits {
    beside(set) | above_and_below(set)
}

/// `set` with every cell that touches it, by an edge or a corner.
pub(super) fn widened(set: Bits) -> Bits {
    let wide = set | beside(set);
    wide | above_and_below(wide)
}

/// Every cell that is lower in its column than one in `set`.
pub(super) fn all_below(set: Bits) -> Bits {
    [1, 2, 4].iter().fold(set << STRIDE, |below, rows| below | below << (rows * STRIDE)) & GRID
}

/// Every cell that is higher in its column than one in `set`.
pub(super) fn all_above(set: Bits) -> Bits {
    [1, 2, 4].iter().fold(set >> STRIDE, |above, rows| above | above >> (rows * STRIDE))
}
