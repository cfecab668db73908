//! The positions of a game, and what is known about them without the solver.

use parlour_core::{Game, Round};

use super::memory::Remembered;
use super::questions::Questions;
use super::verdict::Verdict;
use crate::Context;
use crate::hi_q::{HiQ, Outcome, PegGame, Start};
use crate::session::AnySession;

pub struct Positions {
    pub round: Round<HiQ>,
    /// About the position before each jump of the round, undone ones too, and after the last.
    pub questions: Vec<Questions>,
    /// Whether the start is known to have a perfect finish.
    pub is_solvable: bool,
    /// The verdict after the last jump, undone ones included, if the game is over by then.
    pub ending: Option<Verdict>,
    /// What storage holds for the position on the board.
    pub remembered: Option<Verdict>,
}

impl Positions {
    /// For the moment before the page has a game.
    pub fn none() -> Self {
        let round = Round::new(Start::Standard);
        Self { round, questions: Vec::new(), is_solvable: false, ending: None, remembered: None }
    }

    pub fn of(cx: &mut Context, game: &PegGame) -> Self {
        let round = game.session().round().clone();
        let start = *round.setup();
        let mut last = start;
        let mut questions = vec![Questions::about(start, start)];
        for &jump in round.history() {
            last.play(jump).ok();
            questions.push(Questions::about(start, last));
        }
        let ending =
            last.outcome().map(|outcome| Verdict::exact(last.pegs().count(), outcome == Outcome::Perfect));
        let remembered = Remembered::read(cx, game.session().id())
            .filter(|stored| stored.position == *round.game())
            .map(|stored| stored.verdict);
        let is_solvable = game.kind().is_known_solvable(game.start());
        Self { round, questions, is_solvable, ending, remembered }
    }

    /// Stores the verdict on the position on the board, if it is new.
    pub(crate) fn remember(&mut self, cx: &mut Context, game_id: &str, verdict: Verdict) {
        if self.remembered.replace(verdict) != Some(verdict) {
            Remembered { position: *self.round.game(), verdict }.write(cx, game_id);
        }
    }
}
