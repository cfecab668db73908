//! The parts from which generated boards are put together: symmetric shapes, and motifs in which obstacles lie.

use crate::journey::bits::{self, Bits};
use crate::journey::goal::Goals;
use crate::journey::level::Limits;
use crate::journey::{Board, Cell, Goal, Level, Obstacle, Piece, Target};
use crate::rng::Rng;

pub(super) const COLOUR_COUNT: usize = 5;
const MIDDLE: usize = Cell::SIDE / 2;

/// A set of cells, given by each one's row and its distance from the middle column.
pub(super) type CellPattern = fn(usize, usize) -> bool;

/// The levels of dates choose only among this many of the shapes and motifs, from the first.
pub(super) const DAILY_PATTERNS: usize = 8;

pub(super) const SHAPES: [CellPattern; 16] = [
    |_, _| true,
    |row, out| row < 7 || out != 4,
    |row, out| row.abs_diff(MIDDLE) + out < 7,
    |row, out| row.abs_diff(MIDDLE) < 3 || out < 3,
    |row, out| row + 1 >= out,
    |row, out| row + out < 10,
    |row, out| row.abs_diff(MIDDLE) > 1 || out < 4,
    |row, out| row > 1 || out > 0,
    // A ring, an arch, a heart, an hourglass, two windows, battlements, a shield and a vase.
    |row, out| row.abs_diff(MIDDLE) + out < 8 && (row, out) != (MIDDLE, 0),
    |row, out| row + 2 >= out && (row < 7 || out > 1),
    |row, out| row + out < 10 && (row > 0 || (1..4).contains(&out)),
    |row, out| out < 3 + row.abs_diff(MIDDLE),
    |row, out| out != 2 || !(2..4).contains(&row),
    |row, out| row > 0 || out % 2 == 0,
    |row, out| row + out < 11 && (row > 0 || out != 2),
    |row, out| (2..8).contains(&row) || out < 3,
];

/// None reaches the top three rows, so that every board has room to start in.
pub(super) const MOTIFS: [CellPattern; 14] = [
    |row, out| row.abs_diff(5) + out == 2,
    |row, out| row.abs_diff(5).max(out) == 2,
    |row, out| row.abs_diff(5) == out && out < 3,
    |row, out| row > 4 && out % 2 == 1,
    |row, out| row > 5 && (row + out) % 2 == 0,
    |row, out| row >= 6 + out,
    |row, out| row + out == 7,
    |row, out| (row == 4 || row == 7) && (1..4).contains(&out),
    |row, out| row.abs_diff(5) + out < 3,
    |row, out| row > 6 && out < 4,
    |row, out| (3..8).contains(&row) && out == 2,
    |row, out| row == 4 + out,
    |row, out| (row == 5 && out < 4) || (row > 2 && out == 0),
    |row, out| (5..8).contains(&row) && (2..4).contains(&out),
];

/// Puts a key at the top of the two columns that are `out` from the middle.
pub(super) fn add_keys(board: &mut Board, out: usize) {
    let tops = bits::cells(board.shape.entries).filter(|cell| cell.column().abs_diff(MIDDLE) == out);
    tops.for_each(|cell| board.put(cell, Piece::Key));
}

/// A level that asks for all of `obstacles`, for any keys, and for `gems`. Its limits are still to be set.
pub(super) fn level(drawn: Board, obstacles: &[Obstacle], gems: &[Goal]) -> Level {
    let targets = obstacles.iter().map(|&obstacle| Target::Obstacle(obstacle)).chain([Target::Keys]);
    let mut goals: Vec<Goal> = targets.map(|target| Goal::clear(target, &drawn)).collect();
    goals.extend(gems);
    goals.retain(|goal| goal.total > 0);
    Level {
        drawn,
        open: drawn.vacant() | drawn.chains,
        colour_count: COLOUR_COUNT,
        goals: Goals::new(&goals),
        limits: Limits { one_star: 0, two_stars: 0, three_stars: 0 },
        lesson: None,
        deals: Vec::new(),
    }
}

pub(super) fn any_of(patterns: &[CellPattern], rng: &mut Rng) -> Bits {
    cells_of(patterns[rng.below(patterns.len())])
}

pub(super) fn cells_of(pattern: CellPattern) -> Bits {
    let cells = bits::cells(bits::GRID).filter(|cell| pattern(cell.row(), cell.column().abs_diff(MIDDLE)));
    cells.fold(0, |all, cell| all | cell.bit())
}
