//! The list of every game that has a move.

use parlour_app::games::GameSummary;
use parlour_app::shell::ShellMessage;
use parlour_app::text;
use parlour_app::your_games::{GameList, GameListMessage, ListedGame};
use parlour_records::GameId;

use super::dialog::{foot, sheet};
use super::icon::Icon;
use super::parts::PickerOption;
use super::widgets::{actions, button, choice, icon_button, tag, tick_box};
use crate::board::thumbnails;
use crate::platform::node::{Node, el, picture};
use crate::view::Shared;

pub fn draw(list: &GameList, above: Option<Node>, shared: Shared) -> Node {
    let is_home = shared.shell.game.is_none();
    let contents = if is_home && !shared.cx.device().shares_storage {
        lists_elsewhere()
    } else {
        let more = list
            .has_more
            .then(|| button(text::your_games_more()).on_press(message(GameListMessage::ShowMore)));
        let rows =
            list.games.iter().enumerate().map(|(index, game)| row(game, index == list.first_added_index()));
        let games = el("ul.picker.rows.stored-games").label(text::your_games()).with(rows);
        [filters(list, is_home), games].into_iter().chain(nothing_found(list)).chain(more).collect()
    };
    let undo = list.last_removed(shared.cx).map(|removed| {
        let undo = button(text::stored_undo_removal()).attr("id", GameList::UNDO_ID);
        el("div.aside-card").with([
            el("p").text(text::stored_removed(removed.title)),
            undo.on_press(message(GameListMessage::UndoRemoval)),
        ])
    });
    sheet(text::your_games(), above.into_iter().chain(contents), ShellMessage::CloseDialog)
        .class("wide tall", true)
        .with(undo.map(foot))
}

fn message(message: GameListMessage) -> ShellMessage {
    ShellMessage::Games(message)
}

/// For a browser in which this page cannot see what the games' pages store.
fn lists_elsewhere() -> Vec<Node> {
    let link =
        |game: GameId| el("a.button").attr("href", GameList::address(game)).text(text::game_title(game));
    vec![el("p").text(text::your_games_elsewhere()), actions(GameId::ALL.map(link))]
}

fn filters(list: &GameList, is_home: bool) -> Node {
    let games = GameId::ALL.map(|game| (Some(game), text::game_title(game)));
    let options = std::iter::once((None, text::your_games_all())).chain(games);
    let narrow = |game| message(GameListMessage::Narrow(game));
    let only_unfinished = |is_on| message(GameListMessage::OnlyUnfinished(is_on));
    el("div.game-filters")
        .with(is_home.then(|| choice(text::your_games_which(), options, list.filter.game, narrow)))
        .with(tick_box(text::your_games_only_unfinished(), list.filter.only_unfinished, only_unfinished))
}

fn nothing_found(list: &GameList) -> Option<Node> {
    let words =
        if list.filter.only_unfinished { text::your_games_none_unfinished } else { text::your_games_none };
    let games = GameId::ALL.into_iter().filter(|&game| list.filter.game.is_none_or(|shown| shown == game));
    let emblems = el("div").with(games.map(|game| picture("img", &format!("nav/{}.svg", game.slug()))));
    list.games.is_empty().then(|| el("div.no-games").with([emblems, el("p").text(words())]))
}

fn row(listed: &ListedGame, is_first_added: bool) -> Node {
    let GameSummary { id, game, title, details, result, is_over, address } = listed.summary.clone();
    // Only the picture shows which game it is, so the name for screen readers says so in words.
    let name = text::commas([title.clone(), text::game_title(game), result.clone()]);
    let remove = icon_button(
        Icon::Remove,
        text::StoredRemove { title: title.clone(), details: details.clone() }.text(),
    );
    let option = PickerOption {
        picture: listed.thumbnail().map_or_else(|| el("span.thumb"), thumbnails::of),
        name: title,
        about: details,
        tag: Some(tag(result).class("gold", !is_over)),
    };
    let option = match address {
        Some(address) => option.link(address).label(name),
        None => option.plain(),
    };
    let item = el("li").key(id.clone());
    let item =
        if is_first_added { item.attr("id", GameList::FIRST_ADDED_ID).attr("tabindex", "-1") } else { item };
    item.with([option, remove.on_press(message(GameListMessage::Remove(id)))])
}
