//! "Puzzles and lessons": the road, with the puzzles beside it.

use parlour_app::connect_four::Message;
use parlour_app::connect_four::training::{Choice, Lessons, Training, TrainingMessage};
use parlour_app::shell::ShellMessage;
use parlour_app::{Text, text};
use parlour_core::connect_four::Colour;
use parlour_records::GameId;
use parlour_records::PuzzleName;

use super::board::token_file;
use super::road;
use crate::platform::node::{Node, el, picture};
use crate::shell::parts::{PickerOption, footer, rows, screen, title};
use crate::shell::widgets::{actions, alert, button, primary, tag};

pub fn draw(training: &Training) -> Node {
    let (road, stage) = (&training.road, training.shown_stage());
    let lead = road.next().map_or_else(text::c4_road_finished, |step| text::c4_road_next(step.name()));
    let fault =
        matches!(training.lessons, Lessons::Unavailable).then(|| alert(text::c4_lessons_unavailable()));
    // A mistake that is due stands first, where a phone shows it without scrolling.
    let steps = el("div.stack")
        .with((training.due_mistakes() > 0).then(|| rows([mistakes(training)])))
        .with(el("h2").text(text::c4_stage_name(stage + 1)))
        .with(fault)
        .with(road::steps(road, stage));
    screen(text::c4_training()).class("wide training", true).with([
        title(text::c4_road_title(), Some(lead)),
        road::stages(road, stage),
        el("div.split").with([steps, puzzles(training)]),
    ])
}

pub fn buttons(training: &Training) -> Node {
    let next = match training.road.next() {
        Some(step) => primary(text::c4_road_next_step())
            .attr("aria-description", step.name().to_string())
            .on_press(TrainingMessage::Take(step)),
        None => primary(text::c4_next_puzzle()).on_press(TrainingMessage::Open(Choice::RatedPuzzle)),
    };
    footer([button(text::back()).on_press(Message::NewGame), next.focused()])
}

fn option(file: &str, name: Text, about: Text, figure: Option<Text>) -> Node {
    let tag = figure.map(|figure| tag(figure).class("gold", true));
    PickerOption { picture: picture("img", file), name, about, tag }.button()
}

fn mistakes(training: &Training) -> Node {
    let due = training.due_mistakes();
    let figure = (due > 0).then(|| Text::of(due));
    option(token_file(Some(Colour::Black)), text::c4_own_mistakes(), training.about_mistakes(), figure)
        .enabled(due > 0)
        .on_press(TrainingMessage::Open(Choice::Mistake))
}

fn puzzles(training: &Training) -> Node {
    let rating = Some(Text::of(training.rating));
    let options = [
        option("connect-four/lessons.svg", text::c4_todays_puzzle(), text::c4_todays_puzzle_about(), None)
            .on_press(ShellMessage::OpenToday(GameId::ConnectFour)),
        option(
            token_file(Some(Colour::Red)),
            text::c4_rated_puzzles(),
            text::c4_rated_puzzles_about(),
            rating,
        )
        .attr("aria-description", text::c4_rating_now(training.rating).to_string())
        .on_press(TrainingMessage::Open(Choice::RatedPuzzle)),
    ];
    let length = |moves| button(text::c4_win_in(moves)).on_press(TrainingMessage::StartPuzzle(moves));
    el("div.stack").with([
        el("h2").text(text::c4_puzzles()),
        rows(options.into_iter().chain((training.due_mistakes() == 0).then(|| mistakes(training)))),
        el("p.quiet").text(text::c4_pick_length()),
        actions(PuzzleName::LENGTHS.map(length)).class("lengths", true),
    ])
}
