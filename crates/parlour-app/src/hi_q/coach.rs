//! What is known about each position of the game, and what to ask the solver next.

use parlour_core::{Game, Round};

use super::solver::{Advice, PegSolver, Verdict};
use super::{HiQ, Hole, Jump, Outcome, PegGame, Start};
use crate::analysis::{Analyst, News};
use crate::shell::Topic;
use crate::{Context, Event, Text, text};

pub struct Coach {
    analyst: Analyst<PegSolver>,
    round: Round<HiQ>,
    /// The link to the position before each jump of the round, undone ones too, and after the last.
    questions: Vec<String>,
    /// Whether the start is known to have a perfect finish.
    is_solvable: bool,
    /// How the round ends, if it is a whole game with its undone jumps.
    ending: Option<Verdict>,
}

/// What the coach says about the position on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct CoachLine {
    pub words: Text,
    pub fewest_pegs: Option<u32>,
    pub is_thinking: bool,
    /// Whether the perfect finish is out of reach.
    pub is_lost: bool,
}

/// One jump of a whole game.
#[derive(Clone, Debug, PartialEq)]
pub struct ListedJump {
    pub label: Text,
    pub is_costly: bool,
    /// Whether the board shows the position just before it.
    pub is_next: bool,
}

impl Coach {
    pub(super) fn new() -> Self {
        let (analyst, round) = (Analyst::default(), Round::new(Start::Standard));
        Self { analyst, round, questions: Vec::new(), is_solvable: false, ending: None }
    }

    pub fn is_available(&self) -> bool {
        self.analyst.is_available()
    }

    /// Takes note of a new game or position.
    pub(super) fn follow(&mut self, game: &PegGame) {
        (self.round, self.is_solvable) = (game.session().round().clone(), game.is_known_solvable());
        let mut replay = Round::<HiQ>::new(*self.round.setup());
        self.questions = vec![replay.to_link()];
        for &jump in self.round.history() {
            replay.play(jump).ok();
            self.questions.push(replay.to_link());
        }
        self.ending = replay.game().outcome().map(|outcome| Verdict {
            fewest_pegs: replay.game().pegs().count(),
            is_perfect: outcome == Outcome::Perfect,
        });
    }

    /// Asks about the position on the board, then about those that the held peg can reach, so that their
    /// verdict is ready when it lands, and then about the rest of the game, the latest first.
    pub(super) fn think(&mut self, cx: &mut Context, is_wanted: bool, held: Option<Hole>) {
        let mut wanted = Vec::new();
        if is_wanted || self.ending.is_some() {
            wanted.extend(self.questions.get(self.round.place()).cloned());
            for jump in held.into_iter().flat_map(|hole| self.round.game().jumps_from(hole)) {
                let mut ahead = self.round.clone();
                wanted.extend(ahead.play(jump).ok().map(|_| ahead.to_link()));
            }
            wanted.extend(self.questions.iter().rev().cloned());
        }
        self.analyst.work_on(cx, wanted);
    }

    pub(super) fn handle(&mut self, cx: &mut Context, event: &Event) {
        match self.analyst.handle(cx, event) {
            Some(News::NoTable) => cx.notices.show(Topic::Solver, text::peg_no_table()),
            Some(News::NoWorker) => cx.notices.show(Topic::Solver, text::peg_no_worker()),
            Some(News::Answered(_)) | None => {}
        }
    }

    fn advice(&self, jump_count: usize) -> Option<&Advice> {
        self.analyst.answer(self.questions.get(jump_count)?)
    }

    /// The solver's verdict after this many jumps, or one that is known without asking.
    fn verdict(&self, jump_count: usize) -> Option<Verdict> {
        if let Some(advice) = self.advice(jump_count) {
            return Some(advice.verdict);
        }
        if jump_count == self.round.history().len() && self.ending.is_some() {
            return self.ending;
        }
        let Some(jump_index) = jump_count.checked_sub(1) else {
            return self.is_solvable.then_some(Verdict::PERFECT);
        };
        let before = self.advice(jump_index)?;
        let was_best = before.best_jump().as_ref() == self.round.history().get(jump_index);
        was_best.then_some(before.verdict)
    }

    pub(super) fn best_jump(&self) -> Option<Jump> {
        self.advice(self.round.place())?.best_jump()
    }

    /// How many of the jumps played left the position as good as the start, once that is known.
    pub(super) fn last_winning(&self) -> Option<usize> {
        let start = self.verdict(0)?;
        for jump_count in (0..=self.round.place()).rev() {
            if !self.verdict(jump_count)?.is_worse_than(start) {
                return Some(jump_count);
            }
        }
        None
    }

    /// How many pegs a jump added to the best finish, if it made that worse. Zero means the centre.
    fn cost(&self, jump_index: usize) -> Option<u32> {
        let (before, after) = (self.verdict(jump_index)?, self.verdict(jump_index + 1)?);
        after.is_worse_than(before).then(|| after.fewest_pegs - before.fewest_pegs)
    }

    /// What the last jump cost, if it is known to have cost anything.
    pub(super) fn loss(&self) -> Option<Text> {
        let jump_count = self.round.place();
        let (cost, verdict) = (self.cost(jump_count.checked_sub(1)?)?, self.verdict(jump_count)?);
        Some(text::sentences([text::peg_jump_cost(cost), text::peg_best_now(verdict.fewest_pegs)]))
    }

    pub fn line(&self) -> CoachLine {
        let verdict = if self.is_available() { self.verdict(self.round.place()) } else { None };
        let words = match verdict {
            Some(Verdict::PERFECT) if self.round.game().outcome().is_some() => text::peg_coach_done(),
            Some(Verdict::PERFECT) => text::peg_coach_possible(),
            Some(_) => text::peg_coach_lost(),
            None if self.is_available() => text::peg_coach_thinking(),
            None => text::peg_coach_unavailable(),
        };
        CoachLine {
            words,
            fewest_pegs: verdict.map(|verdict| verdict.fewest_pegs),
            is_thinking: verdict.is_none() && self.is_available(),
            is_lost: verdict.is_some_and(|verdict| !verdict.is_perfect),
        }
    }

    /// The jumps of a whole game, or none while it has no ending.
    pub fn listed_jumps(&self) -> Vec<ListedJump> {
        let jumps = if self.ending.is_some() { self.round.history() } else { &[] };
        let listed = |(index, jump): (usize, &Jump)| {
            let cost = self.cost(index);
            let label = match cost {
                Some(pegs) => text::peg_listed_costly(pegs, index + 1, jump.to_string()),
                None => text::peg_listed(index + 1, jump.to_string()),
            };
            ListedJump { label, is_costly: cost.is_some(), is_next: index == self.round.place() }
        };
        jumps.iter().enumerate().map(listed).collect()
    }
}
