//! The list of puzzles: six groups of numbered ones, and three grades of generated ones.

use parlour_app::match_three::Message;
use parlour_app::match_three::puzzles::{Numbered, PuzzleMarks, PuzzleMessage, Puzzles, words};
use parlour_app::{Text, text};
use parlour_core::gem_puzzle::{Grade, WithPar};

use crate::board::thumbnails;
use crate::platform::node::{Node, el};
use crate::shell::parts::{self, PickerOption};
use crate::shell::widgets::{alert, button, primary};

/// Heaps that grow with the grade.
const GRADE_PICTURES: [&str; 3] =
    ["..g..-.gyg.-ygbgy", "..y..-.oyo.-.ror.-oyryo-ryoyr", "p..r..p-bp.b.pb-prbpbrp-rbprprb-bprbrpb"];

pub fn draw(puzzles: &Puzzles) -> Vec<Node> {
    let (marks, is_missing) = (puzzles.marks(), matches!(puzzles.numbered(), Numbered::Missing));
    let next = marks.next_uncleared(0);
    let groups = (1..=WithPar::NUMBERED / WithPar::PER_GROUP).map(|number| group(number, next, puzzles));
    let lead = words::tally(marks, None).unwrap_or_else(text::gems_lead);
    let screen = parts::screen(text::gems_title())
        .class("wide puzzle-list", true)
        .with(parts::title(text::gems_title(), Some(lead)))
        .with(is_missing.then(|| alert(text::gems_missing())))
        .with(el("div.groups").with(groups))
        .with(grades(marks));
    let play = match next {
        Some(number) => primary(text::gems_play(number)).on_press(PuzzleMessage::Open(number)),
        None => primary(text::gems_another()).on_press(PuzzleMessage::Make(Grade::Hard)),
    };
    vec![screen, parts::footer([button(text::match_three_menu()).on_press(Message::NewGame), play.focused()])]
}

fn group(group: u32, next: Option<u32>, puzzles: &Puzzles) -> Node {
    let tile = |number: u32| {
        let mark = puzzles.marks().of(number);
        let tile = el("button.heap").attr("type", "button").label(words::listed(number, mark));
        let tile = if next == Some(number) { tile.attr("aria-current", "step") } else { tile };
        let picture = thumbnails::heap(puzzles.numbered().get(number).map(|puzzle| puzzle.start));
        let contents = [picture, el("span").text(Text::of(number))];
        el("li").with(tile.with(contents).on_press(PuzzleMessage::Open(number))).with(mark.map(super::mark))
    };
    let first = (group - 1) * WithPar::PER_GROUP + 1;
    el("section.panel").with([
        el("h2").text(text::gems_group(group)),
        el("p.quiet").text(text::gems_idea(group)),
        el("ol.heaps").with((first..first + WithPar::PER_GROUP).map(tile)),
    ])
}

fn grades(marks: &PuzzleMarks) -> Node {
    let option = |grade: Grade| {
        let number = u32::from(grade.number());
        let about = words::tally(marks, Some(grade)).unwrap_or_else(|| text::gems_grade_about(number));
        let picture = thumbnails::heap(GRADE_PICTURES[grade as usize].parse().ok());
        PickerOption { picture, name: text::gems_grade(number), about, tag: None }
            .button()
            .on_press(PuzzleMessage::Make(grade))
    };
    el("section.panel.grades").with([
        el("h2").text(text::gems_endless()),
        el("p.quiet").text(text::gems_endless_about()),
        parts::rows(Grade::ALL.map(option)),
    ])
}
