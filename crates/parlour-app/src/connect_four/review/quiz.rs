//! "Find a better move" in a game without a slip, where only the solver can tell what is better.

use parlour_core::connect_four::{Column, Verdict};

use super::comments;
use super::line::{ReviewedLine, TurningPoint};
use crate::connect_four::Seats;
use crate::text::choice;
use crate::{Text, text};

/// The mistake that mattered to the players at this screen. The opponent's are no lesson for them.
pub(crate) fn mistake_to_ask(game: &ReviewedLine, seats: &Seats) -> TurningPoint {
    let point = game.turning_point();
    let Some(lone_player) = seats.lone_player() else { return point };
    match point.move_index() {
        Some(move_index) if game.mover(move_index) != lone_player => game.last_blunder_of(lone_player),
        _ => point,
    }
}

pub struct Quiz {
    pub move_index: usize,
    pub words: Text,
}

impl Quiz {
    pub(crate) fn new(game: &ReviewedLine, seats: &Seats, move_index: usize) -> Self {
        let (mover, played) = (game.mover(move_index), game.column(move_index).map_or(' ', Column::letter));
        let question = text::C4FindBetter { seat: seats.key(mover), name: seats.name(mover), played }.text();
        let is_already_lost = matches!(game.results_before(move_index).best(), Some((_, Verdict::Loses(_))));
        let preface = is_already_lost.then(|| text::c4_already_lost(mover));
        Self { move_index, words: text::sentences(preface.into_iter().chain([question])) }
    }
}

/// The praise for a guess, if it is right.
pub(super) fn praise(game: &ReviewedLine, move_index: usize, guess: Column) -> Option<Text> {
    let is_right = game.results_before(move_index).improves_on(guess, game.column(move_index)?);
    let result = comments::better_column(game, move_index, guess).filter(|_| is_right)?;
    Some(text::sentences([text::c4_right_guess(), result]))
}

/// What is wrong with a guess that is not right.
pub(super) fn objection(game: &ReviewedLine, move_index: usize, guess: Column) -> Text {
    let results = game.results_before(move_index);
    let fault = match results.verdict(guess) {
        _ if game.column(move_index) == Some(guess) => choice::Fault::Same,
        _ if results.keeps_result(guess) == Some(true) => choice::Fault::NoBetter,
        Some(Verdict::Draws) => choice::Fault::Draws,
        _ => choice::Fault::Loses,
    };
    text::C4WrongGuess { fault, column: guess.letter() }.text()
}
