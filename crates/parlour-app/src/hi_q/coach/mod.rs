//! What is known about each position of the game, and what to ask the solver next.

mod memory;
mod questions;
mod solver;
mod verdict;

use parlour_core::{Game, Round};

use self::memory::Remembered;
use self::questions::Questions;
pub(super) use self::questions::is_exact;
pub use self::solver::PegSolver;
use self::solver::{Advice, Question};
pub use self::verdict::{CoachLine, Tone};
use self::verdict::{Cost, Setting, Verdict};
use super::{Hole, Holes, Jump, Outcome, PegGame, PegSolitaire, Start};
use crate::analysis::{Analyst, News};
use crate::session::AnySession;
use crate::shell::Topic;
use crate::{Context, Event, Text, text};

pub struct Coach {
    analyst: Analyst<PegSolver>,
    round: Round<PegSolitaire>,
    /// About the position before each jump of the round, undone ones too, and after the last.
    questions: Vec<Questions>,
    /// Whether the start is known to have a perfect finish.
    is_solvable: bool,
    /// How the round ends, if it is a whole game with its undone jumps.
    ending: Option<Verdict>,
    /// What storage holds for the position on the board.
    remembered: Option<Verdict>,
}

/// How much the page needs to know.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    StrandedPegs,
    /// A first answer about each position, because the player is waiting.
    FirstAnswers,
    Proof,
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
        let (analyst, round) = (Analyst::default(), Round::new(Start::Standard.into()));
        Self { analyst, round, questions: Vec::new(), is_solvable: false, ending: None, remembered: None }
    }

    pub fn is_available(&self) -> bool {
        self.analyst.is_available()
    }

    /// Takes note of a new game or position.
    pub(super) fn follow(&mut self, cx: &mut Context, game: &PegGame) {
        (self.round, self.is_solvable) = (game.session().round().clone(), game.is_known_solvable());
        let mut replay = Round::<PegSolitaire>::new(*self.round.setup());
        self.questions = vec![Questions::about(&replay)];
        for &jump in self.round.history() {
            replay.play(jump).ok();
            self.questions.push(Questions::about(&replay));
        }
        let last = replay.game();
        self.ending =
            last.outcome().map(|outcome| Verdict::exact(last.pegs().count(), outcome == Outcome::Perfect));
        let stored = Remembered::read(cx, game.session().id());
        self.remembered =
            stored.filter(|stored| stored.position == self.position_link()).map(|stored| stored.verdict);
    }

    fn position_link(&self) -> String {
        Round::<PegSolitaire>::new(*self.round.game()).to_link()
    }

    /// Stores a new verdict on the position on the board.
    pub(super) fn remember(&mut self, cx: &mut Context, game: &PegGame) {
        if game.session().is_underway()
            && let Some(verdict) = self.verdict(self.round.place())
            && self.remembered.replace(verdict) != Some(verdict)
        {
            Remembered { position: self.position_link(), verdict }.write(cx, game.session().id());
        }
    }

    /// Asks about the position on the board, then about those that the held peg can reach, so that their
    /// verdict is ready when it lands, and then about the rest of the game, the latest first.
    pub(super) fn think(&mut self, cx: &mut Context, need: Need, held: Option<Hole>) {
        let here = self.questions.get(self.round.place());
        let mut wanted = Vec::new();
        if need != Need::StrandedPegs || self.ending.is_some() {
            wanted.extend(here.map(|here| here.first.clone()));
            for jump in held.into_iter().flat_map(|hole| self.round.game().jumps_from(hole)) {
                let mut ahead = self.round.clone();
                wanted.extend(ahead.play(jump).ok().map(|_| Questions::about(&ahead).first));
            }
            if need == Need::Proof {
                wanted.extend(here.and_then(|here| self.deeper_question(here)));
            }
            wanted.extend(self.questions.iter().rev().map(|each| each.first.clone()));
        } else if !is_exact(*self.round.setup()) {
            wanted.extend(here.map(|here| here.first.clone()));
        }
        self.analyst.work_on(cx, wanted);
    }

    /// Leaves the game aside, and thinks about the editor's position.
    pub(super) fn think_about(&mut self, cx: &mut Context, position: Option<PegSolitaire>) {
        let questions = position.map(Questions::about_edited);
        let deeper = questions.as_ref().and_then(|questions| self.deeper_question(questions));
        self.analyst.work_on(cx, questions.map(|questions| questions.first).into_iter().chain(deeper));
    }

    fn deeper_question(&self, questions: &Questions) -> Option<Question> {
        let is_proven =
            self.analyst.answer(&questions.first).is_some_and(|advice| advice.verdict.is_proven());
        if is_proven { None } else { questions.deeper.clone() }
    }

    pub(super) fn handle(&mut self, cx: &mut Context, event: &Event) {
        match self.analyst.handle(cx, event) {
            Some(News::NoTable) => cx.notices.show(Topic::Solver, text::peg_no_table()),
            Some(News::NoWorker) => cx.notices.show(Topic::Solver, text::peg_no_worker()),
            Some(News::Answered(_)) | None => {}
        }
    }

    fn best_answer(&self, questions: &Questions) -> Option<&Advice> {
        let deeper = questions.deeper.as_ref().and_then(|deeper| self.analyst.answer(deeper));
        deeper.or_else(|| self.analyst.answer(&questions.first))
    }

    fn advice(&self, jump_count: usize) -> Option<&Advice> {
        self.best_answer(self.questions.get(jump_count)?)
    }

    /// The solver's verdict after this many jumps, or one that is known without asking.
    fn verdict(&self, jump_count: usize) -> Option<Verdict> {
        let answered = self.advice(jump_count).map(|advice| advice.verdict);
        let known = self.known_verdict(jump_count);
        // A search's first answers may fall short of what is already known.
        if answered.is_some_and(Verdict::is_proven) || !known.is_some_and(Verdict::is_proven) {
            answered.or(known)
        } else {
            known
        }
    }

    fn known_verdict(&self, jump_count: usize) -> Option<Verdict> {
        if jump_count == self.round.history().len() && self.ending.is_some() {
            return self.ending;
        }
        let inherited = match jump_count.checked_sub(1) {
            None => self.is_solvable.then_some(Verdict::PERFECT),
            Some(jump_index) => {
                let was_best =
                    |before: &&Advice| before.best_jump().as_ref() == self.round.history().get(jump_index);
                self.advice(jump_index).filter(was_best).map(|before| before.verdict)
            }
        };
        inherited.or(if jump_count == self.round.place() { self.remembered } else { None })
    }

    /// The next jump of the best line, once the first search has ended.
    pub(super) fn best_jump(&self) -> Option<Jump> {
        let here = self.questions.get(self.round.place())?;
        if self.analyst.is_final(&here.first) { self.best_answer(here)?.best_jump() } else { None }
    }

    /// The pegs that the solver has proven stranded, here or earlier in the game.
    pub(super) fn stranded(&self) -> Holes {
        let answers = self
            .questions
            .iter()
            .take(self.round.place() + 1)
            .filter_map(|each| self.analyst.answer(&each.first));
        answers.flat_map(|advice| advice.stranded().iter()).collect()
    }

    /// Whether the position on the board is proven worse than the start.
    pub(super) fn has_slipped(&self) -> bool {
        self.verdict(self.round.place())
            .zip(self.verdict(0))
            .is_some_and(|(now, start)| now.is_proven_worse_than(start))
    }

    /// How many of the jumps played left the position as good as the start, once that is known.
    pub(super) fn last_winning(&self) -> Option<usize> {
        let start = self.verdict(0)?;
        for jump_count in (0..=self.round.place()).rev() {
            let verdict = self.verdict(jump_count)?;
            if verdict.is_as_good_as(start) {
                return Some(jump_count);
            }
            if !verdict.is_proven_worse_than(start)
                && !self.analyst.is_final(&self.questions[jump_count].first)
            {
                return None;
            }
        }
        None
    }

    fn cost(&self, jump_index: usize) -> Option<Cost> {
        self.verdict(jump_index + 1)?.cost_since(self.verdict(jump_index)?)
    }

    /// What the last jump cost, if it is proven to have cost anything.
    pub(super) fn loss(&self) -> Option<Text> {
        let cost = match self.cost(self.round.place().checked_sub(1)?)? {
            Cost::Pegs(pegs) => text::peg_jump_cost(pegs),
            Cost::BestFinish => text::peg_jump_cost_finish(),
        };
        Some(text::sentences([cost, self.line().detail]))
    }

    /// What the coach says about the position on the board.
    pub fn line(&self) -> CoachLine {
        let was_never_perfect = self.verdict(0).is_some_and(|start| start.perfect == Some(false));
        let setting = if was_never_perfect { Setting::ImperfectGame } else { Setting::Game };
        let mut line = self.say(self.verdict(self.round.place()), self.round.game(), setting);
        if was_never_perfect && self.has_slipped() {
            (line.tone, line.heading) = (Tone::Lost, text::peg_coach_slipped());
        }
        line
    }

    /// What the coach says about the editor's position.
    pub(super) fn line_about(&self, position: PegSolitaire) -> CoachLine {
        let advice = self.best_answer(&Questions::about_edited(position));
        self.say(advice.map(|advice| advice.verdict), &position, Setting::Editor)
    }

    fn say(&self, verdict: Option<Verdict>, position: &PegSolitaire, setting: Setting) -> CoachLine {
        match verdict {
            _ if !self.is_available() => {
                CoachLine::unsure(text::peg_coach_unavailable(), text::peg_play_on())
            }
            Some(verdict) => verdict.line(position, setting),
            None => CoachLine::unsure(text::peg_coach_thinking(), text::peg_play_on()),
        }
    }

    /// The jumps of a whole game, or none while it has no ending.
    pub fn listed_jumps(&self) -> Vec<ListedJump> {
        let jumps = if self.ending.is_some() { self.round.history() } else { &[] };
        let listed = |(index, jump): (usize, &Jump)| {
            let cost = self.cost(index);
            let label = match cost {
                Some(Cost::Pegs(pegs)) => text::peg_listed_costly(pegs, index + 1, jump.to_string()),
                Some(Cost::BestFinish) => text::peg_listed_cost_finish(index + 1, jump.to_string()),
                None => text::peg_listed(index + 1, jump.to_string()),
            };
            ListedJump { label, is_costly: cost.is_some(), is_next: index == self.round.place() }
        };
        jumps.iter().enumerate().map(listed).collect()
    }
}
