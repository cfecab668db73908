//! What a cell can hold in either game, and what a screen reader calls it.

use parlour_core::match_three::{Colour, Line, Pattern};

use crate::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// A piece of the timed and relaxed games. The others are the journey's.
    Tile(Colour, Pattern),
    Gem(Colour),
    Blaster(Colour, Line),
    Bomb(Colour),
    Prism,
    Key,
}

impl Piece {
    pub fn colour(self) -> Option<Colour> {
        match self {
            Self::Tile(colour, _) | Self::Gem(colour) | Self::Blaster(colour, _) | Self::Bomb(colour) => {
                Some(colour)
            }
            Self::Prism | Self::Key => None,
        }
    }

    pub(crate) fn name(self) -> Text {
        match self {
            Self::Tile(colour, pattern) => text::MatchThreeTile {
                colour: colour_name(colour),
                pattern: text::match_three_pattern(pattern),
            }
            .text(),
            Self::Gem(colour) => colour_name(colour),
            Self::Blaster(colour, Line::Row) => text::journey_row_blaster(colour_name(colour)),
            Self::Blaster(colour, Line::Column) => text::journey_column_blaster(colour_name(colour)),
            Self::Bomb(colour) => text::journey_bomb(colour_name(colour)),
            Self::Prism => text::journey_prism(),
            Self::Key => text::journey_key(),
        }
    }
}

pub(super) fn colour_name(colour: Colour) -> Text {
    text::match_three_colour(colour)
}

/// What holds a piece fast, or fills a cell in place of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    /// A crate that takes this many more hits.
    Crate(u32),
    Chain,
    Moss,
}

/// What one cell shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Square {
    pub piece: Option<Piece>,
    pub cover: Option<Cover>,
    /// The layers of ice under it.
    pub ice: u32,
    /// Whether keys leave the board here.
    pub is_exit: bool,
    /// Whether it is a puzzle's gem that can never be cleared.
    pub is_stranded: bool,
}

impl Square {
    pub fn of(piece: Piece) -> Self {
        Self { piece: Some(piece), ..Self::default() }
    }

    /// Such as "red star", or "blue, chained, on ice".
    pub fn name(self) -> Text {
        let cover = self.cover.map(|cover| match cover {
            Cover::Crate(hits) => text::journey_crate(hits),
            Cover::Chain => text::journey_chained(),
            Cover::Moss => text::journey_moss(),
        });
        let empty = (self.piece.is_none() && cover.is_none()).then(text::journey_empty);
        let ice = (self.ice > 0).then(|| text::journey_on_ice(self.ice));
        let (exit, stranded) =
            (self.is_exit.then(text::journey_exit), self.is_stranded.then(text::gems_stranded));
        let parts = [self.piece.map(Piece::name), cover, empty, ice, exit, stranded];
        text::commas(parts.into_iter().flatten())
    }
}
