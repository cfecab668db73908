//! The puzzles' screens.

mod list;
mod play;

use parlour_app::match_three::puzzles::{PuzzleMark, PuzzleMessage, Puzzles};

use crate::platform::node::{Node, el};
use crate::shell::coaching::show_warning;
use crate::view::Shared;

pub fn draw(puzzles: &Puzzles, shared: Shared) -> Vec<Node> {
    match puzzles.play() {
        Some(play) => vec![play::draw(play, puzzles.result(), shared)],
        None => list::draw(puzzles),
    }
}

pub fn dialog(puzzles: &Puzzles) -> Option<Node> {
    puzzles.is_warning().then(|| show_warning(PuzzleMessage::ConfirmShow))
}

/// The picture of a tick or a star. The words beside it say the same.
fn mark(mark: PuzzleMark) -> Node {
    el("i.mark").class("star", mark == PuzzleMark::Star)
}
