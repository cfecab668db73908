use parlour_app::shell::ShellMessage;
use parlour_app::{Text, text};
use parlour_records::GameId;

use super::icon::Icon;
use super::players;
use super::widgets::icon_button;
use crate::platform::node::{Node, el, picture};
use crate::view::Shared;

/// The home page has no links here, since it is made of them.
pub fn draw(shared: Shared) -> Node {
    let settings = icon_button(Icon::Settings, text::settings()).on_press(ShellMessage::ShowSettings);
    let (start, settings) = match shared.shell.game {
        None => (vec![your_games(), players::opener("button.playing", shared)], settings),
        Some(game) if shared.cx.has_several_players() => {
            let playing = shared.cx.playing();
            let settings =
                settings.attr("aria-description", text::players_button(playing.shown_name()).to_string());
            (vec![links(game)], settings.with(players::portrait(playing.picture)))
        }
        Some(game) => (vec![links(game)], settings),
    };
    el("header.masthead").with(start).with([
        icon_button(Icon::Share, text::share()).on_press(ShellMessage::ShowShare),
        icon_button(Icon::Help, text::help()).on_press(ShellMessage::ShowHelp),
        settings,
    ])
}

fn your_games() -> Node {
    let contents = [Icon::Boards.draw(), el("span").text(text::your_games())];
    el("button.your-games").attr("type", "button").with(contents).on_press(ShellMessage::ShowGames)
}

fn links(current: GameId) -> Node {
    let home = link("index", "home", text::parlour_title()).class("brand", true);
    let games = GameId::ALL.map(|game| {
        let link = link(game.slug(), game.slug(), text::game_title(game));
        if game == current { link.attr("aria-current", "page") } else { link }
    });
    el("nav").label(text::games_navigation()).with(home).with(games)
}

fn link(page: &str, icon: &str, title: Text) -> Node {
    let link = el("a").attr("href", format!("{page}.html")).attr("title", title.to_string());
    link.with([picture("img", &format!("nav/{icon}.svg")), el("span").text(title)])
}
