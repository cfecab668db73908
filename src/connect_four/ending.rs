//! The result of a finished game.

use parlour_app::connect_four::Message;
use parlour_app::connect_four::ending::{Ending, EndingMessage};
use parlour_app::connect_four::words::top_ten_subtitle;
use parlour_app::text;

use crate::platform::node::{Node, el};
use crate::shell::cards::day_card;
use crate::shell::top_ten;
use crate::shell::widgets::{actions, button, primary};
use crate::view::Shared;

pub fn draw(ending: &Ending, shared: Shared) -> Node {
    let solo_menu = || button(text::c4_levels_and_puzzles()).on_press(Message::ShowSoloMenu);
    let choices = actions([
        primary(ending.next_game_label()).on_press(EndingMessage::NextGame),
        button(text::c4_review()).on_press(EndingMessage::Review),
    ])
    .with(ending.was_against_computer().then(solo_menu))
    .with(button(text::new_game()).on_press(Message::NewGame));
    // The focus goes to the heading, so that a second Enter on the last dialog starts nothing.
    let summary = el("div.summary")
        .with(el("h1").attr("tabindex", "-1").focused().text(ending.heading()))
        .with(el("p.quiet").text(ending.summary()))
        .with(ending.session.day_card().map(|card| day_card(card, shared)))
        .with(top_ten::name_question(shared))
        .with(choices);
    let scores = ending.top_ten().and_then(|list| top_ten::table(top_ten_subtitle(list), shared));
    el("div.card.results").with(summary).with(scores)
}
