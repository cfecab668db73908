//! The positions of a game, and what is known about them without the solver.

use parlour_core::{Game, Round};

use super::memory::Remembered;
use super::questions::Questions;
use super::verdict::Verdict;
use crate::Context;
use crate::hi_q::{Outcome, PegGame, PegSolitaire, Start};
use crate::session::AnySession;

pub struct Positions {
    pub round: Round<PegSolitaire>,
    /// About the position before each jump of the round, undone ones too, and after the last.
    pub questions: Vec<Questions>,
    /// Whether the start is known to have a perfect finish.
    pub is_solvable: bool,
    /// How the round ends, if it is a whole game with its undone jumps.
    pub ending: Option<Verdict>,
    /// What storage holds for the position on the board.
    pub remembered: Option<Verdict>,
}

impl Positions {
    /// For the moment before the page has a game.
    pub fn none() -> Self {
        let round = Round::new(Start::Standard.into());
        Self { round, questions: Vec::new(), is_solvable: false, ending: None, remembered: None }
    }

    pub fn of(cx: &mut Context, game: &PegGame) -> Self {
        let round = game.session().round().clone();
        let mut replay = Round::<PegSolitaire>::new(*round.setup());
        let mut questions = vec![Questions::about(&replay)];
        for &jump in round.history() {
            replay.play(jump).ok();
            questions.push(Questions::about(&replay));
        }
        let last = replay.game();
        let ending =
            last.outcome().map(|outcome| Verdict::exact(last.pegs().count(), outcome == Outcome::Perfect));
        let remembered = Remembered::read(cx, game.session().id())
            .filter(|stored| stored.position == position_link(&round))
            .map(|stored| stored.verdict);
        let is_solvable = game.kind().is_known_solvable(game.start());
        Self { round, questions, is_solvable, ending, remembered }
    }

    /// Stores the verdict on the position on the board, if it is new.
    pub(crate) fn remember(&mut self, cx: &mut Context, game_id: &str, verdict: Verdict) {
        if self.remembered.replace(verdict) != Some(verdict) {
            Remembered { position: position_link(&self.round), verdict }.write(cx, game_id);
        }
    }
}

fn position_link(round: &Round<PegSolitaire>) -> String {
    Round::<PegSolitaire>::new(*round.game()).to_link()
}
