//! Small cards that several pages show.

use parlour_app::shell::{Clipboard, DayCard, ShellMessage, UnfinishedGame};
use parlour_app::text;

use super::widgets::{button, text_input};
use crate::platform::node::{Node, el};
use crate::view::Shared;

/// A day's result with its streak, and a button that copies them.
pub fn day_card(card: &DayCard, shared: Shared) -> Node {
    let to_share = card.to_share.to_string();
    let outcome = shared.shell.clipboard.outcome(&to_share);
    let fallback = (outcome == Some(false)).then(|| {
        text_input(&to_share)
            .attr("id", Clipboard::FALLBACK_ID)
            .flag("readonly", true)
            .label(text::result_to_copy())
    });
    let copy = button(if outcome == Some(true) { text::copied() } else { text::copy_result() }).key("copy");
    let result =
        el("p").with(el("b").text(card.result.clone())).space().with(el("span").text(card.remark.clone()));
    el("div.aside-card").with([result, copy.on_press(ShellMessage::Copy(to_share))]).with(fallback)
}

/// The way back to a game that was left unfinished.
pub fn unfinished_game(game: &UnfinishedGame) -> Node {
    let title = el("p").with(el("b").text(game.title.clone())).space();
    el("div.aside-card").key(game.id.clone()).with([
        title.with(el("span.quiet").text(game.details.clone())),
        button(text::bring_back()).on_press(ShellMessage::Resume(game.id.clone())),
    ])
}
