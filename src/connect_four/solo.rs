//! The menu of the computer's five opponents.

use parlour_app::connect_four::Message;
use parlour_app::connect_four::solo::{LEVELS, PLAYER, SoloMenu, SoloMessage};
use parlour_app::connect_four::words::top_ten_subtitle;
use parlour_app::text;

use super::game_screen::face;
use crate::platform::node::{Node, el};
use crate::shell::dialog::sheet;
use crate::shell::parts::{PickerOption, footer, screen, title};
use crate::shell::top_ten;
use crate::shell::widgets::{button, choice, primary, tag};
use crate::view::Shared;

const FORM_ID: &str = "opponent";

pub fn draw(menu: &SoloMenu) -> Node {
    let opponents = el("div.picker.opponents")
        .attr("role", "radiogroup")
        .label(text::c4_level())
        .with(LEVELS.map(|level| opponent(menu, level)));
    let starters = [(PLAYER, text::c4_you()), (PLAYER.other(), text::c4_computer())];
    let form = el("form.stack").attr("id", FORM_ID).on_submit(SoloMessage::Start).with([
        opponents,
        el("div.narrow").with(choice(text::c4_who_starts(), starters, menu.first, SoloMessage::ChooseFirst)),
    ]);
    screen(text::c4_play_computer()).class("wide", true).with([title(text::c4_choose_opponent(), None), form])
}

fn opponent(menu: &SoloMenu, level: u8) -> Node {
    const RECORD_IDS: [&str; 5] = ["record-1", "record-2", "record-3", "record-4", "record-5"];
    let index = usize::from(level) - 1;
    let suggestion =
        (menu.suggested_level() == Some(level)).then(|| tag(text::c4_try_next()).class("gold", true));
    let record = el("span.record").attr("id", RECORD_IDS[index]).text(menu.records[index].words()).space();
    let input = el("input")
        .attr("name", "level")
        .attr("aria-describedby", RECORD_IDS[index])
        .checked(level == menu.level)
        .on_toggle(move |_| SoloMessage::ChooseLevel(level));
    let option = PickerOption {
        picture: face(level),
        name: text::computer_level(u32::from(level)),
        about: text::c4_level_character(u32::from(level)),
        tag: Some(record.with(suggestion)),
    };
    option.radio(input)
}

pub fn buttons() -> Node {
    footer([
        button(text::back()).on_press(Message::NewGame),
        primary(text::c4_start()).class("large", true).attr("type", "submit").attr("form", FORM_ID).focused(),
        button(text::top_ten()).on_press(SoloMessage::ShowTopTen(true)),
    ])
}

pub fn dialog(menu: &SoloMenu, shared: Shared) -> Option<Node> {
    let table = top_ten::table(top_ten_subtitle(menu.top_ten()?), shared);
    Some(sheet(text::computer_level(u32::from(menu.level)), table, SoloMessage::ShowTopTen(false)))
}
