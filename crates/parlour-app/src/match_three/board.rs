//! The board as the player sees it, which during a cascade is not yet the game's.

use super::{Piece, Square};
use crate::input::{Rectangle, Shape, Spot};
use crate::{Text, text};

/// Two neighbours that change places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swap {
    pub from: Spot,
    pub to: Spot,
}

impl Swap {
    pub(crate) fn touches(self, spot: Spot) -> bool {
        spot == self.from || spot == self.to
    }
}

/// A board of any shape.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    bounds: Rectangle,
    /// Row by row. A spot that is no part of the board has `None`.
    squares: Vec<Option<Square>>,
    pub hint: Option<Swap>,
    /// The cells that the words beside the board are about.
    pub lit: Vec<Spot>,
}

impl Board {
    pub fn new(bounds: Rectangle, square_at: impl Fn(Spot) -> Option<Square>) -> Self {
        Self { bounds, squares: spots_in(bounds).map(square_at).collect(), hint: None, lit: Vec::new() }
    }

    /// Every spot within its bounds, row by row, holes included.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        spots_in(self.bounds)
    }

    pub fn square_mut(&mut self, spot: Spot) -> Option<&mut Square> {
        let index = self.index(spot)?;
        self.squares[index].as_mut()
    }

    pub fn square(&self, spot: Spot) -> Option<Square> {
        self.squares[self.index(spot)?]
    }

    /// The spots whose squares are wanted, row by row.
    pub fn spots_where(&self, is_wanted: &dyn Fn(Square) -> bool) -> Vec<Spot> {
        self.spots().filter(|&spot| self.square(spot).is_some_and(is_wanted)).collect()
    }

    pub fn is_hinted(&self, spot: Spot) -> bool {
        self.hint.is_some_and(|hint| hint.touches(spot))
    }

    /// What a screen reader calls a cell, such as "a1, red star".
    pub fn cell_name(&self, spot: Spot) -> Text {
        let piece = self.square(spot).map(Square::name).unwrap_or_default();
        if self.is_hinted(spot) {
            text::MatchThreeHintedCell { cell: notation(spot), piece }.text()
        } else {
            text::MatchThreeCell { cell: notation(spot), piece }.text()
        }
    }

    pub(super) fn put(&mut self, spot: Spot, piece: Option<Piece>) {
        if let Some(square) = self.square_mut(spot) {
            square.piece = piece;
        }
    }

    pub(super) fn swap(&mut self, swap: Swap) {
        if let (Some(from), Some(to)) = (self.index(swap.from), self.index(swap.to)) {
            self.squares.swap(from, to);
        }
    }

    fn index(&self, spot: Spot) -> Option<usize> {
        self.bounds.contains(spot).then_some(spot.row * self.bounds.columns + spot.column)
    }
}

impl Shape for Board {
    fn bounds(&self) -> Rectangle {
        self.bounds
    }

    fn contains(&self, spot: Spot) -> bool {
        self.square(spot).is_some()
    }
}

fn spots_in(Rectangle { rows, columns }: Rectangle) -> impl Iterator<Item = Spot> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| Spot { row, column }))
}

/// Such as `a1` for the top left corner.
pub(super) fn notation(spot: Spot) -> String {
    format!("{}{}", char::from(b'a' + spot.column as u8), spot.row + 1)
}

pub(super) fn are_neighbours(one: Spot, other: Spot) -> bool {
    one.row.abs_diff(other.row) + one.column.abs_diff(other.column) == 1
}
