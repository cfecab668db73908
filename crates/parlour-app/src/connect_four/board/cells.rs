//! What each cell shows, and what a screen reader calls it.

use parlour_core::Game;
use parlour_core::connect_four::{Cell, Colour, Column, ConnectFour, Verdict};

use super::last_cell;
use crate::connect_four::engine::ColumnResults;
use crate::connect_four::{GameRound, words};
use crate::text::choice;
use crate::{Text, text};

/// What a screen adds to the tokens.
#[derive(Default)]
pub struct Marks {
    pub(crate) hint: Option<Column>,
    pub(crate) results: ColumnResults,
    /// Whether a row above the board is kept for the results, known yet or not.
    pub shows_outcomes: bool,
    /// Whether a press would drop no token, so that none should be previewed.
    pub is_closed: bool,
    /// The cells that the screen's words are about.
    pub(crate) lit: Vec<Cell>,
    pub(crate) threats: Vec<ThreatRing>,
}

/// An empty cell that would complete a four.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ThreatRing {
    pub cell: Cell,
    pub colour: Colour,
    /// Whether a threat lower in its column comes first.
    pub is_dead: bool,
}

impl ThreatRing {
    pub(crate) fn all(game: &ConnectFour) -> Vec<Self> {
        let threats = game.threats().into_iter();
        threats
            .map(|threat| Self { cell: threat.cell, colour: threat.colour, is_dead: threat.is_dead })
            .collect()
    }

    fn name(&self) -> Text {
        let rows = if self.is_on_even_row() { choice::Threat::Even } else { choice::Threat::Odd };
        text::C4CellThreat {
            colour: self.colour,
            threat: if self.is_dead { choice::Threat::Dead } else { rows },
        }
        .text()
    }

    /// Rows count from 1, as on the board's edge.
    pub fn is_on_even_row(&self) -> bool {
        self.cell.row() % 2 == 1
    }
}

pub struct CellState {
    pub cell: Cell,
    pub token: Option<Colour>,
    pub is_winning: bool,
    pub is_last: bool,
    /// Whether the next token in its column would land here.
    pub is_next: bool,
    pub is_hinted: bool,
    pub is_lit: bool,
    pub threats: Vec<ThreatRing>,
    /// What playing here leads to.
    pub verdict: Option<Verdict>,
    /// Whether no column has a better verdict.
    pub is_best: bool,
}

/// Every cell, row by row from the top.
pub fn cells(round: &GameRound, marks: &Marks) -> Vec<CellState> {
    let game = round.game();
    let (winning, last, is_open) = (game.winning_cells(), last_cell(round), game.outcome().is_none());
    let best = marks.results.best().map(|(_, verdict)| verdict);
    let state = |cell: Cell| {
        let is_next = is_open && game.landing(cell.column()) == Some(cell);
        let verdict = if is_next { marks.results.verdict(cell.column()) } else { None };
        CellState {
            cell,
            token: game.token(cell),
            is_winning: winning.contains(&cell),
            is_last: last == Some(cell),
            is_next,
            is_hinted: is_next && marks.hint == Some(cell.column()),
            is_lit: marks.lit.contains(&cell),
            threats: marks.threats.iter().filter(|threat| threat.cell == cell).copied().collect(),
            verdict,
            is_best: verdict.is_some() && verdict == best,
        }
    };
    let row = |row| Column::ALL.into_iter().filter_map(move |column| Cell::new(column, row));
    (0..Cell::ROWS).rev().flat_map(row).map(state).collect()
}

impl CellState {
    /// Such as "D1, red, last move".
    pub fn name(&self) -> Text {
        let parts = [
            Some(text::C4Cell { cell: self.cell.to_string(), token: self.token }.text()),
            self.is_winning.then(text::c4_cell_winning),
            self.is_last.then(text::c4_cell_last),
            self.is_hinted.then(text::c4_cell_hint),
            self.verdict.map(words::verdict),
            self.is_lit.then(text::c4_cell_lit),
        ];
        text::commas(parts.into_iter().flatten().chain(self.threats.iter().map(ThreatRing::name)))
    }
}
