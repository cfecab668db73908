//! What the review says about a line, in plain words.

use parlour_core::Game;
use parlour_core::connect_four::{Column, Mistake, Outcome, Verdict};

use super::line::{Line, TurningPoint};
use crate::connect_four::Seats;
use crate::connect_four::words::{colour_key, tokens_to_end, verdict_key};
use crate::{Text, text};

/// How the position shown stands, once that is known.
pub fn outlook(line: &Line) -> Option<Text> {
    let game = line.round.game();
    Some(match (game.outcome(), line.results_before(line.round.place()).best()) {
        (Some(Outcome::Win(winner)), _) => text::c4_has_won(colour_key(winner)),
        (Some(Outcome::Draw), _) => text::c4_drawn(),
        (None, Some((_, Verdict::Draws))) => text::c4_will_draw(),
        (None, Some((_, verdict))) => {
            let winner =
                if matches!(verdict, Verdict::Wins(_)) { game.to_move() } else { game.to_move().other() };
            text::c4_will_win(colour_key(winner), tokens_to_end(verdict))
        }
        (None, None) => return None,
    })
}

/// Such as "Move 3: Alice played D."
pub fn caption(line: &Line, seats: &Seats, move_index: usize) -> Option<Text> {
    let (mover, column) = (line.mover(move_index), line.column(move_index)?);
    let criticism = if line.is_faulty(move_index) { criticism(line, seats, move_index) } else { None };
    let plain = || text::c4_plain_move(seats.key(mover), seats.name(mover), column.letter());
    Some(text::c4_move_caption(line.number(move_index), criticism.unwrap_or_else(plain)))
}

/// Where the game turned and why, once that is known.
pub fn turning_point(line: &Line, seats: &Seats) -> Option<Text> {
    let sentences = match line.turning_point() {
        TurningPoint::Unknown => return None,
        TurningPoint::Nowhere if line.moves().is_empty() => return Some(text::c4_explore()),
        TurningPoint::Nowhere => return Some(text::c4_no_blunder()),
        TurningPoint::Blunder { move_index } => [
            Some(text::c4_threw_away(line.number(move_index))),
            criticism(line, seats, move_index),
            line.fatal_mistake()
                .filter(|&later| later > move_index)
                .and_then(|later| later_mistake(line, later)),
        ],
        TurningPoint::LostFromStart { loser, hastened_by } => [
            Some(text::c4_lost_from_start(colour_key(loser))),
            hastened_by.map(|move_index| text::c4_made_it_quick(line.number(move_index))),
            hastened_by.and_then(|move_index| criticism(line, seats, move_index)),
        ],
    };
    Some(text::sentences(sentences.into_iter().flatten()))
}

/// Such as "Bob played C and left a four open in column D. Column D would have drawn."
fn criticism(line: &Line, seats: &Seats, move_index: usize) -> Option<Text> {
    let (mover, played) = (line.mover(move_index), line.column(move_index)?.letter());
    let (seat, name) = (seats.key(mover), seats.name(mover));
    let fault = match (line.mistake(move_index).and_then(mistake_key), line.verdict(move_index)?) {
        (Some((mistake, column)), _) => text::c4_plain_mistake(seat, name, played, mistake, column.letter()),
        (None, verdict) => {
            text::c4_deep_mistake(seat, name, played, verdict_key(verdict), tokens_to_end(verdict))
        }
    };
    let (better, best) = line.results_before(move_index).best()?;
    Some(text::sentences([
        fault,
        text::c4_better_column(better.letter(), verdict_key(best), tokens_to_end(best)),
    ]))
}

fn later_mistake(line: &Line, move_index: usize) -> Option<Text> {
    let (mistake, column) = mistake_key(line.mistake(move_index)?)?;
    Some(text::c4_later_mistake(line.number(move_index), mistake, column.letter()))
}

/// The word that picks a mistake's variant of a message, and the column that the message names.
fn mistake_key(mistake: Mistake) -> Option<(&'static str, Column)> {
    Some(match mistake {
        Mistake::MissedWin(column) => ("missed-win", column),
        Mistake::LeftFourOpen(column) => ("left-four", column),
        Mistake::PlayedUnderThreat(column) => ("under-threat", column),
        Mistake::AllowedDoubleThreat(column) => ("allowed-double", column),
        Mistake::MissedDoubleThreat(column) => ("missed-double", column),
        _ => return None,
    })
}
