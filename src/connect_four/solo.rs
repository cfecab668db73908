//! The menu for a player alone.

use parlour_app::connect_four::Message;
use parlour_app::connect_four::solo::{LEVELS, PLAYER, PUZZLE_LENGTHS, SoloMenu, SoloMessage};
use parlour_app::connect_four::words::top_ten_subtitle;
use parlour_app::shell::ShellMessage;
use parlour_app::text;
use parlour_records::GameId;

use crate::platform::node::{Node, el};
use crate::shell::top_ten;
use crate::shell::widgets::{actions, button, choice, primary};
use crate::view::Shared;

pub fn draw(menu: &SoloMenu, shared: Shared) -> Node {
    let puzzles =
        PUZZLE_LENGTHS.map(|moves| button(text::c4_win_in(moves)).on_press(SoloMessage::StartPuzzle(moves)));
    let summary = el("div.summary").with([
        el("h1").text(text::c4_against_computer()),
        form(menu),
        el("h2").text(text::c4_puzzles()),
        actions(puzzles).with(todays_puzzle()),
    ]);
    el("div.card.results.solo").with(summary).with(top_ten::table(top_ten_subtitle(menu.top_ten()), shared))
}

fn form(menu: &SoloMenu) -> Node {
    let levels = LEVELS.map(|level| (level, text::computer_level(u32::from(level))));
    let starters = [(PLAYER, text::c4_you()), (PLAYER.other(), text::c4_computer())];
    el("form.stack").on_submit(SoloMessage::Start).with([
        choice(text::c4_level(), levels, menu.level, SoloMessage::ChooseLevel),
        el("p.quiet.character")
            .attr("aria-live", "polite")
            .text(text::c4_level_character(u32::from(menu.level))),
        choice(text::c4_who_starts(), starters, menu.first, SoloMessage::ChooseFirst),
        actions([
            primary(text::c4_start()).attr("type", "submit").focused(),
            button(text::c4_two_players()).on_press(Message::NewGame),
        ]),
    ])
}

fn todays_puzzle() -> Node {
    button(text::c4_todays_puzzle()).on_press(ShellMessage::OpenToday(GameId::ConnectFour))
}
