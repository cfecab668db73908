//! The result of a finished game.

use parlour_app::connect_four::Message;
use parlour_app::connect_four::ending::{Ending, EndingMessage};
use parlour_app::connect_four::training::TrainingMessage;
use parlour_app::connect_four::words::top_ten_subtitle;
use parlour_app::shell::ShellMessage;
use parlour_app::{Text, text};
use parlour_core::connect_four::Colour;
use parlour_records::GameId;

use super::board::{thumbnail, token};
use super::game_screen::{face, face_in};
use crate::platform::node::{Node, el};
use crate::shell::cards::{day_card, day_step};
use crate::shell::parts::{PickerOption, result, rows, screen};
use crate::shell::top_ten;
use crate::shell::widgets::{actions, button, figure, primary, stat, tag};
use crate::view::Shared;

pub fn draw(ending: &Ending, shared: Shared) -> Node {
    let complete_stage = ending.road_ahead.as_ref().and_then(|road| road.complete_stage);
    let result = result(trophy(ending), ending.is_won_here(), el("h1").text(ending.heading()))
        .with(ending.session.standing_label(shared.cx).map(tag))
        .with(
            complete_stage.map(|number| tag(text::c4_stage_complete(u32::from(number))).class("gold", true)),
        )
        .with(ending.lead().map(|lead| el("p.lead").text(lead)))
        .with(ending.has_figures().then(|| figures(ending)))
        .with(ending.session.day_card().map(|card| day_card(card, shared)))
        .with(top_ten::name_question(shared))
        .with(choices(ending))
        .with(ending.suggested_level.filter(|_| ending.road_ahead.is_none()).map(suggestion));
    // Each opponent's top 10 is in the menu of opponents.
    let list = ending.top_ten().filter(|_| ending.level().is_none());
    let scores = list.and_then(|list| top_ten::table(top_ten_subtitle(list), shared));
    screen(text::c4_result())
        .class("wide", scores.is_some())
        .with(el("div.card.split").with(result).with(scores))
}

fn trophy(ending: &Ending) -> Node {
    match (ending.winner(), ending.level()) {
        (_, Some(level)) => {
            el("div.last-board").with([face_in(level, ending.mood()), thumbnail(ending.session.game())])
        }
        (None, None) => el("div.both").with([Colour::Red, Colour::Black].map(token)),
        (Some(winner), None) => token(winner),
    }
}

fn figures(ending: &Ending) -> Node {
    el("div.figures").with([
        figure(text::time_label(), stat("time", text::duration(ending.session.elapsed_ms()))),
        figure(text::c4_moves(), stat("moves", Text::of(ending.session.round().place()))),
    ])
}

fn suggestion(level: u8) -> Node {
    let name = text::computer_level(u32::from(level));
    let option = PickerOption {
        picture: face(level),
        name: text::c4_play_level(name.clone()),
        about: text::c4_ready_for(name),
        tag: None,
    };
    rows(option.button().on_press(EndingMessage::NextOpponent))
}

fn choices(ending: &Ending) -> Node {
    let way_out = match ending.level() {
        Some(_) => button(text::c4_other_opponents()).on_press(Message::ShowSoloMenu),
        None => button(text::new_game()).on_press(Message::NewGame),
    };
    let next_game = match &ending.road_ahead {
        Some(road) => {
            primary(text::c4_road_next(road.next.name())).on_press(TrainingMessage::Take(road.next))
        }
        None if ending.session.leads_to_today() => {
            primary(text::c4_todays_puzzle()).on_press(ShellMessage::OpenToday(GameId::ConnectFour))
        }
        None => match ending.session.day_step() {
            Some(step) => day_step(step).class("primary", true),
            None => primary(ending.next_game_label()).on_press(EndingMessage::NextGame),
        },
    };
    actions([next_game, button(text::c4_review()).on_press(EndingMessage::Review)])
        .with(ending.was_puzzle().then(|| button(text::c4_training()).on_press(Message::ShowTraining)))
        .with(way_out)
}
