//! The yellow board and its tokens, for every screen that has one.

use parlour_app::connect_four::board::{self, Board, BoardEffect, CellState, Marks, SHAPE, spot_of};
use parlour_app::connect_four::{GameRound, words};
use parlour_app::input::Spot;
use parlour_app::{Pace, Text, text};
use parlour_core::connect_four::{Cell, Colour, Column};

use crate::board::{Particles, cell, find_cell, find_grid, grid};
use crate::platform::node::{Node, el, picture};
use crate::platform::tween::{self, GRAVITY, Tween, shift};

/// A cell's height in heights of its token's picture, which is a little smaller.
const CELL_HEIGHT: f64 = 1.19;

pub fn draw(board: &Board, round: &GameRound, marks: &Marks, is_busy: bool) -> Node {
    let (cells, aimed) = (board::cells(round, marks), board.cursor.spot.column);
    let draw_cell = |spot: Spot| {
        hole(&cells[spot.row * SHAPE.columns + spot.column]).class("aimed", spot.column == aimed)
    };
    let grid = grid(text::c4_board(), &SHAPE, &board.cursor, is_busy, &draw_cell);
    let numbers = (1..=SHAPE.rows).rev().map(|number| el("span").text(Text::of(number)));
    let letter =
        |column: Column| el("span").class("aimed", column.index() == aimed).text(Text::of(column.letter()));
    el("div.board.token-board")
        .class("won", cells.iter().any(|cell| cell.is_winning))
        .attr("data-turn", words::colour_key(round.game().to_move()))
        .flag("data-hovered", board.is_hovered)
        .with([
            el("div.numbers").attr("aria-hidden", "true").with(numbers),
            el("div.field").with([grid, Particles::layer()]),
            el("div.letters").attr("aria-hidden", "true").with(Column::ALL.map(letter)),
        ])
}

fn hole(state: &CellState) -> Node {
    // The first word has a line to itself, so that a verdict fits in a hole.
    let verdict =
        state.verdict.map(|verdict| Text::of(words::verdict(verdict).to_string().replacen(' ', "\n", 1)));
    cell(state.name())
        .class("winning", state.is_winning)
        .class("last", state.is_last)
        .class("hinted", state.is_hinted)
        .class("next", state.is_next)
        .class("best", state.is_best)
        .attr("data-verdict", state.verdict.map_or("none", words::verdict_key))
        .with([
            picture("img", token_file(state.token)),
            el("span.verdict").attr("aria-hidden", "true").text(verdict.unwrap_or_default()),
        ])
}

/// A token by itself, beside a name or a message.
pub fn token(colour: Colour) -> Node {
    picture("img.token", token_file(Some(colour)))
}

fn token_file(colour: Option<Colour>) -> &'static str {
    match colour {
        None => "white-circle.png",
        Some(Colour::Red) => "red-circle.png",
        Some(Colour::Black) => "black-circle.png",
    }
}

#[derive(Default)]
pub struct Animations {
    particles: Particles,
}

impl Animations {
    pub fn run(&mut self, effect: BoardEffect, pace: Pace) {
        match effect {
            BoardEffect::Fall { cell, ms } => {
                stop();
                fall(pace, cell, ms);
            }
            BoardEffect::Stop => stop(),
            BoardEffect::Reject { cell, colour } => {
                if let Some(ghost) =
                    self.particles.add(el("span.rejected").with(token(colour)), SHAPE, spot_of(cell))
                {
                    Tween::new(pace, pace.banner / 2).track("opacity", &["1", "1", "0"]).play(&ghost);
                    tween::shake(pace, &ghost);
                }
            }
            BoardEffect::Celebrate(cells) => {
                for (cell, colour) in cells.into_iter().zip(["red", "blue", "green", "purple"]) {
                    self.particles.burst(pace, SHAPE, spot_of(cell), colour, 1.8);
                }
            }
        }
    }
}

fn fall(pace: Pace, cell: Cell, ms: u32) {
    let spot = spot_of(cell);
    let Some(picture) = find_cell(spot).and_then(|hole| hole.find("img")) else { return };
    let above_board = shift((0.0, (spot.row + 1) as f64 * -CELL_HEIGHT));
    let tween = Tween::new(pace, ms).track("translate", &[above_board, shift((0.0, 0.0))]);
    if pace.moves { tween.ease(GRAVITY) } else { tween.track("opacity", &["0", "1"]) }.play(&picture);
}

fn stop() {
    find_grid().inspect(tween::stop_all);
}
