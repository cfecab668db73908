//! The core's values as text.

use std::cmp::Ordering;

use parlour_core::Game;
use parlour_core::connect_four::{Cell, Colour, ConnectFour, Outcome, Verdict};
use parlour_records::List;

use crate::{Text, text};

/// A colour's name in the style sheets.
pub fn colour_class(colour: Colour) -> &'static str {
    match colour {
        Colour::Red => "red",
        Colour::Black => "black",
    }
}

/// Such as "C3 and G3".
pub(super) fn cell_list(cells: &[Cell]) -> Text {
    text::all_of(cells.iter().map(|cell| Text::of(cell.to_string())))
}

/// Such as "wins in 7".
pub fn verdict(verdict: Verdict) -> Text {
    text::C4Verdict { result: verdict, tokens: tokens_to_end(verdict) }.text()
}

/// How many more tokens the winner plays. Messages take 0 for "not known yet".
pub(super) fn tokens_to_end(verdict: Verdict) -> u32 {
    match verdict {
        Verdict::Wins(tokens) | Verdict::Loses(tokens) => tokens.unwrap_or(0),
        Verdict::Draws => 0,
    }
}

/// The words under a top 10's title that say which it is.
pub fn top_ten_subtitle(list: List) -> Text {
    match list {
        List::Computer(level) => text::c4_fastest_wins_against(text::computer_level(u32::from(level))),
        _ => text::c4_fastest_wins(),
    }
}

/// A colour's longest run of touching tokens, and how far it is from a four that can still be completed.
pub fn progress(game: &ConnectFour, colour: Colour) -> Text {
    if game.outcome() == Some(Outcome::Win(colour)) {
        return text::c4_four_in_a_row();
    }
    let run = game.longest_line(colour);
    let Some(missing) = game.short_of_four(colour).filter(|&missing| missing <= game.tokens_left(colour))
    else {
        return text::c4_line_blocked(run);
    };
    // The line that is nearest to a four need not be the longest run.
    let in_nearest_line = 4 - missing;
    match run.cmp(&in_nearest_line) {
        Ordering::Equal => text::C4LineOpen { length: run, missing }.text(),
        Ordering::Less => text::C4LineWithGap { length: in_nearest_line, missing }.text(),
        Ordering::Greater => text::C4LineElsewhere { length: run, missing }.text(),
    }
}

/// Moves as links write them, such as `4453`.
pub(crate) fn digits(moves: &[parlour_core::connect_four::Column]) -> String {
    moves.iter().map(ToString::to_string).collect()
}
