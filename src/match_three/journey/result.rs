//! A level's result: its stars or what was missing, and the ways on.

use parlour_app::match_three::Piece;
use parlour_app::match_three::journey::{JourneyMessage, LevelResult, words};
use parlour_app::shell::ShellMessage;
use parlour_app::{Pace, Text, text};
use parlour_records::GameId;

use super::card::way_back;
use super::goals;
use crate::match_three::pictures::Picture;
use crate::platform::element::find;
use crate::platform::node::{Node, el};
use crate::platform::tween::Tween;
use crate::shell::cards::day_card;
use crate::shell::parts;
use crate::shell::widgets::{button, figure, primary, stat, tag};
use crate::view::Shared;

pub fn draw(result: &LevelResult, shared: Shared) -> Vec<Node> {
    let (session, is_won) = (result.session(), result.is_won());
    let missing = session.game().goals().into_iter().find(|goal| goal.left > 0);
    let trophy = match result.stars() > 0 {
        true => parts::stars(result.stars_shown).label(text::stars_earned(result.stars())),
        false => missing.map_or(Picture::Piece(Piece::Prism), |goal| goals::picture(goal.target)).draw(),
    };
    let figures = el("div.figures").with([
        figure(text::match_three_score_label(), stat("score", Text::of(session.game().score()))),
        figure(text::journey_swaps_label(), stat("swaps", Text::of(session.game().swaps_left()))),
    ]);
    let card = parts::result(trophy, is_won, el("h1").text(result.headline()))
        .class("card", true)
        .with([el("p").text(result.summary()), figures])
        .with(words::standing_label(session, shared.cx).map(tag))
        .with(session.day_card().map(|day| day_card(day, shared)));
    let level = el("p.lead.caption").text(words::title(result.setup()));
    vec![parts::screen(text::match_three_result()).with([level, card]), parts::footer(ways_on(result))]
}

fn ways_on(result: &LevelResult) -> Vec<Node> {
    let is_on_map = words::level_number(result.setup()).is_some();
    let again = button(text::journey_try_again()).on_press(JourneyMessage::TryAgain);
    if result.is_won() {
        return match result.next_level() {
            Some(next) => vec![
                primary(text::journey_next_level()).on_press(JourneyMessage::OpenLevel(next)),
                again,
                way_back(true),
            ],
            None if result.session().leads_to_today() => vec![
                primary(text::match_three_play_today()).on_press(ShellMessage::OpenToday(GameId::MatchThree)),
                again,
                way_back(false),
            ],
            None => vec![way_back(is_on_map).class("primary", true), again],
        };
    }
    let other_deal =
        is_on_map.then(|| button(text::journey_other_deal()).on_press(JourneyMessage::TryAnotherDeal));
    let show_me =
        result.offers_show_me.then(|| button(text::journey_show_me()).on_press(JourneyMessage::ShowMe));
    [Some(again.class("primary", true)), other_deal, show_me, Some(way_back(is_on_map))]
        .into_iter()
        .flatten()
        .collect()
}

pub fn pop_star(pace: Pace) {
    if let Some(stars) = find(".trophy .stars") {
        Tween::new(pace, pace.glide).track("scale", &["1", "1.18", "1"]).play(&stars);
    }
}
