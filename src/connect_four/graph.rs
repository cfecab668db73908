//! Who was winning after each move: red's bars rise, black's hang, and a nearer win is longer.

use parlour_app::connect_four::review::ReviewedLine;
use parlour_app::text;
use parlour_core::connect_four::{Colour, Verdict};

use crate::platform::node::{Node, svg};

/// The width that each move takes, and the height of each half, in the picture's own units.
const STEP: i32 = 10;
const HALF: i32 = 40;
/// The most tokens that a win can take.
const LONGEST_WIN: u32 = 21;

/// `moves_shown` of its moves are on the board.
pub fn draw(line: &ReviewedLine, moves_shown: usize) -> Node {
    let [mut red, mut black, mut level, mut blunders] = [const { String::new() }; 4];
    for (step, move_index) in (0..).zip(line.moves()) {
        let (mover, left) = (line.mover(move_index), step * STEP + 1);
        let bar = |top: i32, height: i32| format!("M{left} {top}h8v{height}h-8z");
        let mut add_win = |winner, tokens: Option<u32>| {
            let length = HALF - 3 * tokens.unwrap_or(LONGEST_WIN) as i32 / 2;
            if winner == Colour::Red { red += &bar(0, -length) } else { black += &bar(0, length) }
        };
        match line.verdict(move_index) {
            Some(Verdict::Wins(tokens)) => add_win(mover, tokens),
            Some(Verdict::Loses(tokens)) => add_win(mover.other(), tokens),
            Some(Verdict::Draws) => level += &bar(-2, 4),
            None => {}
        }
        if line.is_blunder(move_index) == Some(true) {
            // A dot is a line's round end. WebKit stretches it into an ellipse if the line has no length.
            blunders +=
                &format!("M{} {}h.01", left + 4, if mover == Colour::Red { 5 - HALF } else { HALF - 5 });
        }
    }
    let width = line.moves().len().max(1) as i32 * STEP;
    let current = format!("M{} -{HALF}h{STEP}V{HALF}h-{STEP}z", (moves_shown as i32 - 1) * STEP);
    let paths = [
        ("path.current", current),
        ("path.axis", format!("M0 0H{width}")),
        ("path.red", red),
        ("path.black", black),
        ("path.level", level),
        ("path.blunders", blunders),
    ];
    svg("svg.graph")
        .attr("viewBox", format!("0 -{HALF} {width} {}", 2 * HALF))
        .attr("preserveAspectRatio", "none")
        .attr("role", "img")
        .label(text::c4_graph())
        .with(paths.map(|(selector, path)| svg(selector).attr("d", path)))
}
