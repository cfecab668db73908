//! The picker of starts and puzzles, and the warning before "Show me".

use parlour_app::hi_q::{Dialog, Geometry, Message, Pegs, Picker, PuzzleGrade, StartChoice};
use parlour_app::input::Shape;
use parlour_app::shell::ShellMessage;
use parlour_app::{Text, text};
use parlour_records::GameId;

use crate::platform::node::{Node, el, svg};
use crate::shell::dialog::{confirm, sheet};
use crate::shell::widgets::{actions, button};

pub fn draw(dialog: &Dialog, geometry: Geometry) -> Node {
    match dialog {
        Dialog::Picker(choices) => picker(choices, geometry),
        Dialog::ShowWarning => confirm(
            text::peg_show_question(),
            text::peg_show_warning(),
            text::peg_show_confirm(),
            Message::ConfirmShow,
        ),
    }
}

fn picker(picker: &Picker, geometry: Geometry) -> Node {
    let start = |choice: &StartChoice| {
        button(Text::default()).on_press(Message::Classic(choice.start)).with([
            sketch(geometry, choice.start.pegs()),
            el("b").text(choice.title.clone()),
            el("small").space().text(choice.record.clone()),
        ])
    };
    let puzzles = PuzzleGrade::ALL.map(|grade| button(grade.name()).on_press(Message::Puzzle(grade)));
    let today = button(text::peg_todays_puzzle()).on_press(ShellMessage::OpenToday(GameId::HiQ));
    let contents = [
        el("h3").text(text::peg_classic_starts()),
        el("div.starts").with(picker.starts.iter().map(start)),
        el("h3").text(text::peg_puzzles()),
        el("p.quiet").text(text::peg_puzzles_note()),
        actions(puzzles).with(today),
    ];
    sheet(text::peg_more_boards(), contents, Message::CloseDialog)
}

fn sketch(geometry: Geometry, pegs: Pegs) -> Node {
    // WebKit draws a line of no length as an ellipse.
    let dots = |is_filled: bool| {
        let holes = geometry.holes().filter(|&hole| pegs.contains(hole) == is_filled);
        let spots = holes.map(|hole| geometry.spot_of(hole));
        spots.map(|spot| format!("M{} {}h.01", spot.column + 1, spot.row + 1)).collect::<String>()
    };
    let bounds = geometry.bounds();
    svg("svg")
        .attr("viewBox", format!("0 0 {} {}", bounds.columns + 1, bounds.rows + 1))
        .attr("aria-hidden", "true")
        .with([svg("path.holes").attr("d", dots(false)), svg("path.pegs").attr("d", dots(true))])
}
