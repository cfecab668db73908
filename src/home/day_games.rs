//! The three games of one date, and their results to send.

use parlour_app::home::{Board, DayGame, DayGames, DayState};
use parlour_app::shell::{Clipboard, ShellMessage};
use parlour_app::{Text, text};
use parlour_core::Date;
use parlour_core::hi_q::Hole;
use parlour_core::match_three::Place;

use crate::board::thumbnails::{self, PegHole};
use crate::platform::node::{Node, el, svg};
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
    let (about, state) = match &day_game.state {
        DayState::Open => (title.clone(), None),
        DayState::Begun => (title.clone(), Some(text::home_day_begun())),
        DayState::Finished(day) if day.is_late => (day.result.clone(), Some(text::home_day_late())),
        DayState::Finished(day) => (day.result.clone(), Some(text::day_done())),
    };
    let is_done = matches!(&day_game.state, DayState::Finished(day) if !day.is_late);
    let option = PickerOption {
        picture: day_game.board.as_ref().map_or_else(|| svg("svg.thumb.empty"), thumbnail),
        name: challenge.clone(),
        about,
        tag: state.clone().map(|state| tag(state).class("gold", is_done)),
    };
    let name = text::commas([challenge, title].into_iter().chain(state));
    option.link(day_game.address.clone()).key(day_game.game.slug()).label(name)
}

fn thumbnail(board: &Board) -> Node {
    match board {
        Board::ConnectFour(game) => thumbnails::connect_four(game),
        Board::MatchThree(game) => {
            let corner = Place::all().filter(|place| place.row() < 4 && place.column() < 4);
            let colours: Vec<_> = corner.map(|place| game.board().tile(place).colour().to_string()).collect();
            thumbnails::gems(colours.iter().map(String::as_str))
        }
        Board::HiQ(pegs) => {
            let from_middle = |index: usize| index as f64 - Hole::CENTRE.row() as f64;
            let hole = |hole: Hole| PegHole {
                across: from_middle(hole.column()),
                down: from_middle(hole.row()),
                has_peg: pegs.contains(hole),
            };
            thumbnails::pegs(&Hole::all().map(hole).collect::<Vec<_>>())
        }
    }
}

/// There is none until one of the games has been finished.
pub fn copy_button(games: &DayGames, shared: Shared) -> Option<Node> {
    let to_share = games.to_share.clone()?;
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
    let to_share =
        games.to_share.as_ref().filter(|text| shared.shell.clipboard.outcome(text) == Some(false))?;
    let area = el("textarea.uncopied").attr("id", Clipboard::FALLBACK_ID).flag("readonly", true);
    Some(area.attr("rows", "5").label(text::result_to_copy()).text(Text::of(to_share)))
}
