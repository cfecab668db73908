//! A level's result: the place that a win has added to, or the board on which it was lost, and the ways on.

use parlour_app::match_three::journey::{Advance, Chapter, JourneyMessage, LevelResult, Milestone, words};
use parlour_app::match_three::{Board, Piece};
use parlour_app::shell::ShellMessage;
use parlour_app::text;
use parlour_records::GameId;

use super::card::way_back;
use super::{goals, painting, play};
use crate::match_three::board;
use crate::match_three::pictures::Picture;
use crate::platform::node::{Node, el};
use crate::shell::cards::{day_card, day_step};
use crate::shell::parts;
use crate::shell::widgets::{actions, button, primary, tag};
use crate::view::Shared;

pub fn draw(result: &LevelResult, shared: Shared) -> Vec<Node> {
    if let Some(board) = result.lost_board() {
        return vec![lost(result, board, shared)];
    }
    if let Some(advance) = &result.advance {
        return vec![advanced(result, advance)];
    }
    let session = result.session();
    let card = summary(result)
        .with(words::standing_label(session, shared.cx).map(tag))
        .with(session.day_card().map(|day| day_card(day, shared)));
    let level = el("p.lead.caption").text(words::title(result.setup().stage()));
    vec![parts::screen(text::match_three_result()).with([level, card]), parts::footer(ways_on(result))]
}

fn summary(result: &LevelResult) -> Node {
    let trophy = match result.stars() > 0 {
        true => parts::stars(result.stars_shown).label(text::stars_earned(result.stars())),
        false => Picture::Piece(Piece::Prism).draw(),
    };
    parts::result(trophy, result.is_won(), el("h1").text(result.headline()))
        .class("card", true)
        .with(el("p").text(result.summary()))
}

fn advanced(result: &LevelResult, advance: &Advance) -> Node {
    let framed = |(turn, chapter): (u32, &Chapter)| {
        painting::place(chapter, chapter.built()).style("--turn", turn.to_string())
    };
    let (kind, picture) = match &advance.milestone {
        Milestone::Level => ("level", painting::after_win(advance)),
        Milestone::Chapter => {
            ("chapter", painting::after_win(advance).with(el("p.ribbon").text(advance.chapter.name())))
        }
        Milestone::Journey(chapters) => ("journey", el("div.gallery").with((0..).zip(chapters).map(framed))),
    };
    let is_new = advance.new_thing.is_some();
    let news = (is_new || matches!(advance.milestone, Milestone::Level)).then(|| {
        el(if is_new { "p.built" } else { "p.quiet" }).class("shown", advance.is_shown).text(advance.news())
    });
    let card = summary(result).with(news).with(advance.farewell().map(|words| el("p.farewell").text(words)));
    el("div.tour.won").attr("data-closes", kind).with([
        card,
        el("div.easel").with(picture),
        actions(ways_on(result)),
    ])
}

fn lost(result: &LevelResult, board: Board, shared: Shared) -> Node {
    let heading = el("h1").attr("tabindex", "-1").focused().text(result.headline());
    let title = el("div.title").with([heading, el("p.trimming").text(result.summary())]);
    let goals =
        goals::draw(&result.session().game().goals(), false).map(|goals| el("div.panel.aims").with(goals));
    play::stage(&board).key("lost").class("lost", true).with([
        el("div.hud").with(title).with(goals),
        el("div.board").with(board::frame(board, &result.selection, false, None, None)),
        board::side(None, words::standing_label(result.session(), shared.cx)),
        el("div.tools").with(ways_on(result)),
    ])
}

/// After a chapter, the map shows the next place before any of its levels.
fn way_onward(advance: &Advance, next_level: u32) -> Node {
    let next_chapter = JourneyMessage::ShowChapter(Chapter::of_level(next_level));
    match advance.milestone {
        Milestone::Level => {
            primary(text::journey_next_level()).on_press(JourneyMessage::OpenLevel(next_level))
        }
        Milestone::Chapter => primary(text::journey_next_chapter()).on_press(next_chapter),
        Milestone::Journey(_) => primary(text::journey_keep_going()).on_press(next_chapter),
    }
}

fn ways_on(result: &LevelResult) -> Vec<Node> {
    let is_on_map = words::level_number(result.setup()).is_some();
    let again = button(text::journey_try_again()).on_press(JourneyMessage::TryAgain);
    let onward = result.session().day_step().map(day_step);
    if result.is_won() {
        return match result.advance.as_ref().zip(result.next_level()) {
            Some((advance, next)) => vec![way_onward(advance, next), again, way_back(true)],
            None if result.session().leads_to_today() => vec![
                primary(text::match_three_play_today()).on_press(ShellMessage::OpenToday(GameId::MatchThree)),
                again,
                way_back(false),
            ],
            None => match onward {
                Some(onward) => vec![onward.class("primary", true), again, way_back(is_on_map)],
                None => vec![way_back(is_on_map).class("primary", true), again],
            },
        };
    }
    let other_deal =
        is_on_map.then(|| button(text::journey_other_deal()).on_press(JourneyMessage::TryAnotherDeal));
    let show_me =
        result.offers_show_me.then(|| button(text::journey_show_me()).on_press(JourneyMessage::ShowMe));
    [Some(again.class("primary", true)), other_deal, show_me, onward, Some(way_back(is_on_map))]
        .into_iter()
        .flatten()
        .collect()
}
