//! The picker of games, the top 10, the editor's starting points, and the warning before "Show me".

use parlour_app::hi_q::course::Course;
use parlour_app::hi_q::{
    Choice, ClassicBoard, Dialog, Edit, HiQ, HiQPage, Message, Picker, PuzzleGrade, board_name,
};
use parlour_app::shell::ShellMessage;
use parlour_app::{Text, text};
use parlour_records::GameId;

use super::records;
use crate::board::thumbnails;
use crate::platform::node::{Node, el};
use crate::shell::cards::your_games;
use crate::shell::coaching::show_warning;
use crate::shell::dialog::sheet;
use crate::shell::parts::{PickerOption, badge};
use crate::shell::widgets::{actions, alert, button, primary};
use crate::view::Shared;

pub fn draw(dialog: &Dialog, page: &HiQPage, shared: Shared) -> Node {
    match dialog {
        Dialog::Picker(choices) => picker(choices, page),
        Dialog::TopTen => {
            sheet(text::top_ten(), records::draw(page, shared).into_iter().flatten(), Message::CloseDialog)
        }
        Dialog::Templates => templates(*page.play().game().session().game()),
        Dialog::ShowWarning => show_warning(Message::ConfirmShow),
    }
}

fn option(position: Option<HiQ>, name: Text, about: Text, message: Message) -> Node {
    PickerOption { picture: thumbnails::pegs(position), name, about, tag: None }.button().on_press(message)
}

fn picker(picker: &Picker, page: &HiQPage) -> Node {
    let choice = |choice: &Choice| {
        option(Some(choice.position), choice.title.clone(), choice.record.clone(), choice.message)
    };
    let own = option(None, text::peg_make_your_own(), text::peg_make_your_own_note(), Message::OpenEditor);
    let puzzles = PuzzleGrade::ALL.map(|grade| button(grade.name()).on_press(Message::Puzzle(grade)));
    let today = button(text::peg_todays_puzzle()).on_press(ShellMessage::OpenToday(GameId::HiQ));
    let contents = [
        el("div.picker.boards").with(picker.boards.iter().map(choice)).with(own),
        course(page.course()),
        el("h3").text(text::peg_puzzles()),
        el("p.quiet").text(text::peg_puzzles_note()),
        actions(puzzles).with(today),
        el("h3").text(text::peg_classic_starts()),
        el("div.picker.starts").with(picker.starts.iter().map(choice)),
        actions(your_games()),
        // They come last, since they may arrive late and must not push the rest from under the pointer.
        course_puzzles(page.course()),
    ];
    sheet(text::peg_boards(), contents, Message::CloseDialog).class("wide", true)
}

fn course(course: &Course) -> Node {
    let next = course.first_unsolved().unwrap_or(1);
    let play = primary(text::peg_course_play(next)).enabled(!course.puzzles().is_empty());
    let about =
        el("div").with([el("h3").text(text::peg_course()), el("p.quiet").text(text::peg_course_note())]);
    el("div.stack")
        .with(el("div.beside.centred").with([about, play.on_press(Message::Course(next))]))
        .with(course.has_failed().then(|| alert(text::peg_course_missing())))
}

fn course_puzzles(course: &Course) -> Node {
    let next = course.first_unsolved();
    let puzzles = course.puzzles().iter().zip(1usize..).map(|(puzzle, number)| {
        let is_solved = course.is_solved(puzzle);
        let label =
            if is_solved { text::peg_course_puzzle_done(number) } else { text::peg_course_puzzle(number) };
        let badge = badge("button.badge", Text::of(number), is_solved).attr("type", "button").label(label);
        let badge = if next == Some(number) { badge.attr("aria-current", "step") } else { badge };
        el("li").with(badge.on_press(Message::Course(number)))
    });
    el("div.stack").with([el("h3").text(text::peg_course_puzzles()), el("ol.badges").with(puzzles)])
}

fn templates(current: HiQ) -> Node {
    let template = |position: Option<HiQ>, name| {
        let holes = position.map_or(0, |position| position.layout().holes().count());
        option(position, name, text::peg_hole_count(holes), Message::Edit(Edit::StartFrom(position)))
    };
    let options = el("div.picker.boards")
        .with(template(Some(current), text::peg_template_game()))
        .with(ClassicBoard::ALL.iter().map(|&board| template(Some(board.into()), board_name(Some(board)))))
        .with(template(None, text::peg_template_blank()));
    sheet(text::peg_editor_start_from(), options, Message::CloseDialog)
}
