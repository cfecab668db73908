//! Lines of perfect play and their reasons, in the form in which they leave the worker.

use parlour_core::connect_four::{Cell, Colour, Column, Reason, ReasonKind};
use serde::{Deserialize, Serialize};

use crate::connect_four::words;
use crate::text::choice;
use crate::{Text, text};

/// A pattern that shows after more moves than this is announced as one that is coming.
const NEAR_MOVES: usize = 2;

/// Columns and cells travel as their indices.
#[derive(Clone, Serialize, Deserialize)]
pub struct Lines {
    best: Vec<usize>,
    /// The move that was asked about and perfect play after it, or nothing if none was.
    played: Vec<usize>,
    pub pattern: Option<ThreatPattern>,
}

/// The page's copy of a [`Reason`]: the threats and tokens that decide a line of play.
#[derive(Clone, Serialize, Deserialize)]
pub struct ThreatPattern {
    kind: choice::Reason,
    is_reds: bool,
    threats: Vec<usize>,
    tokens: Vec<usize>,
    /// How many moves of its line must be played before the pattern is on the board.
    pub shows_after: usize,
}

impl Lines {
    pub(super) fn new(best: &[Column], played: &[Column], reason: Option<&Reason>) -> Self {
        let indices = |columns: &[Column]| columns.iter().map(|column| column.index()).collect();
        Self { best: indices(best), played: indices(played), pattern: reason.map(ThreatPattern::of) }
    }

    pub(crate) fn best(&self) -> Vec<Column> {
        columns(&self.best)
    }

    pub(crate) fn played(&self) -> Vec<Column> {
        columns(&self.played)
    }

    /// Whether the pattern lies along the best line, which `mover` missed, and not along the played one.
    pub(crate) fn was_missed_by(&self, mover: Colour) -> bool {
        self.pattern
            .as_ref()
            .is_some_and(|pattern| pattern.owner() == mover && pattern.kind != choice::Reason::Wasted)
    }
}

impl ThreatPattern {
    pub(crate) fn of(reason: &Reason) -> Self {
        let indices = |cells: &[Cell]| {
            cells.iter().map(|cell| cell.column().index() * Cell::ROWS + cell.row()).collect()
        };
        Self {
            kind: reason.kind.into(),
            is_reds: reason.colour == Colour::Red,
            threats: indices(&reason.threats),
            tokens: indices(&reason.tokens),
            // A wasted threat is seen once it has been blocked.
            shows_after: if reason.kind == ReasonKind::WastedThreat { 2 } else { reason.shows_after },
        }
    }

    pub(crate) fn owner(&self) -> Colour {
        if self.is_reds { Colour::Red } else { Colour::Black }
    }

    /// The cells to light: the winning ones, and the tokens that make them so.
    pub(crate) fn cells(&self) -> Vec<Cell> {
        [cells(&self.threats), cells(&self.tokens)].concat()
    }

    /// Describes the pattern, and says how far off it is if it appears only after several moves.
    pub(crate) fn words(&self) -> Text {
        let distance = (self.shows_after > NEAR_MOVES).then(|| text::c4_pattern_is_coming(self.shows_after));
        text::sentences(distance.into_iter().chain([self.sentence()]))
    }

    /// Describes the pattern as it stands once it is on the board.
    pub(crate) fn sentence(&self) -> Text {
        let names = words::cell_list(&cells(&self.threats));
        let owner = text::c4_colour_as_name(self.owner());
        let opponent = text::c4_colour_as_name(self.owner().other());
        text::C4Pattern { reason: self.kind, owner, cells: names, opponent, count: self.threats.len() }.text()
    }
}

pub(super) fn columns(indices: &[usize]) -> Vec<Column> {
    indices.iter().copied().filter_map(Column::new).collect()
}

fn cells(indices: &[usize]) -> Vec<Cell> {
    indices
        .iter()
        .filter_map(|index| Cell::new(Column::new(index / Cell::ROWS)?, index % Cell::ROWS))
        .collect()
}
