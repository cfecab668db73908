//! What runs in the page's worker.

use parlour_core::connect_four::{Analysis, ConnectFour, Engine, Level};
use parlour_core::{Game, ReadError};
use serde::{Deserialize, Serialize};

use super::ColumnResults;
use crate::analysis::{Solver, Work};
use crate::connect_four::GameRound;

/// About 10 ms of search.
const SLICE_NODES: u64 = 50_000;

/// Positions travel as links.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// The computer's move. The seed picks among equal ones.
    Reply { link: String, level_index: usize, seed: u32 },
    /// Every column's result. Answers grow more exact until the last.
    Analyse(String),
}

#[derive(Serialize, Deserialize)]
pub enum Answer {
    /// The index of a column.
    Reply(usize),
    Results(ColumnResults),
}

#[derive(Default)]
pub struct ConnectFourSolver {
    engine: Engine,
    task: Option<Task>,
}

enum Task {
    Reply { game: ConnectFour, level: Level, seed: u64 },
    Analyse { analysis: Box<Analysis>, reported: ColumnResults },
}

impl Task {
    fn of(question: Question) -> Option<Self> {
        let position = |link: &str| GameRound::from_text(link).ok().map(|round| *round.game());
        Some(match question {
            Question::Reply { link, level_index, seed } => Self::Reply {
                game: position(&link).filter(|game| game.outcome().is_none())?,
                level: *Level::ALL.get(level_index)?,
                seed: seed.into(),
            },
            Question::Analyse(link) => Self::Analyse {
                analysis: Box::new(Analysis::new(&position(&link)?)),
                reported: ColumnResults::default(),
            },
        })
    }
}

impl Solver for ConnectFourSolver {
    type Question = Question;
    type Answer = Answer;
    const TABLE: &'static str = "connect-four-book";

    fn load_table(&mut self, text: &str) -> Result<(), ReadError> {
        self.engine.load_book(text)
    }

    fn begin(&mut self, question: Option<Question>) {
        self.task = question.and_then(Task::of);
    }

    fn work(&mut self) -> Work<Answer> {
        let work = match &mut self.task {
            None => Work::Idle,
            Some(Task::Reply { game, level, seed }) => {
                match self.engine.reply(game, *level, *seed, SLICE_NODES) {
                    Some(column) => Work::Final(Answer::Reply(column.index())),
                    None => Work::Busy,
                }
            }
            Some(Task::Analyse { analysis, reported }) => {
                let is_exact = self.engine.refine(analysis, SLICE_NODES);
                let results = ColumnResults::of(analysis, is_exact);
                match std::mem::replace(reported, results) {
                    _ if is_exact => Work::Final(Answer::Results(results)),
                    earlier if earlier == results => Work::Busy,
                    _ => Work::Partial(Answer::Results(results)),
                }
            }
        };
        if matches!(work, Work::Final(_)) {
            self.task = None;
        }
        work
    }
}
