//! The dialog in which a game is chosen: Learn, Puzzles and Boards.

use parlour_app::hi_q::course::Course;
use parlour_app::hi_q::{HiQ, HiQPage, Message, Picker, PickerChoice, PuzzleGrade, Section, Subject};
use parlour_app::shell::ShellMessage;
use parlour_app::{Text, text};
use parlour_records::GameId;

use super::par::medal_picture;
use crate::board::thumbnails;
use crate::platform::node::{Node, el, picture};
use crate::shell::cards::your_games;
use crate::shell::icon::Icon;
use crate::shell::parts::{PickerOption, badge, meter, rows};
use crate::shell::widgets::{actions, alert, button, icon_button, primary, scroller, tag};

/// It stays one element while the player turns between its sections, whose names stand where a title would.
pub fn dialog(picker: &Picker, page: &HiQPage) -> Node {
    let tab = |section: Section| {
        let is_shown = section == picker.section;
        let tab = button(section.title()).state("aria-current", is_shown).flag("autofocus", is_shown);
        tab.on_press(Message::ShowPicker(section))
    };
    let head = el("div.sheet-head").with([
        el("div.tabs").with(Section::ALL.map(tab)),
        icon_button(Icon::Close, text::close()).on_press(Message::CloseDialog),
    ]);
    let choices = || el("div.picker.boards").with(picker.choices.iter().map(|each| choice(each, page)));
    let body = scroller("div.sheet-body", text::dialog_contents()).key(picker.section.title().identity());
    let body = body.with(el("h2.unseen").text(picker.section.title()));
    let body = match picker.section {
        Section::Learn => body.with(learn(page.course())),
        Section::Puzzles => body.with(puzzles()).with([el("h3").text(text::peg_classic_starts()), choices()]),
        Section::Boards => {
            let own =
                option(None, text::peg_make_your_own(), text::peg_make_your_own_note(), Message::OpenEditor);
            body.with([choices().with(own), actions(your_games())])
        }
    };
    el("dialog.sheet.wide.sections")
        .label(picker.section.title())
        .on_close(Message::CloseDialog)
        .with([head, body])
}

pub fn option(position: Option<HiQ>, name: Text, about: Text, message: Message) -> Node {
    PickerOption { picture: thumbnails::pegs(position), name, about, tag: None }.button().on_press(message)
}

fn choice(choice: &PickerChoice, page: &HiQPage) -> Node {
    let par = page.play().coach().par_of(choice.position);
    let medal = par.zip(choice.fewest_moves.as_ref()).and_then(|(par, best)| par.best_medal(best));
    // A board's par depends on the hole that is chosen next.
    let par = par.filter(|par| par.is_proven && matches!(choice.message, Message::Classic(_)));
    option(Some(choice.position), choice.title.clone(), choice.record.clone(), choice.message)
        .with(par.map(|par| tag(text::peg_par_tag(par.moves))))
        .with(medal.map(|medal| medal_picture(medal).attr("alt", medal.name().to_string())))
}

fn puzzles() -> [Node; 3] {
    let grades = PuzzleGrade::ALL.map(|grade| button(grade.name()).on_press(Message::Puzzle(grade)));
    let today = primary(text::peg_todays_puzzle()).on_press(ShellMessage::OpenToday(GameId::HiQ));
    [actions(today), el("p.quiet").text(text::peg_puzzles_note()), actions(grades)]
}

fn learn(course: &Course) -> impl Iterator<Item = Node> {
    let (next, done, count) = (course.first_unsolved(), course.solved_count(), course.puzzles().len());
    let play = primary(text::peg_course_play(next.unwrap_or(1))).on_press(Message::Course(next.unwrap_or(1)));
    let about =
        el("div").with([el("h3").text(text::peg_course()), el("p.quiet").text(text::peg_course_note())]);
    let puzzles = course.puzzles().iter().zip(1usize..).map(|(puzzle, number)| {
        let is_solved = course.is_solved(puzzle);
        let label =
            if is_solved { text::peg_course_puzzle_done(number) } else { text::peg_course_puzzle(number) };
        let badge = badge("button.badge", Text::of(number), is_solved).attr("type", "button").label(label);
        let badge = if next == Some(number) { badge.attr("aria-current", "step") } else { badge };
        el("li").with(badge.on_press(Message::Course(number)))
    });
    let plan = |picture, name, about, message| {
        PickerOption { picture, name, about, tag: None }.button().on_press(message)
    };
    let full_board = thumbnails::pegs(course.plan().map(|plan| plan.start));
    let plans = rows([
        plan(full_board, text::peg_plan(), text::peg_plan_note(), Message::OpenWalkthrough(Subject::Plan)),
        plan(
            picture("img", "hi-q-plan.svg"),
            text::peg_printed_plan(),
            text::peg_printed_plan_note(),
            Message::ShowPrintedPlan,
        ),
    ]);
    let progress = meter(text::PegCourseProgress { done, count }.text(), done as u32, count as u32);
    let loaded = (count > 0).then(|| [progress, el("ol.badges").with(puzzles), plans]);
    std::iter::once(el("div.beside.centred").with([about, play.enabled(count > 0)]))
        .chain(course.has_failed().then(|| alert(text::peg_course_missing())))
        .chain(loaded.into_iter().flatten())
}
