//! A puzzle, an old mistake, a drill or a step of a lesson, on the board.

use parlour_app::connect_four::GameRound;
use parlour_app::connect_four::board::{BoardControl, Marks};
use parlour_app::connect_four::training::{
    Choice, Exercise, ExerciseContent, NEXT_ID, Training, TrainingMessage,
};
use parlour_app::{Text, text};
use parlour_core::connect_four::{Colour, DrillSide};
use parlour_records::DrillProgress;

use super::{board, review};
use crate::platform::node::{Node, el};
use crate::shell::icon::Icon;
use crate::shell::parts::meter;
use crate::shell::widgets::{actions, button, figure, primary, scroller, stat, tag, tool};

pub fn draw(training: &Training, exercise: &Exercise) -> Node {
    let table = &exercise.table;
    let next = || {
        primary(training.next_label(exercise)).key("next").attr("id", NEXT_ID).on_press(TrainingMessage::Next)
    };
    let try_again = || primary(text::c4_try_once_more()).on_press(TrainingMessage::TryAgain);
    let waits = exercise.is_solved() || exercise.is_introducing();
    let main = waits.then(next).or_else(|| table.is_refuted().then(try_again));
    // After a set the main button leads on along the road, but the drills have no end.
    let more = match (&exercise.source, exercise.milestone) {
        (ExerciseContent::Pattern { name, .. }, Some(_)) => {
            Some(button(text::c4_next_drill()).on_press(TrainingMessage::AnotherDrill(name.side)))
        }
        _ => None,
    };
    let has_threats = exercise.shows_threats() && !exercise.shown().game().threats().is_empty();
    let card = el("div.card.stack.teacher")
        .with([el("h2").text(exercise.heading()), el("p.words").with(el("span").text(exercise.words()))])
        .with(main.map(|main| actions([main]).with(more)))
        .with(has_threats.then(review::legend));
    let is_busy = exercise.is_busy() || training.is_preparing();
    let hint = tool(Icon::Hint, table.hint_label()).enabled(!waits).on_press(TrainingMessage::Hint);
    stage(
        el("div.hud").with(standing(exercise)),
        board::draw(&table.board, exercise.shown(), &exercise.marks(), is_busy),
        card,
        own_tool(exercise).into_iter().chain([hint]).collect(),
    )
}

/// An empty board, until the lessons have loaded or the worker has made the drill.
pub fn draw_preparing() -> Node {
    let board = board::draw(&BoardControl::default(), &GameRound::new(Colour::Red), &Marks::default(), true);
    let card = el("div.card.stack.teacher").with(el("p.words").text(text::c4_preparing()));
    stage(el("div.hud"), board, card, Vec::new())
}

fn stage(hud: Node, board: Node, card: Node, tools: Vec<Node>) -> Node {
    let back = tool(Icon::Back, text::back()).on_press(TrainingMessage::Open(Choice::Menu));
    el("div.stage.teaching.brief").key("drill").with([
        el("h1.unseen").text(text::connect_four_title()),
        hud,
        board,
        scroller("div.side", text::c4_remarks()).with(card),
        el("div.tools").with(back).with(tools),
    ])
}

/// A lesson's demonstration again, or a drill's other side.
fn own_tool(exercise: &Exercise) -> Option<Node> {
    match &exercise.source {
        ExerciseContent::Lesson { .. } => {
            let example = tool(Icon::Play, text::c4_lesson_show_again());
            Some(example.enabled(!exercise.is_solved()).on_press(TrainingMessage::Demonstrate))
        }
        ExerciseContent::Pattern { name, .. } => {
            let side = name.side.other();
            let label = if side == DrillSide::Attack {
                text::c4_drill_to_attack()
            } else {
                text::c4_drill_to_defend()
            };
            Some(tool(Icon::Redo, label).on_press(TrainingMessage::AnotherDrill(side)))
        }
        _ => None,
    }
}

/// The rating and what this puzzle did to it, or how far the lesson or the set has come.
fn standing(exercise: &Exercise) -> Node {
    match &exercise.source {
        &ExerciseContent::Rated { rating_before, rating, .. } => {
            let change = match rating.abs_diff(rating_before) {
                0 => None,
                points if rating > rating_before => {
                    Some(tag(text::c4_rating_gain(points)).class("gold", true))
                }
                points => Some(tag(text::c4_rating_loss(points))),
            };
            el("div.head").with(figure(text::c4_rating(), stat("rating", Text::of(rating)))).with(change)
        }
        ExerciseContent::Lesson { lesson, step_index } => {
            let done = step_index + usize::from(exercise.is_solved());
            progress(text::c4_lesson_progress(), done, lesson.steps.len())
        }
        &ExerciseContent::Pattern { solved, .. } => {
            progress(text::c4_drills_progress(), solved, DrillProgress::SET)
        }
        ExerciseContent::Linked(_) => el("div.head").with(tag(text::c4_puzzle())),
        ExerciseContent::Mistake(_) => el("div.head").with(tag(text::c4_own_mistakes())),
    }
}

fn progress(label: Text, done: usize, total: usize) -> Node {
    let colour =
        el("p.own-colour").with([board::token(Colour::Red), el("span").text(text::c4_you_are_red())]);
    let count = figure(label.clone(), stat("steps", Text::of(format!("{done} / {total}"))));
    el("div.stack").with([
        el("div.head").with([colour, count.class("trimming", true)]),
        meter(label, done as u32, total as u32),
    ])
}
