//! Lists of moves, each a button that shows the position after it.

use parlour_app::connect_four::board::last_cell;
use parlour_app::connect_four::review::{ReviewMessage, ReviewedLine};
use parlour_app::connect_four::words::colour_class;
use parlour_app::text::choice;
use parlour_app::{Text, text};

use crate::platform::node::{Node, el};

/// The game, with "??" after a move that gave the result away and "?" after any other plain mistake.
pub fn game(game: &ReviewedLine, moves_shown: usize) -> Node {
    let item = |move_index| {
        let (mark, sign) = match game.is_blunder(move_index) {
            Some(true) => (choice::Mark::Blunder, "??"),
            _ if game.is_faulty(move_index) => (choice::Mark::Mistake, "?"),
            _ => (choice::Mark::None, ""),
        };
        let number = game.number(move_index);
        let button = move_button(game, move_index, moves_shown)
            .label(text::C4ListedMove { mark, number, cell: cell(game, move_index) }.text())
            .with(el("b").attr("aria-hidden", "true").text(Text::of(sign)));
        el("li").with(button.on_press(ReviewMessage::GoToGame(number)))
    };
    el("ol.moves").key("game").label(text::c4_move_list()).with(game.moves().map(item))
}

/// The moves of `line` from the one with the index `start`.
pub fn best_line(line: &ReviewedLine, start: usize) -> Node {
    let item = |move_index| {
        let button = move_button(line, move_index, line.moves_shown());
        el("li").with(button.on_press(ReviewMessage::GoTo(line.number(move_index))))
    };
    el("ol.moves").key("best").label(text::c4_best_line()).with((start..line.moves().end).map(item))
}

/// Tab stops at only one button of the list. The slider and the steps reach every move by keys.
fn move_button(line: &ReviewedLine, move_index: usize, moves_shown: usize) -> Node {
    let is_current = line.number(move_index) == moves_shown;
    el("button")
        .attr("type", "button")
        .attr("tabindex", if is_current { "0" } else { "-1" })
        .class(colour_class(line.mover(move_index)), true)
        .state("aria-current", is_current)
        .text(Text::of(cell(line, move_index)))
}

fn cell(line: &ReviewedLine, move_index: usize) -> String {
    last_cell(&line.position(move_index + 1)).map(|cell| cell.to_string()).unwrap_or_default()
}
