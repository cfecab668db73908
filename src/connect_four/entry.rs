//! The first screen: one player's form, and the other ways to play.

use parlour_app::connect_four::Message;
use parlour_app::connect_four::entry::{Entry, EntryMessage, Field};
use parlour_app::connect_four::words::top_ten_subtitle;
use parlour_app::{Text, text};
use parlour_core::connect_four::Colour;
use parlour_records::List;

use super::board::{token, token_file};
use crate::platform::node::{Node, el, picture};
use crate::shell::cards::last_game;
use crate::shell::dialog::sheet;
use crate::shell::parts::{PickerOption, hero, rows, screen};
use crate::shell::top_ten;
use crate::shell::widgets::{actions, alert, button, field, primary, tag, text_input};
use crate::view::Shared;

pub fn draw(entry: &Entry, shared: Shared) -> Node {
    let (red, black) = (token_file(Some(Colour::Red)), token_file(Some(Colour::Black)));
    screen(text::connect_four_title())
        .class("wide", true)
        .with(hero(text::connect_four_title(), [black, red, red, red, red, black]))
        .with(el("div.split").with([two_at_one_screen(entry, shared), other_ways(entry)]))
        .with(last_game(shared).map(|card| card.class("narrow", true)))
}

/// With names and a top 10, or without.
fn two_at_one_screen(entry: &Entry, shared: Shared) -> Node {
    let quick =
        way("quick", text::quick_game(), text::quick_game_summary()).on_press(Message::StartQuickGame);
    group(text::c4_one_screen()).class("panel together", true).with([form(entry, shared), rows(quick)])
}

fn group(caption: Text) -> Node {
    let shown = el("p.caption").attr("aria-hidden", "true").text(caption.clone());
    el("div.way-group").attr("role", "group").label(caption).with(shown)
}

fn other_ways(entry: &Entry) -> Node {
    let your_turn = entry.is_friend_waiting.then(|| tag(text::friend_your_turn()).class("gold", true));
    let ways = el("div.picker.ways").with([
        way("perfect", text::c4_play_computer(), text::c4_play_computer_about())
            .on_press(Message::ShowSoloMenu),
        way("friend", text::friend_play(), text::friend_play_summary())
            .with(your_turn)
            .on_press(Message::ShowFriends),
        way("lessons", text::c4_training(), text::c4_training_about()).on_press(Message::ShowTraining),
    ]);
    group(text::c4_other_ways()).with(ways)
}

/// `picture_name` is that of a file in `images/connect-four/`.
fn way(picture_name: &str, name: Text, about: Text) -> Node {
    let picture = picture("img", &format!("connect-four/{picture_name}.svg"));
    PickerOption { picture, name, about, tag: None }.button()
}

pub fn dialog(entry: &Entry, shared: Shared) -> Option<Node> {
    entry.shows_top_ten.then(|| {
        let table = top_ten::table(top_ten_subtitle(List::TwoPlayer), shared);
        sheet(text::c4_two_player_scores(), table, EntryMessage::ShowTopTen(false))
    })
}

fn form(entry: &Entry, shared: Shared) -> Node {
    let colour = entry.colour;
    let heading = el("h2")
        .attr("id", "player")
        .with(token(entry.colour))
        .text(text::c4_player_number(colour))
        .with(el("span.unseen").space().text(text::c4_plays_colour(colour)));
    let name = input(entry, Field::Name, &entry.form().name)
        .focused()
        .attr("dir", "auto")
        .attr("aria-describedby", "player problem")
        .on_input(|typed| EntryMessage::Typed(Field::Name, typed));
    let (submit, other) = match entry.colour {
        Colour::Red => (text::c4_next(), button(text::top_ten()).on_press(EntryMessage::ShowTopTen(true))),
        Colour::Black => (text::c4_start(), button(text::back()).on_press(EntryMessage::Back)),
    };
    el("form.card.stack.entry").attr("aria-labelledby", "player").on_submit(EntryMessage::Submit).with([
        heading,
        field(text::c4_name(), name),
        birthday(entry, shared),
        el("div").attr("id", "problem").with(entry.fault.as_ref().map(|fault| alert(fault.cause.clone()))),
        actions([primary(submit).attr("type", "submit"), other]),
    ])
}

/// The box, what it was taken to mean, and a button for each other thing that it could mean.
fn birthday(entry: &Entry, shared: Shared) -> Node {
    let input = input(entry, Field::Birthday, &entry.form().birthday)
        .attr("aria-describedby", "echo problem")
        .on_input(|typed| EntryMessage::Typed(Field::Birthday, typed));
    let reading = entry.form().read_birthday(shared.cx);
    let (date, others) =
        reading.map_or((None, Vec::new()), |reading| (reading.date.ok(), reading.alternatives));
    let echo = el("p.echo.quiet")
        .attr("id", "echo")
        .class("understood", date.is_some())
        .text(date.map_or_else(text::c4_birthday_example, text::full_date));
    let offer = |&date| {
        button(text::c4_birthday_alternative(text::short_date(date)))
            .on_press(EntryMessage::ChooseBirthday(date))
    };
    let offers = (!others.is_empty()).then(|| actions(others.iter().map(offer)));
    el("div").with([field(text::c4_birthday(), input), echo]).with(offers)
}

fn input(entry: &Entry, field: Field, typed: &str) -> Node {
    let is_refused = entry.fault.as_ref().is_some_and(|fault| fault.field == field);
    text_input(typed).attr("id", field.id()).state("aria-invalid", is_refused)
}
