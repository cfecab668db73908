//! The game's dialogs. Each docks wherever it hides the least of what the players need to see.

use parlour_app::connect_four::board::{last_cell, spot_of};
use parlour_app::connect_four::play::{Play, PlayMessage, Prompt};
use parlour_app::text;
use parlour_core::connect_four::Colour;

use super::board::token;
use crate::board::find_cell;
use crate::platform::element::{Rect, find, root};
use crate::platform::node::{Node, el};
use crate::shell::widgets::{primary, tick_box};

/// The places of `.prompt` in `src/styles/connect-four/prompt.css`. Among equals the first is taken.
const DOCKS: [&str; 4] = ["bottom", "top", "left", "right"];
/// The favourite dock is taken unless it hides this many square pixels more than another.
const SLIGHT_COST: u64 = 600;
/// What a dialog should leave in view if it can, besides the board.
const FIGURES: [&str; 3] = [".player.red", ".player.black", ".head"];

pub fn draw(prompt: &Prompt) -> Node {
    el("dialog.prompt")
        .label(prompt.message.clone())
        .attr("aria-describedby", "aside")
        .on_close(PlayMessage::Dismiss)
        .on_confirm_key(PlayMessage::Dismiss)
        .with([
            el("p").with(prompt.token.map(token)).text(prompt.message.clone()),
            el("p.unseen").attr("id", "aside").text(prompt.aside.clone()),
            primary(text::c4_ok()).flag("autofocus", true).focused().on_press(PlayMessage::Dismiss),
        ])
        .with(
            prompt.wants_banner.map(|is_on| tick_box(text::c4_use_banner(), is_on, PlayMessage::WantBanner)),
        )
}

/// Trying every dock lays the page out several times, so it is done once for a screen and a window.
#[derive(Default)]
pub struct Docking {
    screen: String,
    window: Rect,
}

impl Docking {
    pub fn follow(&mut self, play: &Play, screen: String) {
        let window = root().rect();
        if screen != self.screen || window != self.window {
            *self = Self { screen, window };
            dock(play, window);
        }
    }

    pub fn end(&mut self) {
        if !std::mem::take(self).screen.is_empty() {
            root().attr("data-dock", "");
        }
    }
}

/// Leaves the last token and the winning line in view at all costs, and the rest as far as it can.
fn dock(play: &Play, window: Rect) {
    let (Some(dialog), Some(board)) = (find("dialog.prompt"), find(".frame")) else { return };
    let (game, board) = (play.table.session.game(), board.rect());
    // The players' cards line up with the board's room, which can be wider than the board.
    let room = find(".board").map_or(board, |room| room.rect());
    dialog.style("--board-left", &format!("{}px", room.left as i32));
    dialog.style("--board-right", &format!("{}px", (room.left + room.width) as i32));
    let vital = game.winning_cells().into_iter().chain(last_cell(play.table.session.round()));
    let vital: Vec<Rect> = vital.filter_map(|cell| Some(find_cell(spot_of(cell))?.rect())).collect();
    let figures = FIGURES.map(|selector| find(selector).map(|figure| figure.rect()).unwrap_or_default());
    let cost = |dock: &&str| {
        let rect = dialog.attr("data-dock", dock).rect();
        let hidden = |parts: &[Rect]| parts.iter().map(|part| part.overlap(rect)).sum::<f64>();
        let outside = rect.width * rect.height - rect.overlap(window);
        ((outside + hidden(&vital)) * 1000.0 + hidden(&[board]) * 4.0 + hidden(&figures)) as u64
    };
    let subject = if play.table.session.is_over() { game.to_move().other() } else { game.to_move() };
    // It stands on the side of the player whom it speaks of, unless the window is too narrow to have sides.
    let favourite = match subject {
        _ if window.width < window.height => "bottom",
        Colour::Red => "left",
        Colour::Black => "right",
    };
    let mut best = (favourite, cost(&favourite).saturating_sub(SLIGHT_COST));
    // Each dock that is tried lays the page out again, so the search ends at the first that hides nothing.
    for dock in DOCKS.into_iter().filter(|&dock| dock != favourite) {
        if best.1 > 0 {
            best = std::cmp::min_by_key(best, (dock, cost(&dock)), |&(_, cost)| cost);
        }
    }
    dialog.attr("data-dock", best.0);
    root().attr("data-dock", best.0);
}
