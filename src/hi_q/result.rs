//! The card that ends a game.

use parlour_app::hi_q::{Ending, HiQPage, Kind, Message};
use parlour_app::session::Placing;
use parlour_app::shell::ShellMessage;
use parlour_app::text;
use parlour_records::GameId;

use super::play::{coach_buttons, standing};
use crate::platform::node::{Node, el, picture};
use crate::shell::cards::{day_card, day_step};
use crate::shell::coaching::with_best;
use crate::shell::widgets::{actions, primary};
use crate::shell::{parts, top_ten};
use crate::view::Shared;

pub fn draw(ending: Ending, page: &HiQPage, shared: Shared) -> Node {
    let game = page.play().game();
    let best = shared.cx.settings().coach.then(|| game.pegs().count());
    let placing = game.session().placing().filter(|&placing| placing != Placing::Unranked).map(Placing::text);
    let course_end = page.has_finished_course().then(text::peg_course_finished);
    let remarks: Vec<_> =
        [ending.against_record, placing, page.record_news(), course_end].into_iter().flatten().collect();
    let words = el("div")
        .with(with_best(el("p.summary"), ending.summary, best))
        .with((!remarks.is_empty()).then(|| el("p.quiet").text(text::sentences(remarks))));
    let marble = picture("img", if ending.is_perfect { "peg.svg" } else { "peg-stranded.svg" });
    parts::result(marble, ending.is_perfect, el("h2").text(ending.heading))
        .class("card finish", true)
        .with(words)
        .with(standing(game, shared))
        .with(top_ten::name_question(shared))
        .with(actions(ways_on(page)).with(coach_buttons(page.play(), shared).rewind()))
        .with(game.session().day_card().map(|card| day_card(card, shared)))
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
