//! What the review says about a line, in plain words.

use parlour_core::Game;
use parlour_core::connect_four::{Column, Mistake, Outcome, Verdict};

use super::line::{ReviewedLine, TurningPoint};
use crate::connect_four::Seats;
use crate::connect_four::slips::GameSlip;
use crate::connect_four::words::tokens_to_end;
use crate::text::choice;
use crate::{Text, text};

/// How the position shown stands, once that is known.
pub(crate) fn outlook(line: &ReviewedLine) -> Option<Text> {
    let game = line.round.game();
    Some(match (game.outcome(), line.results_before(line.round.place()).best()) {
        (Some(Outcome::Win(winner)), _) => text::c4_has_won(winner),
        (Some(Outcome::Draw), _) => text::c4_drawn(),
        (None, Some((_, Verdict::Draws))) => text::c4_will_draw(),
        (None, Some((_, verdict))) => {
            let winner =
                if matches!(verdict, Verdict::Wins(_)) { game.to_move() } else { game.to_move().other() };
            text::C4WillWin { colour: winner, tokens: tokens_to_end(verdict) }.text()
        }
        (None, None) => return None,
    })
}

/// Such as "Move 3: Alice played D."
pub(crate) fn caption(line: &ReviewedLine, seats: &Seats, move_index: usize) -> Option<Text> {
    let (mover, column) = (line.mover(move_index), line.column(move_index)?);
    let criticism = if line.is_faulty(move_index) { criticism(line, seats, move_index) } else { None };
    let plain = || {
        text::C4PlainMove { seat: seats.key(mover), name: seats.name(mover), column: column.letter() }.text()
    };
    Some(
        text::C4MoveCaption { number: line.number(move_index), comment: criticism.unwrap_or_else(plain) }
            .text(),
    )
}

/// Where the game turned, once that is known. The words do not reveal the better move.
pub(crate) fn turning_point(line: &ReviewedLine) -> Option<Text> {
    Some(match line.turning_point() {
        TurningPoint::Unknown => return None,
        TurningPoint::Nowhere if line.moves().is_empty() => text::c4_explore(),
        TurningPoint::Nowhere => text::c4_no_blunder(),
        TurningPoint::Blunder { move_index } => text::c4_turned_on(line.number(move_index)),
        TurningPoint::LostFromStart { loser, .. } => text::c4_lost_from_start(loser),
    })
}

/// Such as "Move 10 lost the game".
pub(crate) fn cost(line: &ReviewedLine, move_index: usize) -> Text {
    let cost = match (line.is_blunder(move_index), line.verdict(move_index)) {
        (Some(true), Some(Verdict::Draws)) => choice::Cost::Win,
        (Some(true), _) if is_fatal(line, move_index) => choice::Cost::Game,
        (Some(true), _) => choice::Cost::Risk,
        (_, Some(Verdict::Wins(_))) => choice::Cost::Slow,
        _ => choice::Cost::Quick,
    };
    text::C4Cost { number: line.number(move_index), cost }.text()
}

/// The same for a slip. It claims no more than can be seen, until the solver knows that the game turned on it.
pub(super) fn cost_of_slip(line: &ReviewedLine, found: &GameSlip) -> Text {
    let cost = match found.slip.could_win {
        _ if is_fatal(line, found.move_index()) => choice::Cost::Game,
        true => choice::Cost::Missed,
        false => choice::Cost::Slip,
    };
    text::C4Cost { number: line.number(found.move_index()), cost }.text()
}

/// Whether a move turned the game into a loss, which it then stayed.
fn is_fatal(line: &ReviewedLine, move_index: usize) -> bool {
    line.loser() == Some(line.mover(move_index))
        && line.turning_point() == TurningPoint::Blunder { move_index }
}

/// Such as "Bob played D, which loses in 3."
pub(crate) fn consequence(line: &ReviewedLine, seats: &Seats, move_index: usize) -> Option<Text> {
    let (mover, played) = (line.mover(move_index), line.column(move_index)?.letter());
    let (seat, name, verdict) = (seats.key(mover), seats.name(mover), line.verdict(move_index)?);
    Some(text::C4DeepMistake { seat, name, played, result: verdict, tokens: tokens_to_end(verdict) }.text())
}

/// Such as "Column D would have drawn."
pub(crate) fn better_column(line: &ReviewedLine, move_index: usize, column: Column) -> Option<Text> {
    let verdict = line.results_before(move_index).verdict(column)?;
    Some(
        text::C4BetterColumn { column: column.letter(), result: verdict, tokens: tokens_to_end(verdict) }
            .text(),
    )
}

/// Such as "Bob played C and left a four open in column D. Column D would have drawn."
fn criticism(line: &ReviewedLine, seats: &Seats, move_index: usize) -> Option<Text> {
    let (mover, played) = (line.mover(move_index), line.column(move_index)?.letter());
    let fault = match line.mistake(move_index).map(mistake_key) {
        Some((mistake, column)) => text::C4PlainMistake {
            seat: seats.key(mover),
            name: seats.name(mover),
            played,
            mistake,
            column: column.letter(),
        }
        .text(),
        None => consequence(line, seats, move_index)?,
    };
    let (better, _) = line.results_before(move_index).best()?;
    Some(text::sentences([fault, better_column(line, move_index, better)?]))
}

/// A mistake's variant of a message, and the column that the message names.
fn mistake_key(mistake: Mistake) -> (choice::Mistake, Column) {
    match mistake {
        Mistake::MissedWin(column) => (choice::Mistake::MissedWin, column),
        Mistake::LeftFourOpen(column) => (choice::Mistake::LeftFour, column),
        Mistake::PlayedUnderThreat(column) => (choice::Mistake::UnderThreat, column),
        Mistake::AllowedDoubleThreat(column) => (choice::Mistake::AllowedDouble, column),
        Mistake::MissedDoubleThreat(column) => (choice::Mistake::MissedDouble, column),
    }
}

/// The caption of the last move on the board, or what the board shows before the first.
pub(crate) fn last_move(line: &ReviewedLine, seats: &Seats) -> Text {
    match line.round.place() {
        0 => text::c4_empty_board(),
        _ if line.moves_shown() == 0 => text::c4_starting_position(),
        move_count => caption(line, seats, move_count - 1).unwrap_or_default(),
    }
}
