//! What to ask the solver next, and what to tell the player of its answers.

mod findings;
mod inquiry;
mod memory;
mod positions;
mod questions;
mod solutions;
mod solver;
mod take_backs;
mod verdict;

use parlour_core::hi_q::Solution;
use parlour_core::{Game, hi_q};

use self::findings::Findings;
pub(super) use self::inquiry::Slip;
use self::positions::Positions;
use self::questions::{Effort, PositionQuestion, Question, Questions};
pub use self::solver::PegSolver;
use self::take_backs::TakeBacks;
use self::verdict::{Cost, Situation, Verdict};
use super::asset_list::AssetList;
use super::puzzles::PuzzleRecipe;
use super::{HiQ, Hole, Jump, PegGame};
use crate::analysis::{Analyst, News};
use crate::coaching::{CoachLine, CoachTone};
use crate::notices::NoticeKind;
use crate::session::AnySession;
use crate::{Context, Event, Text, text};

pub struct Coach {
    analyst: Analyst<PegSolver>,
    positions: Positions,
    shipped: AssetList<Solution>,
    /// The shortest that are known from the game's start.
    solutions: Vec<Solution>,
    take_backs: TakeBacks,
}

/// How much the page needs to know.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    StrandedPegs,
    /// A first answer about each position, because the player is waiting.
    FirstAnswers,
    Proof,
    /// All that "Why?" shows.
    Reasons,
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
        Self {
            analyst: Analyst::default(),
            positions: Positions::none(),
            shipped: AssetList::new("hi-q-solutions"),
            solutions: Vec::new(),
            take_backs: TakeBacks::default(),
        }
    }

    pub(crate) fn is_available(&self) -> bool {
        self.analyst.is_available()
    }

    /// Takes note of a new game or position.
    pub(super) fn follow(&mut self, cx: &mut Context, game: &PegGame) {
        let earlier = std::mem::replace(&mut self.positions, Positions::of(cx, game));
        let (left, round) = (&earlier.round, &self.positions.round);
        if earlier.game_id != self.positions.game_id {
            self.take_backs = TakeBacks::default();
        } else if round.place() < left.place() {
            self.take_backs.went_back(*round.setup(), *left.game(), *round.game());
        } else {
            self.take_backs.went_forward();
        }
        self.find_solutions();
    }

    /// How many more of the jumps that were taken back have turned out to be slips.
    pub(super) fn new_slips_taken_back(&mut self) -> u32 {
        self.take_backs.settle(&self.analyst)
    }

    pub(super) fn findings(&self) -> Findings<'_> {
        Findings::new(&self.analyst, &self.positions)
    }

    /// Stores a new verdict on the position on the board.
    pub(super) fn remember(&mut self, cx: &mut Context, game: &PegGame) {
        if game.session().is_underway()
            && let Some(verdict) = self.findings().current_verdict()
        {
            self.positions.remember(cx, game.session().id(), verdict);
        }
    }

    /// Asks about the position on the board, then about those that the held peg can reach, so that their
    /// verdict is ready when it lands, and then about the rest of the game, the latest first.
    /// Last come the `puzzles` that the player may want next.
    pub(super) fn think(
        &mut self,
        cx: &mut Context,
        need: Need,
        held: Option<Hole>,
        puzzles: &[PuzzleRecipe],
    ) {
        self.load_solutions_if_needed(cx, need == Need::FirstAnswers || self.positions.ending.is_some());
        let Positions { round, questions, ending, .. } = &self.positions;
        let here = questions.get(round.place());
        let mut wanted =
            if need == Need::Reasons { parlour_extras::run(|| self.inquiry().wanted) } else { Vec::new() };
        let for_par = questions.first().filter(|_| self.solution().is_none());
        let mut for_par = for_par.into_iter().flat_map(|about_start| self.questions_for_par(about_start));
        if need != Need::StrandedPegs || ending.is_some() {
            wanted.extend(here.map(|here| here.first.clone()));
            wanted.extend(self.question_for_hint().filter(|_| need == Need::FirstAnswers));
            wanted.extend(for_par.by_ref().chain(self.take_backs.questions()));
            for jump in held.into_iter().flat_map(|hole| round.game().jumps_from(hole)) {
                let mut ahead = *round.game();
                wanted.extend(ahead.play(jump).ok().map(|_| Questions::about(*round.setup(), ahead).first));
            }
            if need == Need::Proof {
                wanted.extend(here.and_then(|here| self.deeper_question(here)));
            }
            wanted.extend(questions.iter().rev().map(|each| each.first.clone()));
        } else if !hi_q::Coach::is_exact_from(round.setup()) {
            wanted.extend(here.map(|here| here.first.clone()));
        }
        wanted.extend(for_par.chain(self.take_backs.questions()));
        wanted.extend(puzzles.iter().copied().map(Question::Puzzle));
        self.analyst.work_on(cx, wanted);
    }

    /// Drops the questions about the game, and asks for a puzzle.
    pub(super) fn make_puzzle(&mut self, cx: &mut Context, recipe: PuzzleRecipe) {
        self.analyst.work_on(cx, [Question::Puzzle(recipe)]);
    }

    pub(super) fn made_puzzle(&self, recipe: PuzzleRecipe) -> Option<HiQ> {
        self.analyst.answer(&Question::Puzzle(recipe))?.puzzle()
    }

    /// Drops the questions about the game, and asks about the editor's position.
    pub(super) fn think_about(&mut self, cx: &mut Context, position: Option<HiQ>) {
        let questions = position.map(Questions::about_edited);
        let deeper = questions.as_ref().and_then(|questions| self.deeper_question(questions));
        let for_par: Vec<_> =
            questions.iter().flat_map(|questions| self.questions_for_par(questions)).collect();
        let first = questions.map(|questions| questions.first);
        self.analyst.work_on(cx, first.into_iter().chain(for_par).chain(deeper));
    }

    fn deeper_question(&self, questions: &Questions) -> Option<Question> {
        let is_proven =
            self.analyst.answer(&questions.first).is_some_and(|answer| answer.verdict.is_proven());
        if is_proven { None } else { questions.deeper.clone() }
    }

    pub(super) fn handle(&mut self, cx: &mut Context, event: &Event) {
        if self.shipped.handle(event, |text| Solution::read_list(text).ok()) {
            self.find_solutions();
        }
        match self.analyst.handle(cx, event) {
            Some(News::NoTable) => cx.notices.show(NoticeKind::Solver, text::peg_no_table()),
            Some(News::NoWorker) => cx.notices.show(NoticeKind::Solver, text::coach_no_worker()),
            Some(News::Answered(Question::Position(PositionQuestion {
                effort: Effort::Shortest, ..
            }))) => self.find_solutions(),
            Some(News::Answered(_)) | None => {}
        }
    }

    /// What the last jump cost, if it is proven to have cost anything.
    pub(super) fn loss(&self) -> Option<Text> {
        let cost = match self.findings().cost(self.positions.round.place().checked_sub(1)?)? {
            Cost::Pegs(pegs) => text::peg_jump_cost(pegs),
            Cost::BestFinish => text::peg_jump_cost_finish(),
        };
        Some(text::sentences([cost, self.line().detail]))
    }

    /// What the coach says about the position on the board.
    pub fn line(&self) -> CoachLine {
        let findings = self.findings();
        let was_never_perfect = findings.verdict(0).is_some_and(|start| start.perfect == Some(false));
        let situation = if was_never_perfect { Situation::ImperfectGame } else { Situation::Game };
        let mut line = self.say(findings.current_verdict(), self.positions.round.game(), situation);
        if was_never_perfect && findings.has_slipped() {
            (line.tone, line.heading) = (CoachTone::Lost, text::peg_coach_slipped());
        }
        line
    }

    /// What the coach says about the editor's position.
    pub(super) fn line_about(&self, position: HiQ) -> CoachLine {
        let answer = self.findings().best_answer(&Questions::about_edited(position));
        let mut line = self.say(answer.map(|answer| answer.verdict), &position, Situation::Editor);
        if let Some(par) = self.par_of(position) {
            line.detail = text::sentences([line.detail, par.sentence()]);
        }
        line
    }

    fn say(&self, verdict: Option<Verdict>, position: &HiQ, situation: Situation) -> CoachLine {
        match verdict {
            _ if !self.is_available() => CoachLine::unavailable(),
            Some(verdict) => verdict.line(position, situation),
            None => CoachLine::thinking(),
        }
    }

    /// The jumps of a whole game, or none while it has no ending.
    pub fn listed_jumps(&self) -> Vec<ListedJump> {
        let Positions { round, ending, .. } = &self.positions;
        let jumps = if ending.is_some() { round.history() } else { &[] };
        let listed = |(index, jump): (usize, &Jump)| {
            let cost = self.findings().cost(index);
            let label = match cost {
                Some(Cost::Pegs(pegs)) => {
                    text::PegListedCostly { pegs, number: index + 1, jump: jump.to_string() }.text()
                }
                Some(Cost::BestFinish) => {
                    text::PegListedCostFinish { number: index + 1, jump: jump.to_string() }.text()
                }
                None => text::PegListed { number: index + 1, jump: jump.to_string() }.text(),
            };
            ListedJump { label, is_costly: cost.is_some(), is_next: index == round.place() }
        };
        jumps.iter().enumerate().map(listed).collect()
    }
}
