//! The board as the player sees it, which during a cascade is not yet the game's.

use parlour_core::match_three::{Colour, Pattern};

use crate::input::{Rectangle, Shape, Spot};
use crate::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Tile(Colour, Pattern),
}

impl Piece {
    pub fn name(self) -> Text {
        let Self::Tile(colour, pattern) = self;
        text::match_three_tile(
            text::match_three_colour(colour.to_string()),
            text::match_three_pattern(pattern.to_string()),
        )
    }
}

/// What one cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    pub piece: Piece,
    /// Whether the piece is vanishing, and leaves a gap for the next to fall into.
    pub is_cleared: bool,
}

/// Two neighbours that change places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swap {
    pub from: Spot,
    pub to: Spot,
}

impl Swap {
    pub fn touches(self, spot: Spot) -> bool {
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
}

impl Board {
    pub(super) fn new(bounds: Rectangle, piece_at: impl Fn(Spot) -> Option<Piece>) -> Self {
        let spots =
            (0..bounds.rows).flat_map(|row| (0..bounds.columns).map(move |column| Spot { row, column }));
        let squares = spots.map(|spot| piece_at(spot).map(|piece| Square { piece, is_cleared: false }));
        Self { bounds, squares: squares.collect(), hint: None }
    }

    pub fn square(&self, spot: Spot) -> Option<Square> {
        self.squares[self.index(spot)?]
    }

    pub fn is_hinted(&self, spot: Spot) -> bool {
        self.hint.is_some_and(|hint| hint.touches(spot))
    }

    /// What a screen reader calls a cell, such as "a1, red star".
    pub fn cell_name(&self, spot: Spot) -> Text {
        let piece = self.square(spot).map(|square| square.piece.name()).unwrap_or_default();
        if self.is_hinted(spot) {
            text::match_three_hinted_cell(notation(spot), piece)
        } else {
            text::match_three_cell(notation(spot), piece)
        }
    }

    pub(super) fn put(&mut self, spot: Spot, square: Square) {
        if let Some(index) = self.index(spot) {
            self.squares[index] = Some(square);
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

/// Such as `a1` for the top left corner.
pub(super) fn notation(spot: Spot) -> String {
    format!("{}{}", char::from(b'a' + spot.column as u8), spot.row + 1)
}
