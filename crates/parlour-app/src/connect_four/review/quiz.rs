//! "Find a better move": the question that the review asks before it tells.

use parlour_core::connect_four::{Column, Verdict};

use super::comments;
use super::line::{Line, TurningPoint};
use crate::connect_four::Seats;
use crate::text::choice;
use crate::{Text, text};

/// The mistake that mattered to the players at this screen. The opponent's are no lesson for them.
pub(crate) fn mistake_to_ask(game: &Line, seats: &Seats) -> TurningPoint {
    let point = game.turning_point();
    let Some(lone_player) = seats.lone_player() else { return point };
    match point.move_index() {
        Some(move_index) if game.mover(move_index) != lone_player => game.last_blunder_of(lone_player),
        _ => point,
    }
}

pub struct Quiz {
    pub move_index: usize,
    /// The question, or what was wrong with the last guess.
    pub words: Text,
}

impl Quiz {
    pub fn new(game: &Line, seats: &Seats, move_index: usize) -> Self {
        let (mover, played) = (game.mover(move_index), game.column(move_index).map_or(' ', Column::letter));
        let question = text::C4FindBetter { seat: seats.key(mover), name: seats.name(mover), played }.text();
        let is_already_lost = matches!(game.results_before(move_index).best(), Some((_, Verdict::Loses(_))));
        let preface = is_already_lost.then(|| text::c4_already_lost(mover));
        Self { move_index, words: text::sentences(preface.into_iter().chain([question])) }
    }

    /// Returns the praise for a right guess, and puts what is wrong with any other into `words`.
    pub(crate) fn judge(&mut self, game: &Line, guess: Column) -> Option<Text> {
        let (results, played) = (game.results_before(self.move_index), game.column(self.move_index)?);
        if results.improves_on(guess, played) {
            let result = comments::better_column(game, self.move_index, guess)?;
            return Some(text::sentences([text::c4_right_guess(), result]));
        }
        let fault = match results.verdict(guess) {
            None => choice::Fault::Full,
            Some(_) if guess == played => choice::Fault::Same,
            Some(_) if results.keeps_result(guess) == Some(true) => choice::Fault::NoBetter,
            Some(Verdict::Draws) => choice::Fault::Draws,
            Some(_) => choice::Fault::Loses,
        };
        self.words = text::C4WrongGuess { fault, column: guess.letter() }.text();
        None
    }
}
