//! The pieces, and how each animation looks. No other file knows that pieces are elements.

use parlour_app::input::{Rectangle, Shape, Spot};
use parlour_app::match_three::{Animation, Board, Piece, Play, Swap};
use parlour_app::{Pace, text};
use parlour_core::match_three::Line;

use crate::board::{Particles, cell, find_cell, find_grid, grid};
use crate::platform::element::El;
use crate::platform::node::{Node, el};
use crate::platform::tween::{self, GLIDE, GRAVITY, Tween, percent, shift};

const IN_PLACE: (f64, f64) = (0.0, 0.0);

pub fn draw(play: &Play) -> Node {
    let (board, selection) = (play.board(), play.selection());
    let draw_cell = |spot| {
        cell(board.cell_name(spot))
            .state("aria-selected", selection.selected() == Some(spot))
            .class("hinted", board.is_hinted(spot))
            .with(board.square(spot).map(|square| picture(square.piece).class("gone", square.is_cleared)))
    };
    let grid = grid(text::match_three_board(), &board, selection.cursor(), play.is_busy(), &draw_cell);
    el("div.field").with([grid.flag("hidden", play.is_paused()), Particles::layer()])
}

/// A piece, on the board or as an illustration.
pub fn picture(piece: Piece) -> Node {
    let Piece::Tile(colour, pattern) = piece;
    el("span.tile").class(&colour.to_string(), true).class(&pattern.to_string(), true)
}

#[derive(Default)]
pub struct Tiles {
    particles: Particles,
}

impl Tiles {
    pub fn animate(&mut self, pace: Pace, board: &Board, animation: Animation) {
        let bounds = board.bounds();
        match animation {
            Animation::Deal => deal(pace, bounds),
            Animation::Swap(Swap { from, to }) => {
                arrive(pace, pace.swap, GLIDE, to, to.offset_to(from));
                arrive(pace, pace.swap, GLIDE, from, from.offset_to(to));
            }
            Animation::Refuse(Swap { from, to }) => {
                bounce_back(pace, from, to);
                bounce_back(pace, to, from);
            }
            Animation::Blast(spot, line) => self.blast(pace, bounds, spot, line),
            Animation::Clear(pieces) => self.clear(pace, bounds, &pieces),
            Animation::Fall(falls) => {
                for fall in falls {
                    arrive(pace, pace.fall, GRAVITY, fall.to, (0.0, -(fall.rows as f64)));
                }
            }
            Animation::Shuffle(paths) => {
                for Swap { from, to } in paths {
                    arrive(pace, pace.fall * 2, "ease-in-out", to, to.offset_to(from));
                }
            }
            Animation::Points(spot, words) => self.particles.float(pace, bounds, spot, "points", words),
            Animation::Bonus(spot, words) => self.particles.float(pace, bounds, spot, "bonus", words),
            Animation::Stop => {
                find_grid().inspect(tween::stop_all);
                Particles::clear();
            }
        }
    }

    fn blast(&mut self, pace: Pace, bounds: Rectangle, spot: Spot, line: Line) {
        let share = |index: usize, count: usize| percent((index as f64 + 0.5) / count as f64);
        let (beam, start, growth) = match line {
            Line::Row => (
                el("i.beam.across").style("--origin", share(spot.column, bounds.columns)),
                Spot { column: 0, ..spot },
                ["0 0.4", "1 1.3", "1 0.8", "1 0"],
            ),
            Line::Column => (
                el("i.beam.down").style("--origin", share(spot.row, bounds.rows)),
                Spot { row: 0, ..spot },
                ["0.4 0", "1.3 1", "0.8 1", "0 1"],
            ),
        };
        if let Some(beam) = self.particles.add(beam, bounds, start) {
            let flash = Tween::new(pace, pace.pop * 3).track("opacity", &["1", "1", "0.8", "0"]);
            flash.track("scale", &growth).play(&beam);
        }
    }

    fn clear(&mut self, pace: Pace, bounds: Rectangle, pieces: &[(Spot, Piece)]) {
        let pop = Tween::new(pace, pace.pop)
            .track("scale", &["1", "1.25", "0.2"])
            .track("opacity", &["1", "1", "0"]);
        for &(spot, Piece::Tile(colour, _)) in pieces {
            play_on(&pop, spot);
            self.particles.burst(pace, bounds, spot, &colour.to_string(), 1.0);
        }
    }
}

fn play_on(tween: &Tween, spot: Spot) {
    if let Some(tile) = find_cell(spot).and_then(|cell| cell.find(".tile")) {
        tween.play(&tile);
    }
}

/// Brings the piece in `spot` there from `offset` cells away.
fn arrive(pace: Pace, ms: u32, easing: &str, spot: Spot, offset: (f64, f64)) {
    let tween = Tween::new(pace, ms).track("translate", &[shift(offset), shift(IN_PLACE)]).ease(easing);
    play_on(&if pace.moves { tween } else { tween.track("opacity", &["0.3", "1"]) }, spot);
}

/// Slides the piece in `spot` toward another and back, with a shake.
fn bounce_back(pace: Pace, spot: Spot, toward: Spot) {
    let (across, down) = spot.offset_to(toward);
    let path = [0.0, 0.6, 0.9, 0.4, 0.0, -0.1, 0.07, 0.0].map(|share| shift((across * share, down * share)));
    let wobble = ["0deg", "0deg", "0deg", "0deg", "-9deg", "9deg", "-5deg", "0deg"];
    let tween = Tween::new(pace, pace.swap * 3).track("translate", &path).track("rotate", &wobble);
    play_on(&if pace.moves { tween } else { tween.track("opacity", &["1", "0.4", "1"]) }, spot);
}

/// Whole rows drop in, the lowest first, which takes far fewer layers than one for each piece.
fn deal(pace: Pace, bounds: Rectangle) {
    let row_from_bottom =
        |count: usize| -> Option<El> { find_grid()?.find(&format!(".row:nth-last-child({count})")) };
    for (order, row) in (0..).zip((1..=bounds.rows).filter_map(row_from_bottom)) {
        Tween::new(pace, pace.fall * 3 / 2)
            .track("translate", &[shift((0.0, -(bounds.rows as f64))), shift(IN_PLACE)])
            .ease(GRAVITY)
            .delay(order * pace.fall / 6)
            .play(&row);
    }
}
