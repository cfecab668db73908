//! Small cards that several pages show.

use parlour_app::days::{DayCard, DayStep};
use parlour_app::shell::{Clipboard, ShellMessage};
use parlour_app::{Text, text};

use super::widgets::{actions, button};
use crate::platform::node::{Node, el};
use crate::view::Shared;

/// A day's result with its streak, and a button that copies them.
pub fn day_card(card: &DayCard, shared: Shared) -> Node {
    let to_share = card.to_share.to_string();
    let is_copied = shared.shell.clipboard.outcome(&to_share) == Some(true);
    let copy = button(if is_copied { text::copied() } else { text::copy_result() }).key("copy");
    let fallback = uncopied(&to_share, shared);
    let result =
        el("p").with(el("b").text(card.result.clone())).space().with(el("span").text(card.remark.clone()));
    el("div.aside-card").with([result, copy.on_press(ShellMessage::Copy(to_share))]).with(fallback)
}

/// A result for the player to copy, if the browser has refused to.
pub fn uncopied(to_share: &str, shared: Shared) -> Option<Node> {
    (shared.shell.clipboard.outcome(to_share) == Some(false)).then(|| {
        let area = el("textarea.uncopied").attr("id", Clipboard::FALLBACK_ID).flag("readonly", true);
        area.attr("rows", "4").label(text::result_to_copy()).text(Text::of(to_share))
    })
}

/// Leads from one of today's games to the next, or to the day's result.
pub fn day_step(step: DayStep) -> Node {
    button(step.label()).on_press(ShellMessage::from(step))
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
