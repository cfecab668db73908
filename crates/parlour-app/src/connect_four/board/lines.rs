//! The straight lines through a game's winning tokens.

use parlour_core::connect_four::{Cell, Column, ConnectFour};

/// Steps to the right and up: along a row, up a column, and along both diagonals.
const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// The two ends of a run of four or more.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WinningRun {
    pub from: Cell,
    pub to: Cell,
}

/// One token can complete several lines at once.
pub fn winning_runs(game: &ConnectFour) -> Vec<WinningRun> {
    let winning = game.winning_cells();
    let step = |cell: Cell, (right, up): (isize, isize)| {
        let column = Column::new(cell.column().index().checked_add_signed(right)?)?;
        Cell::new(column, cell.row().checked_add_signed(up)?).filter(|next| winning.contains(next))
    };
    let mut lines = Vec::new();
    for &from in &winning {
        for (right, up) in DIRECTIONS {
            let run = std::iter::successors(Some(from), |&cell| step(cell, (right, up)));
            if step(from, (-right, -up)).is_none()
                && let Some(to) = run.skip(3).last()
            {
                lines.push(WinningRun { from, to });
            }
        }
    }
    lines
}
