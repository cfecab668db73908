//! "Beat Perfect": a step on the board, or the crown.

use parlour_app::connect_four::board::{BoardControl, Marks};
use parlour_app::connect_four::perfect::{Attempt, BeatPerfect, NEXT_ID, PerfectMessage, STEPS, step_name};
use parlour_app::connect_four::table::Table;
use parlour_app::connect_four::{GameRound, Message, Mood};
use parlour_app::{Text, text};
use parlour_core::connect_four::{Colour, Level};
use parlour_records::PerfectStep;

use super::board;
use super::game_screen::face_in;
use crate::platform::node::{Node, el, picture};
use crate::shell::icon::Icon;
use crate::shell::parts::{badge, result, screen};
use crate::shell::widgets::{actions, button, primary, scroller, tool};

const LEVEL: u8 = Level::ALL.len() as u8;

pub fn draw(perfect: &BeatPerfect) -> Node {
    match perfect.table() {
        Some(table) if perfect.shows_crown() => crown(table),
        _ => step(perfect),
    }
}

fn step(perfect: &BeatPerfect) -> Node {
    let table = perfect.table();
    let board = match table {
        Some(table) => board::draw(&table.board, table.shown(), &table.marks(), table.is_busy()),
        None => board::draw(
            &BoardControl::default(),
            &GameRound::new(Colour::Red),
            &Marks::default(),
            !perfect.is_unavailable,
        ),
    };
    let can_hint = !perfect.is_unavailable && table.and_then(Table::can_hint) == Some(true);
    el("div.stage.teaching.brief.beating").key("perfect").with([
        el("h1.unseen").text(text::c4_perfect_title()),
        el("div.hud").with(steps(perfect)),
        board,
        scroller("div.side", text::c4_remarks()).with(card(perfect)),
        el("div.tools").with([
            tool(Icon::Back, text::back()).on_press(Message::ShowTraining),
            tool(Icon::Hint, table.map_or_else(text::hint, Table::hint_label))
                .enabled(can_hint)
                .on_press(PerfectMessage::Hint),
            tool(Icon::New, text::c4_perfect_start_again()).on_press(PerfectMessage::StartAgain),
        ]),
    ])
}

/// Nothing is locked, so every step is a button.
fn steps(perfect: &BeatPerfect) -> Node {
    let step = |(number, step): (u32, PerfectStep)| {
        let (name, is_done) = (step_name(step), perfect.runs.is_done(step));
        let button = badge("button.badge", Text::of(number), is_done)
            .attr("type", "button")
            .attr("title", name.to_string())
            .label(text::commas([
                Text::of(number),
                if is_done { text::c4_perfect_step_done(name) } else { name },
            ]))
            .on_press(PerfectMessage::Open(step));
        if step == perfect.step { button.attr("aria-current", "step") } else { button }
    };
    el("div.steps").attr("role", "group").label(text::c4_perfect_title()).with((1..).zip(STEPS).map(step))
}

fn card(perfect: &BeatPerfect) -> Node {
    let table = perfect.table();
    let main = if perfect.attempt.as_ref().is_some_and(Attempt::leads_on) {
        Some(primary(text::c4_next()).attr("id", NEXT_ID).on_press(PerfectMessage::Next))
    } else {
        let try_again = || primary(text::c4_try_once_more()).on_press(PerfectMessage::TryAgain);
        table.is_some_and(Table::is_refuted).then(try_again)
    };
    let face = face_in(LEVEL, table.map_or(Mood::Thinking, Table::mood));
    el("div.card.stack.teacher")
        .with([
            el("h2").with(face).text(step_name(perfect.step)),
            el("p.words").with(el("span").text(perfect.words())),
        ])
        .with(main.map(actions))
}

fn crown(table: &Table) -> Node {
    let heading = el("h1").text(text::c4_perfect_crowned());
    let card = result(picture("img", "connect-four/crown.svg"), true, heading).with([
        el("p.lead").text(text::c4_perfect_crowned_lead()),
        el("div.last-board").with([face_in(LEVEL, Mood::Lost), board::thumbnail(table.session.game())]),
        actions([
            primary(text::c4_finish()).on_press(Message::ShowTraining),
            button(text::c4_rematch()).on_press(PerfectMessage::StartAgain),
        ]),
    ]);
    screen(text::c4_perfect_title()).class("crowned", true).with(el("div.card").with(card))
}
