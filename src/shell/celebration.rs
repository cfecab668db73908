//! The confetti that is thrown over a page after a win.

use parlour_app::Celebration;

use super::parts::in_turn;
use crate::platform::element::by_id;
use crate::platform::mailbox::{Timeout, timeout};
use crate::platform::node::{Node, el};

const CELEBRATION_ID: &str = "celebration";
const CELEBRATION_MS: u32 = 2200;
const CROWN_MS: u32 = 4400;
/// How many pieces of confetti are thrown at once.
const HANDFUL: u32 = 12;

/// The layer that [`celebrate`] fills. Any press empties it.
pub(super) fn layer() -> Node {
    el("div").attr("id", CELEBRATION_ID).attr("aria-hidden", "true").flag("data-skipped-by-press", true)
}

/// Throws confetti over the page and removes it again, unless the timers are dropped first.
pub fn celebrate(size: Celebration) -> [Timeout; 2] {
    let clear = || drop(by_id(CELEBRATION_ID).map(|layer| layer.clear()));
    // It waits for a task of its own, since the one that asks for it has just stored and drawn a result.
    [
        timeout(0, Box::new(move || throw(size))),
        timeout(if size == Celebration::Crown { CROWN_MS } else { CELEBRATION_MS }, Box::new(clear)),
    ]
}

fn throw(size: Celebration) {
    let handfuls = match size {
        Celebration::Small => 2,
        Celebration::Win => 4,
        Celebration::Perfect => 6,
        Celebration::Crown => 14,
    };
    let piece = |index: u32| el("i").style("--index", index.to_string());
    let handful = |turn: u32| {
        let pieces = (0..HANDFUL).map(|index| piece(turn * HANDFUL + index));
        in_turn(el("div"), turn).with(pieces)
    };
    let pieces = (0..handfuls).map(handful);
    let Some(layer) = by_id(CELEBRATION_ID) else { return };
    layer.append(
        el("div.celebration")
            .class("perfect", size == Celebration::Perfect)
            .class("crown", size == Celebration::Crown)
            .with(pieces),
        1,
    );
}
