//! `index.html`: what is waiting for the player, today's games and those of past days, and the three games.

mod calendar;
mod day_games;
mod thumbnail;
mod today;

use parlour_app::connect_four::friend::Tag;
use parlour_app::home::{GameCard, Home, Message, Waiting, WaitingGame};
use parlour_app::text;
use parlour_records::GameId;

use crate::board::thumbnails;
use crate::platform::node::{Node, el, picture};
use crate::shell::parts::{PickerOption, rows, screen, title};
use crate::shell::widgets::{button, tag};
use crate::view::{Shared, View};

#[derive(Default)]
pub struct HomeView;

impl View for HomeView {
    type Page = Home;

    fn draw(&self, home: &Home, shared: Shared) -> impl IntoIterator<Item = Node> {
        let games = el("ul.games").label(text::home_games()).with(home.games.iter().map(game_card));
        let today = shared.cx.today().map(|today| today::draw(home, today, shared));
        let screen = screen(text::parlour_title()).class("home", true);
        if home.is_returning() {
            let title = title(text::parlour_title(), None);
            screen.class("returning", true).with(title).with(waiting(&home.waiting)).with(today).with(games)
        } else {
            let title = title(text::parlour_title(), Some(text::home_lead())).class("hero", true);
            screen.with([title, games]).with(today)
        }
    }

    fn dialog(&self, home: &Home, shared: Shared) -> Option<Node> {
        Some(calendar::draw(home, home.calendar?, shared))
    }
}

fn game_card(&GameCard { game, is_underway }: &GameCard) -> Node {
    let pitch = match game {
        GameId::ConnectFour => text::home_pitch_connect_four(),
        GameId::MatchThree => text::home_pitch_match_three(),
        GameId::HiQ => text::home_pitch_hi_q(),
    };
    let (slug, title) = (game.slug(), text::game_title(game));
    let (verb, name) = match is_underway {
        true => (text::home_continue(), text::home_continue_game(title.clone())),
        false => (text::home_play(), text::home_play_game(title.clone())),
    };
    el("li.card.game").class(slug, true).with([
        picture("img", &format!("cover-{slug}.svg")),
        el("div").with([el("h2").text(title), el("p").text(pitch)]),
        el("a.button.primary").attr("href", format!("{slug}.html")).label(name).text(verb),
    ])
}

fn waiting(waiting: &Waiting) -> Option<Node> {
    if waiting.is_empty() {
        return None;
    }
    let more = (waiting.hidden_count() > 0).then(|| {
        button(text::home_show_more(waiting.hidden_count()))
            .class("plain", true)
            .on_press(Message::ShowAllWaiting)
    });
    let games = waiting.shown().iter().map(waiting_game).enumerate().map(|(index, link)| match index {
        Waiting::FIRST_REVEALED_INDEX => link.attr("id", Waiting::FIRST_REVEALED_ID),
        _ => link,
    });
    let header = el("header").with(el("h2").text(text::home_waiting())).with(more);
    Some(el("section.waiting.stack").with([header, rows(games)]))
}

fn waiting_game(waiting: &WaitingGame) -> Node {
    let turn = waiting.tag.as_ref().map(|tag| tag.words.clone());
    // The picture alone tells the eye which game it is.
    let name = text::commas([waiting.title.clone(), text::game_title(waiting.game)].into_iter().chain(turn));
    let cover = || picture("img.thumb", &format!("cover-{}.svg", waiting.game.slug()));
    let option = PickerOption {
        picture: waiting.board.as_ref().map_or_else(cover, thumbnails::of),
        name: waiting.title.clone(),
        about: waiting.details.clone(),
        tag: waiting.tag.clone().map(|Tag { words, is_urgent }| tag(words).class("gold", is_urgent)),
    };
    option.link(waiting.address.clone()).key(waiting.address.clone()).label(name)
}
