//! The yellow board and its tokens, for every screen that has one.

use parlour_app::connect_four::board::{
    self, BoardControl, CellState, Marks, SHAPE, ThreatRing, WinningRun, spot_of,
};
use parlour_app::connect_four::{GameRound, words};
use parlour_app::input::Spot;
use parlour_app::{Text, text};
use parlour_core::connect_four::{Cell, Colour, Column, ConnectFour, Verdict};

use crate::board::{cell, grid};
use crate::platform::node::{Node, el, picture, svg};

pub fn draw(board: &BoardControl, round: &GameRound, marks: &Marks, is_busy: bool) -> Node {
    let (cells, aimed) = (board::cells(round, marks), board.cursor.spot.column);
    // A win shows only once its last token has landed.
    let lines = if board.is_moving() { Vec::new() } else { board::winning_runs(round.game()) };
    let draw_cell = |spot: Spot| {
        hole(&cells[spot.row * SHAPE.columns + spot.column], marks.is_closed)
            .class("aimed", spot.column == aimed)
    };
    let letters = Column::ALL.map(|column| el("span").text(Text::of(column.letter())));
    let numbers = (1..=SHAPE.rows).rev().map(|number| el("span").text(Text::of(number)));
    let frame = el("div.frame")
        .class("won", !lines.is_empty())
        .class("falling", board.is_moving())
        .attr("data-turn", words::colour_class(round.game().to_move()))
        .flag("data-hovered", board.is_hovered)
        .with(marks.shows_outcomes.then(|| outcomes(&cells)))
        .with([
            grid(text::c4_board(), &SHAPE, &board.cursor, is_busy, &draw_cell),
            el("div.letters").attr("aria-hidden", "true").with(letters),
            el("div.numbers").attr("aria-hidden", "true").with(numbers),
        ])
        .with(lines.iter().map(line_through));
    el("div.board").with(frame)
}

fn hole(state: &CellState, is_closed: bool) -> Node {
    let threat = |threat: &ThreatRing| {
        el("i.threat")
            .class(words::colour_class(threat.colour), true)
            .class("even", threat.is_on_even_row())
            .class("dead", threat.is_dead)
    };
    cell(state.name())
        .class("winning", state.is_winning)
        .class("last", state.is_last)
        .class("hinted", state.is_hinted)
        .class("lit", state.is_lit)
        .with(picture("img", token_file(state.token)))
        .with((state.is_next && !is_closed).then(|| el("i.ghost")))
        .with(state.threats.iter().map(threat))
}

/// What each column leads to. Screen readers hear it in the name of the column's free cell instead.
fn outcomes(cells: &[CellState]) -> Node {
    let outcome = |column: Column| {
        let next = cells.iter().find(|state| state.is_next && state.cell.column() == column);
        let Some(&CellState { verdict: Some(verdict), is_best, .. }) = next else { return el("li") };
        let (class, tokens) = match verdict {
            Verdict::Wins(tokens) => ("win", tokens),
            Verdict::Draws => ("draw", None),
            Verdict::Loses(tokens) => ("loss", tokens),
        };
        el("li")
            .class(class, true)
            .class("best", is_best)
            .text(text::C4Outcome { result: verdict, tokens: tokens.unwrap_or(0) }.text())
            .with(el("b").text(tokens.map(Text::of).unwrap_or_default()))
    };
    el("ol.outcomes").attr("aria-hidden", "true").with(Column::ALL.map(outcome))
}

/// The line is drawn twice, dark and then light, so that it shows on any token.
fn line_through(line: &WinningRun) -> Node {
    let stroke = || svg("path").attr("d", path_of(line)).attr("pathLength", "1");
    svg("svg.win-line").attr("viewBox", "-.5 -.5 7 6").attr("aria-hidden", "true").with([stroke(), stroke()])
}

fn path_of(line: &WinningRun) -> String {
    let (from, to) = (spot_of(line.from), spot_of(line.to));
    format!("M{} {}L{} {}", from.column, from.row, to.column, to.row)
}

/// A small picture of a finished game.
pub fn thumbnail(game: &ConnectFour) -> Node {
    let disc = |cell: Cell| {
        let spot = spot_of(cell);
        svg("circle")
            .class(game.token(cell).map_or("free", words::colour_class), true)
            .attr("cx", spot.column.to_string())
            .attr("cy", spot.row.to_string())
            .attr("r", ".41")
    };
    let cells = Column::ALL
        .into_iter()
        .flat_map(|column| (0..Cell::ROWS).filter_map(move |row| Cell::new(column, row)));
    svg("svg.thumb")
        .attr("viewBox", "-.7 -.7 7.4 6.4")
        .attr("role", "img")
        .label(text::c4_final_board())
        .with(cells.map(disc))
        .with(board::winning_runs(game).iter().map(|line| svg("path").attr("d", path_of(line))))
}

/// A token by itself, beside a name or a message.
pub fn token(colour: Colour) -> Node {
    picture("img.token", token_file(Some(colour)))
}

pub fn token_file(colour: Option<Colour>) -> &'static str {
    match colour {
        None => "white-circle.png",
        Some(Colour::Red) => "red-circle.png",
        Some(Colour::Black) => "black-circle.png",
    }
}
