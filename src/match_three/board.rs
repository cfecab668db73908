//! What the boards of both games share: the frame, the grid over the canvas, banners and the hint button.

use parlour_app::input::{Cursor, Shape, Spot};
use parlour_app::match_three::{Banner, BannerLine, Board, RESUME_ID, Selection, Swap};
use parlour_app::{Message, Pace, Text, text};

use super::pictures::Picture;
use super::renderer;
use crate::board::{cell, grid};
use crate::platform::element::find;
use crate::platform::lazy::lazy;
use crate::platform::node::{Node, el, picture, svg};
use crate::platform::tween::{Tween, decimal, shake};
use crate::shell::icon::Icon;
use crate::shell::widgets::{primary, scroller, tag};

/// All that the grid shows. It holds the board as it will come to rest, so a cascade changes nothing in it.
#[derive(PartialEq)]
struct GridState {
    board: Board,
    cursor: Spot,
    selected: Option<Spot>,
    is_busy: bool,
    is_hidden: bool,
    /// The grid's name in words, so that a change of language names the cells again.
    name: String,
}

/// A board in its frame. `cover` is the pause, which hides it.
pub fn frame(
    board: Board,
    selection: &Selection,
    is_busy: bool,
    banner: Option<&Banner>,
    cover: Option<Node>,
) -> Node {
    let (bounds, hint) = (board.bounds(), board.hint);
    let is_shaped = board.spots().any(|spot| !board.contains(spot));
    let floor = is_shaped.then(|| lazy("div.floor", board.clone(), shaped_floor));
    let (cursor, selected) = (selection.cursor().spot, selection.selected());
    let name = text::match_three_board().to_string();
    let state = GridState { board, cursor, selected, is_busy, is_hidden: cover.is_some(), name };
    let well = el("div.well")
        .style("--columns", bounds.columns.to_string())
        .style("--rows", bounds.rows.to_string())
        .with(floor)
        .with([renderer::canvas(), lazy("div.grid", state, draw_grid)])
        .with(hint.map(arrow))
        .with(banner.map(draw_banner))
        .with(cover);
    el("div.frame").class("shaped", is_shaped).with(well)
}

fn draw_grid(state: &GridState) -> Node {
    let GridState { board, selected, .. } = state;
    let draw_cell = |spot: Spot| {
        cell(board.cell_name(spot))
            .state("aria-selected", *selected == Some(spot))
            .class("hinted", board.is_hinted(spot))
            .class("lit", board.lit.contains(&spot))
            .style("grid-column", (spot.column + 1).to_string())
    };
    grid(text::match_three_board(), board, &Cursor::at(state.cursor), state.is_busy, &draw_cell)
        .flag("hidden", state.is_hidden)
}

/// A chequered floor under a board with holes, in a rim that follows its outline.
fn shaped_floor(board: &Board) -> Node {
    let squares = |is_wanted: fn(Spot) -> bool| -> String {
        let spots = board.spots().filter(|&spot| board.contains(spot) && is_wanted(spot));
        spots.map(|Spot { row, column }| format!("M{column} {row}h1v1h-1z")).collect()
    };
    let (all, bounds) = (squares(|_| true), board.bounds());
    let layers =
        ["path.shade", "path.rim", "path.lip", "path.dark"].map(|layer| svg(layer).attr("d", all.clone()));
    let light = svg("path.light").attr("d", squares(|spot| (spot.row + spot.column) % 2 == 1));
    let floor = svg("svg").attr("viewBox", format!("0 0 {} {}", bounds.columns, bounds.rows));
    el("div.floor").attr("aria-hidden", "true").with(floor.with(layers).with(light))
}

/// The sign between the two gems of a hint. It points the way that the first one moves.
fn arrow(Swap { from, to }: Swap) -> Node {
    let between = |one: usize, other: usize| decimal((one + other) as f64 / 2.0);
    let turn = match to {
        _ if to.row > from.row => "90deg",
        _ if to.column < from.column => "180deg",
        _ if to.row < from.row => "270deg",
        _ => "0deg",
    };
    picture("img.arrow", "arrow.svg")
        .style("rotate", turn)
        .style("--column", between(from.column, to.column))
        .style("--row", between(from.row, to.row))
}

fn draw_banner(banner: &Banner) -> Node {
    let line = |BannerLine { sample, words }: BannerLine| {
        el("p").with(sample.map(|piece| Picture::Piece(piece).draw())).text(words)
    };
    el("div.banner")
        .key(banner.title.to_string())
        .with(el("h2").text(banner.title.clone()))
        .with(banner.lines.iter().cloned().map(line))
}

/// What covers a paused board.
pub fn pause(resume_message: impl Into<Message>, others: impl IntoIterator<Item = Node>) -> Node {
    let resume = primary(text::match_three_resume()).class("large", true).attr("id", RESUME_ID);
    el("div.pause")
        .with([el("h2").text(text::match_three_paused()), resume.focused().on_press(resume_message)])
        .with(others)
}

/// The room beside a board for a remark, and for the label of a game that does not count.
pub fn side(remark: Option<Text>, standing: Option<Text>) -> Node {
    // The model speaks each remark itself, so this is not a live region. While it is empty, Tab skips it too.
    let is_empty = remark.is_none() && standing.is_none();
    let side = if is_empty { el("div.side") } else { scroller("div.side", text::match_three_notes()) };
    side.with(remark.map(|remark| el("p").text(remark)))
        .with(standing.map(|label| el("div").with(tag(label))))
}

pub fn hint_button(hints_left: u32) -> Node {
    let count = el("span.tag.gold").attr("id", "hints").attr("data-stat", "hints").text(Text::of(hints_left));
    let button = el("button.button.tool").attr("type", "button").label(text::hint());
    button
        .attr("aria-describedby", "hints")
        .with([Icon::Hint.draw(), el("span").text(text::hint()).space().with(count)])
}

pub fn shake_hints(pace: Pace) {
    if let Some(hints) = find("[data-stat=hints]") {
        shake(pace, &hints);
    }
}

pub fn jolt(pace: Pace) {
    if pace.moves
        && let Some(canvas) = renderer::find_canvas()
    {
        Tween::new(pace, pace.glide)
            .track("translate", &["0 0", "-3px 2px", "3px -1px", "-2px 0", "0 0"])
            .play(&canvas);
    }
}
