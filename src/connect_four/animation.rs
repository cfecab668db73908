//! How the board's tokens move.

use parlour_app::Pace;
use parlour_app::connect_four::board::{BoardEffect, spot_of};
use parlour_core::connect_four::Cell;

use crate::board::find_cell;
use crate::platform::element::El;
use crate::platform::tween::{self, GRAVITY, Tween, shift};

/// A cell's height in heights of its token's picture, which is a little smaller.
const CELL_HEIGHT: f64 = 1.163;
/// How long after one another the winning tokens swell.
const SWELL_STEP_MS: u32 = 70;

pub fn run(effect: BoardEffect, pace: Pace) {
    match effect {
        BoardEffect::Fall { cell, ms } => {
            tween::stop_all();
            fall(pace, cell, ms);
        }
        BoardEffect::Stop => tween::stop_all(),
        BoardEffect::Reject(cell) => reject(pace, cell),
        BoardEffect::Swell(cells) => {
            for (index, token) in (0..).zip(cells.into_iter().filter_map(|cell| find_in(cell, "img"))) {
                let swell = Tween::new(pace, pace.glide * 2).track("scale", &["1", "1.16", "1"]);
                swell.delay(index * SWELL_STEP_MS).play(&token);
            }
        }
    }
}

fn fall(pace: Pace, cell: Cell, ms: u32) {
    let Some(token) = find_in(cell, "img") else { return };
    let above_board = shift((0.0, (spot_of(cell).row as f64 + 1.3) * -CELL_HEIGHT));
    let tween = Tween::new(pace, ms).track("translate", &[above_board, shift((0.0, 0.0))]);
    if pace.moves { tween.ease(GRAVITY) } else { tween.track("opacity", &["0", "1"]) }.play(&token);
}

fn reject(pace: Pace, cell: Cell) {
    if let Some(ghost) = find_in(cell, ".ghost") {
        Tween::new(pace, pace.banner / 2).track("opacity", &["1", "1", "0"]).play(&ghost);
        tween::shake(pace, &ghost);
    } else if let Some(token) = find_in(cell, "img") {
        tween::shake(pace, &token);
    }
}

fn find_in(cell: Cell, selector: &str) -> Option<El> {
    find_cell(spot_of(cell))?.find(selector)
}
