//! What is known of the positions of one try, and what the worker should be asked next.

use parlour_core::gem_puzzle::{GemPuzzle, Outcome, Swap};
use parlour_core::{Game, Round};

use super::solving::answer_to;
use crate::analysis::Analyst;
use crate::match_three::solver::{MatchThreeSolver, Question};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The board can be cleared in this many swaps and no fewer. The swap is the first of them, unless the
    /// board is already clear.
    Clearable(u32, Option<Swap>),
    Lost,
}

/// The finding on each position that has been played, from the start to the one on the board.
#[derive(Default)]
pub struct Findings(Vec<(GemPuzzle, Option<Finding>)>);

impl Findings {
    /// Takes note of the positions of `round`, and keeps what is known of them.
    pub(crate) fn follow(&mut self, round: &Round<GemPuzzle>) {
        let with_finding = |position| (position, self.of(&position).or_else(|| evident(&position)));
        self.0 = (0..=round.place()).map(|place| with_finding(round.game_at(place))).collect();
    }

    pub(crate) fn read_answers(&mut self, analyst: &Analyst<MatchThreeSolver>) {
        for (position, finding) in self.0.iter_mut().filter(|(_, finding)| finding.is_none()) {
            *finding = answer_to(analyst, &question_about(position)).map(|answer| match answer {
                Some((swaps, first)) => Finding::Clearable(*swaps, first.parse().ok()),
                None => Finding::Lost,
            });
        }
    }

    /// The position on the board is asked about first. The earlier ones then give the par, and show where the
    /// player went wrong.
    pub(crate) fn next_question(&self) -> Option<Question> {
        self.0.iter().rfind(|(_, finding)| finding.is_none()).map(|(position, _)| question_about(position))
    }

    pub(crate) fn of(&self, wanted: &GemPuzzle) -> Option<Finding> {
        self.0.iter().find(|(position, _)| position == wanted)?.1
    }

    pub(crate) fn at_start(&self) -> Option<Finding> {
        self.0.first()?.1
    }

    pub(crate) fn now(&self) -> Option<Finding> {
        self.0.last()?.1
    }

    /// After how many swaps it could last be cleared, once that is known.
    pub(crate) fn last_clearable(&self) -> Option<usize> {
        let place = self.0.iter().rposition(|(_, finding)| *finding != Some(Finding::Lost))?;
        self.0[place].1.map(|_| place)
    }
}

/// The finding that takes no search.
fn evident(position: &GemPuzzle) -> Option<Finding> {
    match position.outcome() {
        Some(Outcome::Cleared) => Some(Finding::Clearable(0, None)),
        Some(Outcome::Stuck) => Some(Finding::Lost),
        None => (!position.stranded().is_empty()).then_some(Finding::Lost),
    }
}

fn question_about(position: &GemPuzzle) -> Question {
    Question::Verdict(position.to_string())
}
