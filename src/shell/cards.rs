//! Small cards that several pages show.

use parlour_app::days::DayCard;
use parlour_app::shell::{Clipboard, ShellMessage};
use parlour_app::text;

use super::widgets::{actions, button, text_input};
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

/// The way back to the game that was played before this screen, and on to all the others.
pub fn last_game(shared: Shared) -> Option<Node> {
    let game = shared.shell.last_game.as_ref()?;
    let title = el("p").with(el("b").text(game.title.clone())).space();
    Some(el("div.aside-card.last-game").with([
        title.with(el("span.quiet").text(game.details.clone())),
        actions(back_to_last_game(shared)).with(your_games().class("plain", true)),
    ]))
}

pub fn back_to_last_game(shared: Shared) -> Option<Node> {
    let game = shared.shell.last_game.as_ref()?;
    Some(button(text::back_to_last_game()).on_press(ShellMessage::Resume(game.id.clone())))
}

pub fn your_games() -> Node {
    button(text::your_games()).on_press(ShellMessage::ShowGames)
}
