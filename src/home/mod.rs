//! `index.html`: what is waiting for the player, today's games and those of past days, and the three games.

mod calendar;
mod day_games;
mod day_result;
mod record;
mod thumbnail;
mod today;

use parlour_app::connect_four::friend::Tag;
use parlour_app::home::{DayBoardMaker, GameCard, Headway, Home, Message, Waiting, WaitingGame};
use parlour_app::text;
use parlour_extras as extras;
use parlour_records::GameId;

use crate::board::thumbnails;
use crate::platform::node::{Node, el, picture};
use crate::platform::worker::Spawner;
use crate::shell::parts::{PickerOption, meter, rows, screen, title};
use crate::shell::widgets::{button, tag};
use crate::view::{Shared, View};
use crate::{runtime, worker};

pub fn start(spawner: Spawner) {
    runtime::start::<HomeView>(spawner);
}

pub fn work() {
    worker::serve::<DayBoardMaker>();
}

#[derive(Default)]
struct HomeView;

impl View for HomeView {
    type Page = Home;

    fn draw(&self, home: &Home, shared: Shared) -> impl IntoIterator<Item = Node> {
        let cards = home
            .games
            .iter()
            .zip(&home.story.headways)
            .map(|(card, headway)| game_card(card, headway.as_ref()));
        let games = el("ul.games").label(text::home_games()).with(cards);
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

    fn above_games(&self, home: &Home) -> Option<Node> {
        home.story.record.as_ref().map(record::draw)
    }

    fn dialog(&self, home: &Home, shared: Shared) -> Option<Node> {
        match (home.calendar, shared.cx.today().filter(|_| home.shows_result)) {
            (Some(calendar), _) => Some(extras::run(|| calendar::draw(home, calendar, shared))),
            (None, Some(today)) => Some(extras::run(|| day_result::draw(home, today, shared))),
            (None, None) => None,
        }
    }
}

/// Once the button leads to the next step, the rest of the card still opens the page as it always has.
fn game_card(&GameCard { game, is_underway }: &GameCard, headway: Option<&Headway>) -> Node {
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
    let to_page = |selector| el(selector).attr("href", format!("{slug}.html")).label(name.clone());
    let (heading, button) =
        match headway.and_then(|headway| headway.next_step.clone()).filter(|_| !is_underway) {
            Some((label, address)) => (
                el("h2").with(to_page("a.whole").text(title)),
                el("a.button.primary").attr("href", address).text(label),
            ),
            None => (el("h2").text(title), to_page("a.button.primary.whole").text(verb)),
        };
    let words = headway.map_or(pitch, |headway| headway.words.clone());
    let bar =
        headway.and_then(|headway| headway.share).map(|(done, count)| meter(words.clone(), done, count));
    el("li.card.game").class(slug, true).with([
        picture("img", &format!("cover-{slug}.svg")),
        el("div").with([heading, el("p").text(words)]).with(bar),
        button,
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
    // Only the picture shows which game it is, so the name for screen readers says so in words.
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
