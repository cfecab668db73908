//! Where a board's holes are. Nothing else on the page knows the board's shape.

use super::{Hole, Jump};
use crate::input::{Rectangle, Shape, Spot};

/// How far a peg's centre may be from a hole's, in hole spacings, and still drop into it.
const REACH: f64 = 0.75;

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

    fn length_squared(self) -> f64 {
        self.across * self.across + self.down * self.down
    }
}

/// The English board's 33 holes, on a square grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Geometry;

impl Geometry {
    pub fn holes(self) -> impl Iterator<Item = Hole> {
        Hole::all()
    }

    pub fn centre(self) -> Hole {
        Hole::CENTRE
    }

    pub fn hole_at(self, spot: Spot) -> Option<Hole> {
        Hole::new(spot.row, spot.column)
    }

    /// A hole's row and column in the grid that keys and screen readers move through.
    pub fn spot_of(self, hole: Hole) -> Spot {
        Spot { row: hole.row(), column: hole.column() }
    }

    /// How far `to` is from `from`.
    pub fn offset(self, from: Hole, to: Hole) -> Offset {
        let (across, down) = self.spot_of(from).offset_to(self.spot_of(to));
        Offset { across, down }
    }

    /// How far a jump takes its peg.
    pub fn span(self, jump: Jump) -> Offset {
        self.offset(jump.from(), jump.to())
    }

    /// The hole under the centre of a peg that has been dragged from `from`.
    pub fn hole_under(self, from: Hole, dragged: Offset) -> Option<Hole> {
        let distance = |hole: Hole| self.offset(from, hole).minus(dragged).length_squared();
        let in_reach = self.holes().filter(|&hole| distance(hole) < REACH * REACH);
        in_reach.min_by(|&one, &other| distance(one).total_cmp(&distance(other)))
    }
}

impl Shape for Geometry {
    fn bounds(&self) -> Rectangle {
        Rectangle { rows: 7, columns: 7 }
    }

    fn contains(&self, spot: Spot) -> bool {
        self.hole_at(spot).is_some()
    }
}
