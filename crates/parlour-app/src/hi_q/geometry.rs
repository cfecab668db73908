//! Where a board's holes are. Nothing else on the page knows the board's shape.

use super::{ClassicBoard, Hole, Holes, Jump, Layout};
use crate::input::{Direction, Rectangle, Shape, Spot};

/// The most rows, and the most columns, that a board can have.
const SIDE: usize = 9;
/// How far a peg's centre or a pointer may be from a hole's, in hole spacings, and still be on it.
const REACH: f64 = 0.75;
/// How far a coordinate stands from its hole.
const COORDINATE_GAP: f64 = 0.62;

/// A distance on the board, in hole spacings.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Offset {
    pub across: f64,
    pub down: f64,
}

impl Offset {
    #[must_use]
    pub fn minus(self, other: Self) -> Self {
        Self { across: self.across - other.across, down: self.down - other.down }
    }

    pub fn length(self) -> f64 {
        (self.across * self.across + self.down * self.down).sqrt()
    }
}

/// A row's number or a column's letter, and where it stands.
pub struct Coordinate {
    pub mark: char,
    pub place: Offset,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    holes: Holes,
    board: Option<ClassicBoard>,
    /// The middle of the board, from the origin of [`Self::point`].
    middle: Offset,
    /// A bit for each row that has a hole. The others are no part of the grid that screen readers hear.
    used_rows: u16,
}

impl Geometry {
    pub fn of(layout: Layout) -> Self {
        Self::new(layout.holes(), layout.board())
    }

    /// Every place at which the editor can put a hole.
    pub(super) fn whole_square() -> Self {
        Self::new((0..SIDE * SIDE).filter_map(|index| Hole::new(index / SIDE, index % SIDE)).collect(), None)
    }

    fn new(holes: Holes, board: Option<ClassicBoard>) -> Self {
        let used_rows = holes.iter().fold(0, |rows, hole| rows | 1 << hole.row());
        let unplaced = Self { holes, board, middle: Offset::default(), used_rows };
        let middle = |along: fn(Offset) -> f64| {
            let distances = || holes.iter().map(|hole| along(unplaced.point(hole)));
            if unplaced.is_triangle() {
                distances().sum::<f64>() / f64::from(holes.count())
            } else {
                distances().fold(f64::MAX, f64::min).midpoint(distances().fold(0.0, f64::max))
            }
        };
        Self {
            middle: Offset { across: middle(|point| point.across), down: middle(|point| point.down) },
            ..unplaced
        }
    }

    fn is_triangle(self) -> bool {
        self.board == Some(ClassicBoard::Triangle)
    }

    fn point(self, hole: Hole) -> Offset {
        if self.is_triangle() {
            let point = Layout::from(ClassicBoard::Triangle).point(hole);
            Offset { across: point.x, down: point.y }
        } else {
            Offset { across: hole.column() as f64, down: hole.row() as f64 }
        }
    }

    pub fn holes(self) -> impl Iterator<Item = Hole> {
        self.holes.iter()
    }

    /// Where a hole is, from the middle of the board.
    pub fn place(self, hole: Hole) -> Offset {
        self.point(hole).minus(self.middle)
    }

    /// The spot of the hole that is nearest to the middle.
    pub(super) fn central_spot(self) -> Spot {
        self.nearest(Offset::default()).map(|hole| self.spot_of(hole)).unwrap_or_default()
    }

    pub fn hole_at(self, spot: Spot) -> Option<Hole> {
        let row = (0..SIDE).filter(|row| self.used_rows >> row & 1 == 1).nth(spot.row)?;
        Hole::new(row, spot.column).filter(|&hole| self.holes.contains(hole))
    }

    /// A hole's row and column in the grid that keys and screen readers move through.
    pub fn spot_of(self, hole: Hole) -> Spot {
        let rows_above = self.used_rows & ((1 << hole.row()) - 1);
        Spot { row: rows_above.count_ones() as usize, column: hole.column() }
    }

    /// How far a jump takes its peg.
    pub fn span(self, jump: Jump) -> Offset {
        self.point(jump.to()).minus(self.point(jump.from()))
    }

    /// The hole under the centre of a peg that has been dragged from `from`.
    pub(crate) fn hole_under(self, from: Hole, dragged: Offset) -> Option<Hole> {
        let home = self.place(from);
        self.hole_near(Offset { across: home.across + dragged.across, down: home.down + dragged.down })
    }

    fn hole_near(self, place: Offset) -> Option<Hole> {
        self.nearest(place).filter(|&hole| self.place(hole).minus(place).length() < REACH)
    }

    fn nearest(self, place: Offset) -> Option<Hole> {
        let distance = |hole: Hole| self.place(hole).minus(place).length();
        self.holes().min_by(|&one, &other| distance(one).total_cmp(&distance(other)))
    }

    /// Each row's number before its first hole, and each column's letter above its first.
    pub fn coordinates(self) -> Vec<Coordinate> {
        let beside = |hole: Hole, mark: u8, gap: Offset| Coordinate {
            mark: mark.into(),
            place: self.place(hole).minus(gap),
        };
        let numbers = (0..SIDE).filter_map(|row| {
            let first = self.holes().find(|hole| hole.row() == row)?;
            Some(beside(first, b'1' + row as u8, Offset { across: COORDINATE_GAP, down: 0.0 }))
        });
        let letters = (0..SIDE).filter_map(|column| {
            let first = self.holes().find(|hole| hole.column() == column)?;
            // The triangle's columns lean to the right, and each letter stands in line with its own.
            let (across, down) = if self.is_triangle() { (-0.5, 0.87) } else { (0.0, 1.0) };
            let gap = Offset { across: across * COORDINATE_GAP, down: down * COORDINATE_GAP };
            Some(beside(first, b'a' + column as u8, gap))
        });
        numbers.chain(letters).collect()
    }
}

impl Shape for Geometry {
    fn bounds(&self) -> Rectangle {
        let columns = self.holes().map(|hole| hole.column() + 1).max().unwrap_or(0);
        Rectangle { rows: self.used_rows.count_ones() as usize, columns }
    }

    fn contains(&self, spot: Spot) -> bool {
        self.hole_at(spot).is_some()
    }

    /// `across` and `down` are in hole spacings from the corner of [`Self::bounds`], centred on the board.
    fn spot_at(&self, (across, down): (f64, f64)) -> Option<Spot> {
        let Rectangle { rows, columns } = self.bounds();
        let place = Offset { across: across - columns as f64 / 2.0, down: down - rows as f64 / 2.0 };
        self.hole_near(place).map(|hole| self.spot_of(hole))
    }

    /// Up and down may step aside on the triangle and on a player's own board, so that keys reach every hole.
    fn next(&self, from: Spot, direction: Direction) -> Option<Spot> {
        let next = from.step(direction)?;
        let in_row =
            (0..SIDE).map(|column| Spot { row: next.row, column }).filter(|&spot| self.contains(spot));
        let may_step_aside = self.is_triangle() || self.board.is_none();
        let is_ahead = |spot: &Spot| match direction {
            Direction::Left => spot.column < from.column,
            Direction::Right => spot.column > from.column,
            Direction::Up | Direction::Down => may_step_aside || spot.column == from.column,
        };
        in_row.filter(is_ahead).min_by_key(|spot| spot.column.abs_diff(from.column))
    }
}
