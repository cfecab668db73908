//! The three games of one date, and their results to send.

use parlour_app::home::{DayGame, DayGames, DayState};
use parlour_app::shell::ShellMessage;
use parlour_app::{Text, text};
use parlour_core::Date;

use super::thumbnail::thumbnail;
use crate::platform::node::{Node, svg};
use crate::shell::cards;
use crate::shell::icon::Icon;
use crate::shell::parts::{PickerOption, rows};
use crate::shell::widgets::{button, tag};
use crate::view::Shared;

pub fn list(games: &DayGames, today: Date) -> Node {
    rows(games.games.iter().map(|game| match games.date == today {
        // The date may have changed since this was drawn.
        true => link(game).on_follow(ShellMessage::OpenToday(game.game)),
        false => link(game),
    }))
}

fn link(day_game: &DayGame) -> Node {
    let (title, challenge) = (text::game_title(day_game.game), day_game.challenge.clone());
    let state = match &day_game.state {
        DayState::Open => None,
        DayState::Lost => Some(text::day_lost()),
        DayState::Begun => Some(text::home_day_begun()),
        DayState::Finished(day) => Some(if day.is_late { text::home_day_late() } else { text::day_done() }),
    };
    // A result says what the challenge was.
    let (heading, about) = match &day_game.state {
        DayState::Finished(day) => (title.clone(), day.result.clone()),
        DayState::Open | DayState::Begun | DayState::Lost => (challenge.clone(), title.clone()),
    };
    let is_done = matches!(&day_game.state, DayState::Finished(day) if !day.is_late);
    let option = PickerOption {
        picture: day_game.board.as_ref().map_or_else(|| svg("svg.thumb.empty"), thumbnail),
        name: heading,
        about,
        tag: state.clone().map(|state| tag(state).class("gold", is_done)),
    };
    let name = text::commas([challenge, title].into_iter().chain(state));
    option.link(day_game.address.clone()).key(day_game.game.slug()).label(name)
}

/// There is none until one of the games has been finished.
pub fn copy_button(games: &DayGames, shared: Shared) -> Option<Node> {
    let to_share = games.to_share.as_ref()?.to_string();
    let is_copied = shared.shell.clipboard.outcome(&to_share) == Some(true);
    let (icon, label) =
        if is_copied { (Icon::Tick, text::copied()) } else { (Icon::Share, text::copy_result()) };
    Some(
        button(Text::default())
            .key("copy")
            .with(icon.draw())
            .text(label)
            .on_press(ShellMessage::Copy(to_share)),
    )
}

/// The results for the player to copy, if the browser has refused to.
pub fn uncopied(games: &DayGames, shared: Shared) -> Option<Node> {
    cards::uncopied(&games.to_share.as_ref()?.to_string(), shared)
}
