//! The card that ends a game.

use parlour_app::hi_q::{Ending, HiQPage, Kind, Message, Report, Section};
use parlour_app::shell::ShellMessage;
use parlour_app::{Text, text};
use parlour_records::GameId;

use super::par::{medal_picture, watch_shortest};
use super::play::{coach_buttons, standing, why};
use crate::platform::node::{Node, el, picture};
use crate::shell::cards::{day_card, day_step};
use crate::shell::coaching::with_best;
use crate::shell::widgets::{actions, button, primary};
use crate::shell::{parts, top_ten};
use crate::view::Shared;

pub fn draw(ending: Ending, page: &HiQPage, shared: Shared) -> Node {
    let (play, game, report) = (page.play(), page.play().game(), page.report());
    if report.ends_course {
        return parlour_extras::run(|| end_of_course(report));
    }
    let best = (shared.cx.settings().coach && game.jump_count() > 0).then(|| game.pegs().count());
    let against_par =
        report.against_par.map(|words| el("p.legend").with(report.medal.map(medal_picture)).text(words));
    let words = el("div")
        .with(with_best(el("p.summary"), ending.summary, best))
        .with(report.tick.map(tick))
        .with(against_par)
        .with((!report.remarks.is_empty()).then(|| el("p.quiet").text(text::sentences(report.remarks))));
    let last_peg = || picture("img", if ending.is_perfect { "peg.svg" } else { "peg-stranded.svg" });
    let learn = || button(text::peg_course_offer()).on_press(Message::ShowPicker(Section::Learn));
    let actions = actions(ways_on(page))
        .with(why(play, shared))
        .with(coach_buttons(play, shared).rewind())
        .with(report.offers_course.then(learn))
        .with(watch_shortest(page).filter(|_| ending.is_perfect && !matches!(game.kind(), Kind::Course(_))));
    parts::result(
        report.medal.map_or_else(last_peg, medal_picture),
        ending.is_perfect,
        el("h2").text(ending.heading),
    )
    .class("card finish", true)
    .with(words)
    .with(standing(game, shared))
    .with(top_ten::name_question(shared))
    .with(actions)
    .with(game.session().day_card().map(|card| day_card(card, shared)))
}

fn tick((has_tick, words): (bool, Text)) -> Node {
    el("p.legend").with(has_tick.then(|| picture("img", "tick.svg"))).text(words)
}

fn end_of_course(report: Report) -> Node {
    let buttons = [
        primary(text::peg_printed_plan()).on_press(Message::ShowPrintedPlan),
        button(text::peg_puzzles()).on_press(Message::ShowPicker(Section::Puzzles)),
    ];
    let heading = if report.is_course_complete { text::peg_course_finished() } else { text::peg_perfect() };
    parts::result(picture("img", "hi-q-rosette.svg"), true, el("h2").text(heading))
        .class("card finish graduation", true)
        .with(el("div").with(el("p.summary").text(text::peg_course_farewell())).with(report.tick.map(tick)))
        .with(actions(buttons))
}

fn ways_on(page: &HiQPage) -> Vec<Node> {
    let game = page.play().game();
    match game.session().day_step().map(day_step) {
        Some(onward) if game.offers_another_try() => vec![next_game(page), onward],
        Some(onward) => vec![onward.class("primary", true)],
        None => vec![next_game(page)],
    }
}

fn next_game(page: &HiQPage) -> Node {
    let game = page.play().game();
    if game.session().leads_to_today() && !game.offers_another_try() {
        return primary(text::peg_todays_puzzle()).on_press(ShellMessage::OpenToday(GameId::HiQ));
    }
    let (label, message) = match (page.next_puzzle(), game.kind()) {
        _ if game.offers_another_try() => (text::coach_try_again(), Message::TryAgain),
        (Some(number), _) => (text::peg_course_next(), Message::Course(number)),
        (None, Kind::Puzzle(_)) => (text::peg_another_puzzle(), Message::NewGame),
        (None, _) => (text::peg_play_again(), Message::TryAgain),
    };
    primary(label).on_press(message)
}
