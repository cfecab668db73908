//! The menu of puzzles and lessons.

use parlour_app::connect_four::Message;
use parlour_app::connect_four::training::lesson_format::Lesson;
use parlour_app::connect_four::training::{Choice, Lessons, Training, TrainingMessage};
use parlour_app::shell::ShellMessage;
use parlour_app::{Text, text};
use parlour_core::connect_four::Colour;
use parlour_records::GameId;
use parlour_records::PuzzleName;

use super::board::token_file;
use crate::platform::node::{Node, el, picture};
use crate::shell::parts::{PickerOption, badge, footer, meter, rows, screen, title};
use crate::shell::widgets::{actions, alert, button, tag};

pub fn draw(training: &Training) -> Node {
    let halves = el("div.split").with([puzzles(training), lessons(training)]);
    screen(text::c4_training()).class("wide training", true).with([title(text::c4_training(), None), halves])
}

pub fn buttons() -> Node {
    footer(button(text::back()).on_press(Message::NewGame))
}

fn puzzles(training: &Training) -> Node {
    let option = |file, name, about, figure: Option<Text>| {
        let tag = figure.map(|figure| tag(figure).class("gold", true));
        PickerOption { picture: picture("img", file), name, about, tag }.button()
    };
    let due = training.due_mistakes();
    let rating = Some(Text::of(training.rating));
    let options = [
        option(
            token_file(Some(Colour::Red)),
            text::c4_rated_puzzles(),
            text::c4_rated_puzzles_about(),
            rating,
        )
        .attr("aria-description", text::c4_rating_now(training.rating).to_string())
        .focused()
        .on_press(TrainingMessage::Open(Choice::RatedPuzzle)),
        option("connect-four/lessons.svg", text::c4_todays_puzzle(), text::c4_todays_puzzle_about(), None)
            .on_press(ShellMessage::OpenToday(GameId::ConnectFour)),
        option(
            token_file(Some(Colour::Black)),
            text::c4_own_mistakes(),
            training.about_mistakes(),
            (due > 0).then(|| Text::of(due)),
        )
        .enabled(due > 0)
        .on_press(TrainingMessage::Open(Choice::Mistake)),
    ];
    let length = |moves| button(text::c4_win_in(moves)).on_press(TrainingMessage::StartPuzzle(moves));
    el("div.stack").with([
        el("h2").text(text::c4_puzzles()),
        rows(options),
        el("p.quiet").text(text::c4_pick_length()),
        actions(PuzzleName::LENGTHS.map(length)).class("lengths", true),
    ])
}

fn lessons(training: &Training) -> Node {
    let half = el("div.stack").with(el("h2").text(text::c4_lessons()));
    match &training.lessons {
        Lessons::Loading => half,
        Lessons::Unavailable => half.with(alert(text::c4_lessons_unavailable())),
        Lessons::Loaded(all) => {
            let done = all.iter().filter(|lesson| training.is_done(&lesson.id)).count();
            half.with(meter(text::c4_lessons_done(), done as u32, all.len() as u32))
                .with(rows((1..).zip(all).map(|(number, each)| lesson(training, number, each))))
        }
    }
}

fn lesson(training: &Training, number: u32, lesson: &Lesson) -> Node {
    let (is_done, is_next) = (training.is_done(&lesson.id), training.next_lesson() == Some(&lesson.id));
    let option = PickerOption {
        picture: badge("span.badge", Text::of(number), is_done).attr("aria-hidden", "true"),
        name: text::c4_lesson_words(&lesson.title),
        about: if is_done { text::c4_lesson_is_done() } else { text::c4_lesson_length(lesson.steps.len()) },
        tag: is_next.then(|| tag(text::c4_lesson_is_next()).class("gold", true)),
    };
    let button = option.button().on_press(TrainingMessage::Open(Choice::lesson(&lesson.id)));
    if is_next { button.attr("aria-current", "step") } else { button }
}
