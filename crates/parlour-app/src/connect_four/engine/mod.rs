//! The page's use of the solver, and what it does without one.

mod drills;
mod lines;
mod puzzles;
mod results;
mod solver;
mod won_games;

use parlour_core::connect_four::{Column, Drill, Level};
use parlour_records::DrillName;

pub use self::lines::{Lines, ThreatPattern};
pub use self::puzzles::MadePuzzle;
pub use self::results::ColumnResults;
pub use self::solver::ConnectFourSolver;
use self::solver::{Answer, Question};
use super::GameRound;
use crate::analysis::{Analyst, News};
use crate::notices::NoticeKind;
use crate::{Context, Event, text};

/// Without the book, positions with fewer tokens can take minutes.
const FEWEST_TOKENS_WITHOUT_BOOK: usize = 14;

#[derive(Default)]
pub struct Engine {
    analyst: Analyst<ConnectFourSolver>,
    /// Until it is, the page need not have its extras.
    is_in_use: bool,
}

impl Engine {
    /// Starts the worker and loads the book, ahead of a question.
    pub(crate) fn warm_up(&mut self, cx: &mut Context) {
        self.is_in_use = true;
        self.analyst.warm_up(cx);
    }

    /// Calls off any search.
    pub(crate) fn rest(&mut self, cx: &mut Context) {
        if self.is_in_use {
            parlour_extras::run(|| self.work_on(cx, Vec::new()));
        }
    }

    pub(crate) fn is_thinking(&self) -> bool {
        self.analyst.is_thinking()
    }

    /// Whether exact answers are to be had for this position.
    pub(crate) fn can_solve(&self, position: &GameRound) -> bool {
        self.analyst.is_available()
            && (self.analyst.has_table() || position.place() >= FEWEST_TOKENS_WITHOUT_BOOK)
    }

    /// The computer's move, or `None` while it is being searched for. If the worker or the book is missing,
    /// the page picks a move by a quick search of its own. `seed` picks among equal moves.
    pub(crate) fn reply(
        &mut self,
        cx: &mut Context,
        position: &GameRound,
        level: Level,
        seed: u32,
    ) -> Option<Column> {
        if !self.can_solve(position) {
            self.rest(cx);
            return level.quick_reply(position.game(), seed.into());
        }
        let question = Question::Reply { link: position.to_link(), level_index: level as usize, seed };
        self.work_on(cx, vec![question.clone()]);
        match self.analyst.answer(&question)? {
            Answer::Reply(index) => Column::new(*index),
            _ => None,
        }
    }

    /// Works out every column of these positions, the most urgent first.
    pub(crate) fn analyse(&mut self, cx: &mut Context, positions: &[&GameRound]) {
        let solvable = positions.iter().filter(|position| self.can_solve(position));
        let questions = solvable.map(|position| Question::Analyse(position.to_link())).collect();
        self.work_on(cx, questions);
    }

    /// Perfect play from a position, and from the move `played` in it, or `None` while that is being worked out.
    pub(crate) fn lines(
        &mut self,
        cx: &mut Context,
        position: &GameRound,
        played: Option<Column>,
    ) -> Option<Lines> {
        let question = Question::Lines { link: position.to_link(), played: played.map(Column::index) };
        self.work_on(cx, vec![question.clone()]);
        match self.analyst.answer(&question)? {
            Answer::Lines(lines) => Some(lines.clone()),
            _ => None,
        }
    }

    /// The drill of that name, or `None` while it is being made.
    pub(crate) fn drill(&mut self, cx: &mut Context, name: DrillName) -> Option<Drill> {
        let question = Question::Drill(name);
        self.work_on(cx, vec![question.clone()]);
        if let Answer::Drill(drill) = self.analyst.answer(&question)? { drill.unpack() } else { None }
    }

    pub(crate) fn has_worker(&self) -> bool {
        self.analyst.is_available()
    }

    /// What is known so far of a position's columns.
    pub(crate) fn results(&self, position: &GameRound) -> ColumnResults {
        match self.analyst.answer(&Question::Analyse(position.to_link())) {
            Some(Answer::Results(results)) => *results,
            _ => ColumnResults::default(),
        }
    }

    /// Handles the events that concern the worker. Returns whether an answer has come, or the worker or the
    /// book has been lost.
    pub(crate) fn handle(&mut self, cx: &mut Context, event: &Event) -> bool {
        match self.is_in_use.then(|| parlour_extras::run(|| self.analyst.handle(cx, event))).flatten() {
            None => return false,
            Some(News::Answered(_)) => {}
            Some(News::NoTable | News::NoWorker) => self.say_what_is_missing(cx),
        }
        true
    }

    /// Tells the player why there are no exact answers.
    pub(crate) fn say_what_is_missing(&self, cx: &mut Context) {
        let cause = if self.analyst.is_available() { text::c4_no_book() } else { text::c4_no_engine() };
        cx.notices.show(NoticeKind::Solver, cause);
    }

    fn work_on(&mut self, cx: &mut Context, questions: Vec<Question>) {
        self.is_in_use = true;
        self.analyst.work_on(cx, questions);
    }
}
