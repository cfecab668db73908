use parlour_app::shell::ShellMessage;
use parlour_app::text;
use parlour_records::GameId;

use super::icon::Icon;
use super::widgets::icon_button;
use crate::platform::node::{Node, el, picture};

pub fn draw(current: Option<GameId>) -> Node {
    let link = |(game, file): (Option<GameId>, &str)| {
        let (page, title) =
            game.map_or(("index", text::parlour_title()), |game| (game.slug(), text::game_title(game)));
        let link = el("a").attr("href", format!("{page}.html")).attr("title", title.to_string());
        let link = if game == current { link.attr("aria-current", "page") } else { link };
        link.class("brand", game.is_none()).with([picture("img", file), el("span").text(title)])
    };
    let pages = [
        (None, "icon.svg"),
        (Some(GameId::ConnectFour), "red-circle.png"),
        (Some(GameId::MatchThree), "tiles/blue.svg"),
        (Some(GameId::HiQ), "peg.svg"),
    ];
    el("header.masthead").with([
        el("nav").label(text::games_navigation()).with(pages.map(link)),
        icon_button(Icon::Link, text::share()).on_press(ShellMessage::ShowShare),
        icon_button(Icon::Help, text::help()).on_press(ShellMessage::ShowHelp),
        icon_button(Icon::Settings, text::settings()).on_press(ShellMessage::ShowSettings),
    ])
}
