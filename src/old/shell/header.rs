use parlour_records::GameId;

use super::app::Chore;
use super::icon::Icon;
use super::widgets::icon_button;
use crate::old::platform::dom::{El, el, picture};
use crate::old::platform::events::Wires;

pub(super) fn build(current: Option<GameId>, wires: &mut Wires<Chore>) -> El {
    let link = |game: Option<GameId>, file| {
        let (page, title) = game.map_or(("index", "Parlour"), |game| (game.slug(), game.title()));
        let link = el("a").attr("href", &format!("{page}.html")).attr("title", title);
        if game == current {
            link.attr("aria-current", "page");
        }
        link.class("brand", game.is_none()).with(&[picture("img", file), el("span").text(title)])
    };
    let pages = el("nav").attr("aria-label", "Games").with(&[
        link(None, "icon.svg"),
        link(Some(GameId::ConnectFour), "red-circle.png"),
        link(Some(GameId::MatchThree), "tiles/blue.svg"),
        link(Some(GameId::HiQ), "peg.svg"),
    ]);
    let share = if current.is_some() { "Copy link" } else { "Open a code" };
    el("header.masthead").with(&[
        pages,
        wires.press(icon_button(Icon::Link, share), Chore::ShowShare),
        wires.press(icon_button(Icon::Help, "Help"), Chore::ShowHelp),
        wires.press(icon_button(Icon::Settings, "Settings"), Chore::ShowSettings),
    ])
}
