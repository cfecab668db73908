//! Who was winning after each move: red's bars rise, black's hang, and a nearer win is longer.

use parlour_core::connect_four::{Colour, Verdict};

use super::story::Story;
use crate::old::platform::dom::{El, svg};

/// The width that each move takes, and the height of each half, in the picture's own units.
const STEP: usize = 10;
const HALF: i32 = 40;

pub fn draw(graph: &El, story: Story) {
    let moves = story.round.history().len();
    let [mut red, mut black, mut level, mut blunders] = [const { String::new() }; 4];
    for place in 0..moves {
        let (mover, left) = (story.mover(place), place * STEP + 1);
        let length = |tokens: Option<u32>| HALF - 3 * tokens.unwrap_or(21) as i32 / 2;
        let bar = |top: i32, height: i32| format!("M{left} {top}h8v{height}h-8z");
        let (winner, length) = match story.played(place) {
            Some(Verdict::Wins(tokens)) => (mover, length(tokens)),
            Some(Verdict::Loses(tokens)) => (mover.other(), length(tokens)),
            Some(Verdict::Draws) => {
                level += &bar(-2, 4);
                (mover, 0)
            }
            None => continue,
        };
        if winner == Colour::Red {
            red += &bar(0, -length)
        } else {
            black += &bar(0, length)
        }
        if story.is_blunder(place) == Some(true) {
            blunders +=
                &format!("M{} {}h0", left + 4, if mover == Colour::Red { -HALF + 5 } else { HALF - 5 });
        }
    }
    let width = moves.max(1) * STEP;
    let current =
        format!("M{} -{HALF}h{STEP}V{HALF}h-{STEP}z", (story.round.place() * STEP) as i32 - STEP as i32);
    graph.clear().attr("viewBox", &format!("0 -{HALF} {width} {}", 2 * HALF));
    let axis = format!("M0 0H{width}");
    let paths = [
        ("current", current),
        ("axis", axis),
        ("red", red),
        ("black", black),
        ("level", level),
        ("blunders", blunders),
    ];
    for (class, path) in paths {
        graph.add(&svg("path").class(class, true).attr("d", &path));
    }
}
