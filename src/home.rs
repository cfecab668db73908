//! `index.html`: the three games, and today's.

use parlour_app::home::{GameCard, Home, Today};
use parlour_app::shell::ShellMessage;
use parlour_app::text;
use parlour_records::GameId;

use crate::platform::node::{Node, el, picture};
use crate::shell::cards::day_card;
use crate::view::{Shared, View};

#[derive(Default)]
pub struct HomeView;

impl View for HomeView {
    type Page = Home;

    fn draw(&self, home: &Home, shared: Shared) -> impl IntoIterator<Item = Node> {
        let days =
            home.games.iter().filter_map(|card| Some(day_item(card.game, card.today.as_ref()?, shared)));
        let date = shared.cx.today().map(|today| el("span.quiet").text(text::short_date(today)));
        el("div.home").with([
            el("h1").text(text::parlour_title()),
            el("p.lead").text(text::home_lead()),
            el("ul.games").with(home.games.iter().map(game_card)),
            el("section.today")
                .with([el("h2").text(text::home_today()).space().with(date), el("ul.games").with(days)]),
        ])
    }
}

fn game_card(card: &GameCard) -> Node {
    let pitch = match card.game {
        GameId::ConnectFour => text::home_pitch_connect_four(),
        GameId::MatchThree => text::home_pitch_match_three(),
        GameId::HiQ => text::home_pitch_hi_q(),
    };
    let slug = card.game.slug();
    let cover = picture("img", &format!("cover-{slug}.svg")).attr("width", "480").attr("height", "320");
    let link = el("a").attr("href", format!("{slug}.html")).text(text::game_title(card.game));
    let unfinished =
        card.unfinished.as_ref().map(|game| el("p.tag").text(text::home_unfinished(game.title.clone())));
    el("li.card.game").with([cover, el("h2").with(link), el("p.quiet").text(pitch)]).with(unfinished)
}

fn day_item(game: GameId, today: &Today, shared: Shared) -> Node {
    let label = match game {
        GameId::ConnectFour => text::home_today_connect_four(),
        GameId::MatchThree => text::home_today_match_three(),
        GameId::HiQ => text::home_today_hi_q(),
    };
    let link =
        el("a").attr("href", today.address.clone()).on_follow(ShellMessage::OpenToday(game)).text(label);
    let progress = match (&today.card, today.streak) {
        (Some(card), _) => day_card(card, shared),
        (None, Some(days)) => el("p.quiet").text(text::home_streak(days)),
        (None, None) => el("p.quiet").text(text::home_streak_elsewhere()),
    };
    el("li.card.day").with([link, progress])
}
