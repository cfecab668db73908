//! Where the cells of a board are.

/// How far outside a board, in cells, a press still counts as one on the cell beside it.
const RIM_CELLS: f64 = 0.25;

/// A cell of a grid, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    pub row: usize,
    pub column: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Spot {
    /// The next spot in a direction. It may lie beyond the right or bottom edge.
    pub fn step(self, direction: Direction) -> Option<Self> {
        let Self { row, column } = self;
        Some(match direction {
            Direction::Up => Self { row: row.checked_sub(1)?, column },
            Direction::Down => Self { row: row + 1, column },
            Direction::Left => Self { row, column: column.checked_sub(1)? },
            Direction::Right => Self { row, column: column + 1 },
        })
    }
}

/// The cells of a board. Unless a shape says otherwise, they lie on a square grid.
pub trait Shape {
    /// The smallest rectangle that holds it.
    fn bounds(&self) -> Rectangle;

    fn contains(&self, spot: Spot) -> bool;

    /// The cell at a distance across and down from the top left corner.
    fn spot_at(&self, (across, down): (f64, f64)) -> Option<Spot> {
        let index = |distance: f64, count: usize| {
            (-RIM_CELLS..count as f64 + RIM_CELLS)
                .contains(&distance)
                .then(|| (distance as usize).min(count - 1))
        };
        let Rectangle { rows, columns } = self.bounds();
        Some(Spot { row: index(down, rows)?, column: index(across, columns)? })
            .filter(|&spot| self.contains(spot))
    }

    /// The next cell in a direction, across any gap in the board.
    fn next(&self, from: Spot, direction: Direction) -> Option<Spot> {
        let line = std::iter::successors(from.step(direction), |spot| spot.step(direction));
        line.take_while(|&spot| self.bounds().contains(spot)).find(|&spot| self.contains(spot))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rectangle {
    pub rows: usize,
    pub columns: usize,
}

impl Shape for Rectangle {
    fn bounds(&self) -> Rectangle {
        *self
    }

    fn contains(&self, spot: Spot) -> bool {
        spot.row < self.rows && spot.column < self.columns
    }
}
