//! Finding matches, and the specials that they earn.

use super::bits::{self, Bits, STRIDE};
use super::{Board, Cell, Colour, Line, Piece};

/// A line of three or more gems of one colour, with every such line that crosses it.
pub(super) struct GemMatch {
    pub colour: Colour,
    in_rows: Bits,
    in_columns: Bits,
}

impl GemMatch {
    pub fn cells(&self) -> Bits {
        self.in_rows | self.in_columns
    }

    pub fn special(&self) -> Option<Piece> {
        let has_line_of =
            |length| starts(self.in_rows, 1, length) | starts(self.in_columns, STRIDE, length) != 0;
        if has_line_of(5) {
            Some(Piece::Prism)
        } else if self.in_rows != 0 && self.in_columns != 0 {
            Some(Piece::Bomb(self.colour))
        } else if has_line_of(4) {
            Some(Piece::Blaster(self.colour, if self.in_rows != 0 { Line::Row } else { Line::Column }))
        } else {
            None
        }
    }

    /// Where its special appears: on a gem that has just `moved`, at a crossing if there is a choice, and
    /// never on a chained gem, because that stays.
    pub fn cell_of_special(&self, moved: Bits, chains: Bits) -> Option<Cell> {
        let free = self.cells() & !chains;
        let choices = [free & moved & self.in_rows & self.in_columns, free & moved, free];
        let best = choices.into_iter().find(|&set| set != 0)?;
        bits::cells(best).nth(best.count_ones() as usize / 2)
    }
}

/// Shows `found` each match on `board`, colour by colour.
pub(super) fn for_each_match(board: &Board, mut found: impl FnMut(GemMatch)) {
    for colour in Colour::ALL {
        let gems = board.of_colour(colour);
        let (in_rows, in_columns) = (lines(gems, 1), lines(gems, STRIDE));
        let mut unvisited = in_rows | in_columns;
        while let Some(start) = bits::first(unvisited) {
            let (mut cells, mut before) = (start.bit(), 0);
            while cells != before {
                before = cells;
                cells |= bits::beside(cells & in_rows) & in_rows;
                cells |= bits::above_and_below(cells & in_columns) & in_columns;
            }
            unvisited &= !cells;
            found(GemMatch { colour, in_rows: cells & in_rows, in_columns: cells & in_columns });
        }
    }
}

/// The cells of every match on `board`.
pub(super) fn matched_cells(board: &Board) -> Bits {
    board.colours.iter().fold(0, |all, &gems| all | lines(gems, 1) | lines(gems, STRIDE))
}

/// Whether a gem of `colour` in `cell` would be part of a match.
pub(super) fn would_match(board: &Board, cell: Cell, colour: Colour) -> bool {
    let gems = board.of_colour(colour) | cell.bit();
    cell.is_in(lines(gems, 1) | lines(gems, STRIDE))
}

/// The cells of `set` that are in a line of three or more, `step` bits apart.
fn lines(set: Bits, step: usize) -> Bits {
    let first = starts(set, step, 3);
    first | first << step | first << (2 * step)
}

/// The cells at which a line of `length` cells of `set` begins.
fn starts(set: Bits, step: usize, length: usize) -> Bits {
    (1..length).fold(set, |first, index| first & set >> (index * step))
}
