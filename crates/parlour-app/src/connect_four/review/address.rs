//! An analysis board has no save. Its address holds the moves, and its bookmark how many are shown.

use crate::Context;
use crate::connect_four::GameRound;

const BOOKMARK: &str = "after move ";

pub fn write(cx: &mut Context, round: &GameRound) {
    cx.set_address(&round.to_text(), Some(&format!("{BOOKMARK}{}", round.place())));
}

pub(crate) fn go_to_bookmark(cx: &Context, round: &mut GameRound) {
    let bookmark = cx.location.bookmark.as_deref();
    if let Some(move_count) = bookmark.and_then(|bookmark| bookmark.strip_prefix(BOOKMARK)?.parse().ok()) {
        round.go_to(move_count);
    }
}
