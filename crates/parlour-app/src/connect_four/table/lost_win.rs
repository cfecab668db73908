//! Why a move lets a win go, in a form that the board can show.

use parlour_core::Game;
use parlour_core::connect_four::{Cell, Column, ConnectFour, Outcome};

use crate::connect_four::GameRound;
use crate::connect_four::demonstration::Explanation;
use crate::connect_four::engine::Lines;
use crate::connect_four::playback::branch;
use crate::text;

/// The wrong move, and perfect play up to the point at which the harm can be seen.
pub(crate) fn explain(position: &GameRound, wrong: Column, lines: &Lines) -> Explanation {
    let (mut line, player) = (lines.played(), position.game().to_move());
    let end = after(position, &line);
    let (length, lit, why) = match lines.pattern.as_ref().filter(|_| !lines.was_missed_by(player)) {
        Some(pattern) => (pattern.shows_after.max(1), pattern.cells(), pattern.sentence()),
        // Most such moves only draw, and a draw has no pattern to show. So this shows how the opponent spoils
        // the four that would have won.
        None => {
            let four = after(position, &lines.best()).winning_cells();
            match spoiling_move(position, &line, &four) {
                Some((length, cell)) => (length, four, text::c4_perfect_spoils(cell.to_string())),
                None => (line.len(), end.winning_cells(), text::c4_perfect_is_first()),
            }
        }
    };
    line.truncate(length);
    let result = match end.outcome() {
        Some(Outcome::Win(_)) => text::c4_perfect_loses(wrong.letter()),
        _ => text::c4_perfect_draws(wrong.letter()),
    };
    Explanation { moves: line, lit, words: text::sentences([result, why]) }
}

fn after(position: &GameRound, line: &[Column]) -> ConnectFour {
    let round = branch(position, line);
    round.game_at(round.history().len())
}

/// How many moves of `line` it takes for the opponent to get a cell of `four`, and that cell.
fn spoiling_move(position: &GameRound, line: &[Column], four: &[Cell]) -> Option<(usize, Cell)> {
    (1..line.len()).step_by(2).find_map(|index| {
        let cell = after(position, &line[..index]).landing(line[index])?;
        four.contains(&cell).then_some((index + 1, cell))
    })
}
