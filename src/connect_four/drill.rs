//! A puzzle, an old mistake or a step of a lesson, on the board.

use parlour_app::connect_four::training::{Choice, Drill, NEXT_ID, Source, Training, TrainingMessage};
use parlour_app::{Text, text};

use super::{board, review};
use crate::platform::node::{Node, el};
use crate::shell::icon::Icon;
use crate::shell::parts::meter;
use crate::shell::widgets::{actions, figure, primary, scroller, stat, tag, tool};

pub fn draw(training: &Training, drill: &Drill) -> Node {
    let table = &drill.table;
    let next = || primary(training.next_label()).attr("id", NEXT_ID).on_press(TrainingMessage::Next);
    let try_again = || primary(text::c4_try_once_more()).on_press(TrainingMessage::TryAgain);
    let main = drill.is_solved().then(next).or_else(|| table.is_refuted().then(try_again));
    let has_threats = main.is_some() && !table.shown().game().threats().is_empty();
    let card = el("div.card.stack.teacher")
        .with([el("h2").text(drill.heading()), el("p.words").with(el("span").text(drill.words()))])
        .with(main.map(actions))
        .with(has_threats.then(review::legend));
    el("div.stage.teaching.brief").key("drill").with([
        el("h1.unseen").text(text::connect_four_title()),
        el("div.hud").with(standing(drill)),
        board::draw(&table.board, table.shown(), &drill.marks(), table.is_busy()),
        scroller("div.side", text::c4_remarks()).with(card),
        el("div.tools").with([
            tool(Icon::Back, text::back()).on_press(TrainingMessage::Open(Choice::Menu)),
            tool(Icon::Hint, drill.table.hint_label())
                .enabled(!drill.is_solved())
                .on_press(TrainingMessage::Hint),
        ]),
    ])
}

/// The rating and what this puzzle did to it, or how far the lesson has come.
fn standing(drill: &Drill) -> Node {
    match &drill.source {
        &Source::Rated { rating_before, rating, .. } => {
            let change = match rating.abs_diff(rating_before) {
                0 => None,
                points if rating > rating_before => {
                    Some(tag(text::c4_rating_gain(points)).class("gold", true))
                }
                points => Some(tag(text::c4_rating_loss(points))),
            };
            el("div.head").with(figure(text::c4_rating(), stat("rating", Text::of(rating)))).with(change)
        }
        Source::Lesson { lesson, step_index } => {
            let done = step_index + usize::from(drill.is_solved());
            let count = Text::of(format!("{done} / {}", lesson.steps.len()));
            el("div.stack").with([
                el("div.head.trimming").with(figure(text::c4_lesson_progress(), stat("steps", count))),
                meter(text::c4_lesson_progress(), done as u32, lesson.steps.len() as u32),
            ])
        }
        Source::Linked(_) => el("div.head").with(tag(text::c4_puzzle())),
        Source::Mistake(_) => el("div.head").with(tag(text::c4_own_mistakes())),
    }
}
