//! The positions of a game, and what is known about them without the solver.

use parlour_core::hi_q::Solution;
use parlour_core::{Game, Round};

use super::memory::Remembered;
use super::questions::Questions;
use super::verdict::Verdict;
use crate::Context;
use crate::hi_q::{HiQ, Jump, Outcome, PegGame, Start};
use crate::session::AnySession;

pub struct Positions {
    pub game_id: String,
    pub round: Round<HiQ>,
    /// About the position before each jump of the round, undone ones too, and after the last.
    pub questions: Vec<Questions>,
    /// For each of those positions that a known solution passes through, the jump with which it goes on.
    pub known_jumps: Vec<Option<Jump>>,
    /// Whether the start is known to have a perfect finish.
    pub is_solvable: bool,
    /// The verdict after the last jump, undone ones included, if the game is over by then.
    pub ending: Option<Verdict>,
    /// What storage holds for the position on the board.
    pub remembered: Option<Verdict>,
}

impl Positions {
    /// For the moment before the page has a game.
    pub(crate) fn none() -> Self {
        let (round, questions, known_jumps) = (Round::new(Start::Standard), Vec::new(), Vec::new());
        Self {
            game_id: String::new(),
            round,
            questions,
            known_jumps,
            is_solvable: false,
            ending: None,
            remembered: None,
        }
    }

    pub(crate) fn of(cx: &mut Context, game: &PegGame) -> Self {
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
        let game_id = game.session().id().to_owned();
        Self { game_id, round, questions, known_jumps: Vec::new(), is_solvable, ending, remembered }
    }

    /// Notes where the game meets one of `solutions`, in whatever order it has made the jumps.
    pub(crate) fn compare_with(&mut self, solutions: &[Solution]) {
        self.known_jumps = vec![None; self.questions.len()];
        for solution in solutions {
            let mut position = solution.start();
            for ((known, questions), &jump) in
                self.known_jumps.iter_mut().zip(&self.questions).zip(solution.jumps())
            {
                *known = known.or((position == questions.position).then_some(jump));
                position.play(jump).ok();
            }
        }
    }

    pub(crate) fn known_jump(&self, jump_count: usize) -> Option<Jump> {
        *self.known_jumps.get(jump_count)?
    }

    /// Stores the verdict on the position on the board, if it is new.
    pub(crate) fn remember(&mut self, cx: &mut Context, game_id: &str, verdict: Verdict) {
        if self.remembered.replace(verdict) != Some(verdict) {
            Remembered { position: *self.round.game(), verdict }.write(cx, game_id);
        }
    }
}
