//! What runs in the page's worker.

use parlour_core::connect_four::{
    Analysis, BestLine, Column, ConnectFour, DrillSearch, Engine, Explanation, Level, WonPosition,
};
use parlour_core::{Game, ReadError};
use parlour_records::{DrillName, PuzzleName};
use serde::{Deserialize, Serialize};

use super::drills::PackedDrill;
use super::{ColumnResults, Lines, MadePuzzle};
use crate::analysis::{Solver, Work};
use crate::connect_four::GameRound;

/// About 10 ms of search.
const SLICE_NODES: u64 = 50_000;
/// The search for a drill tries this many games in about the same time.
const SLICE_GAMES: usize = 50;

/// Positions travel as links.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// The position and the answers of a drill.
    Drill(DrillName),
    Puzzle(PuzzleName),
    /// The computer's move. The seed picks among equal ones.
    Reply {
        link: String,
        level_index: usize,
        seed: u32,
    },
    /// The opening move that wins and leaves least to remember.
    Recall(String),
    /// The moves that lead to a won position with this many tokens left.
    WonPosition {
        seed: u32,
        tokens_left: usize,
    },
    /// Every column's result. Answers grow more exact until the last.
    Analyse(String),
    /// Perfect play to the end, and also after the column with this index if there is one.
    Lines {
        link: String,
        played: Option<usize>,
    },
}

#[derive(Serialize, Deserialize)]
pub enum Answer {
    Drill(PackedDrill),
    /// The puzzle's position, and its right move.
    Puzzle {
        link: String,
        column_index: usize,
    },
    /// The index of a column.
    Reply(usize),
    Results(ColumnResults),
    Lines(Lines),
}

pub struct ConnectFourSolver {
    engine: Engine,
    task: Option<Job>,
}

impl Default for ConnectFourSolver {
    /// Phones close tabs that take much memory, so the worker has the small table.
    fn default() -> Self {
        Self { engine: Engine::compact(), task: None }
    }
}

enum Job {
    Drill(Box<DrillSearch>),
    Puzzle(PuzzleName),
    Reply { game: ConnectFour, level: Level, seed: u64 },
    Recall(GameRound),
    SetUp(WonPosition),
    Analyse { analysis: Box<Analysis>, reported: ColumnResults },
    Follow(Box<BestLine>),
    Explain(Box<Explanation>),
}

impl Job {
    fn of(question: Question) -> Option<Self> {
        let position = |link: &str| GameRound::from_text(link).ok().map(|round| *round.game());
        Some(match question {
            Question::Drill(DrillName { pattern, side, seed }) => {
                Self::Drill(Box::new(DrillSearch::new(pattern, side, seed.into())))
            }
            Question::Puzzle(name) => Self::Puzzle(name),
            Question::Reply { link, level_index, seed } => Self::Reply {
                game: position(&link).filter(|game| game.outcome().is_none())?,
                level: *Level::ALL.get(level_index)?,
                seed: seed.into(),
            },
            Question::Recall(link) => Self::Recall(
                GameRound::from_text(&link).ok().filter(|round| round.game().outcome().is_none())?,
            ),
            Question::WonPosition { seed, tokens_left } => {
                Self::SetUp(WonPosition::new(seed.into(), tokens_left))
            }
            Question::Analyse(link) => Self::Analyse {
                analysis: Box::new(Analysis::new(&position(&link)?)),
                reported: ColumnResults::default(),
            },
            Question::Lines { link, played: None } => {
                Self::Follow(Box::new(BestLine::new(&position(&link)?)))
            }
            Question::Lines { link, played: Some(index) } => {
                Self::Explain(Box::new(Explanation::new(&position(&link)?, Column::new(index)?)?))
            }
        })
    }
}

impl Solver for ConnectFourSolver {
    type Question = Question;
    type Answer = Answer;
    const TABLE: Option<&'static str> = Some("connect-four-book");

    fn load_table(&mut self, text: &str) -> Result<(), ReadError> {
        self.engine.load_book(text)
    }

    fn needs_table(question: &Question) -> bool {
        !matches!(question, Question::Drill(_) | Question::Puzzle(_))
    }

    fn begin(&mut self, question: Option<Question>) {
        self.task = question.and_then(Job::of);
    }

    fn work(&mut self) -> Work<Answer> {
        let work = match &mut self.task {
            None => Work::Idle,
            Some(Job::Drill(search)) => match (0..SLICE_GAMES).find_map(|_| search.try_one_game()) {
                Some(drill) => Work::Final(Answer::Drill(PackedDrill::of(&drill))),
                None => Work::Busy,
            },
            Some(Job::Puzzle(name)) => Work::Final(MadePuzzle::make(*name).into_answer()),
            Some(Job::Reply { game, level, seed }) => {
                match self.engine.reply(game, *level, *seed, SLICE_NODES) {
                    Some(column) => Work::Final(Answer::Reply(column.index())),
                    None => Work::Busy,
                }
            }
            Some(Job::Recall(round)) => match self.engine.recall(round, SLICE_NODES) {
                Some(column) => Work::Final(Answer::Reply(column.index())),
                None => Work::Busy,
            },
            Some(Job::SetUp(position)) => match self.engine.set_up(position, SLICE_NODES) {
                true => Work::Final(Answer::Lines(Lines::new(position.moves(), &[], None))),
                false => Work::Busy,
            },
            Some(Job::Analyse { analysis, reported }) => {
                let is_exact = self.engine.refine(analysis, SLICE_NODES);
                let results = ColumnResults::of(analysis, is_exact);
                match std::mem::replace(reported, results) {
                    _ if is_exact => Work::Final(Answer::Results(results)),
                    earlier if earlier == results => Work::Busy,
                    _ => Work::Partial(Answer::Results(results)),
                }
            }
            Some(Job::Follow(line)) => match self.engine.follow(line, SLICE_NODES) {
                true => Work::Final(Answer::Lines(Lines::new(line.moves(), &[], line.reason()))),
                false => Work::Busy,
            },
            Some(Job::Explain(explanation)) => match self.engine.explain(explanation, SLICE_NODES) {
                true => {
                    let (best, played) = (explanation.best().moves(), explanation.played().moves());
                    Work::Final(Answer::Lines(Lines::new(best, played, explanation.reason())))
                }
                false => Work::Busy,
            },
        };
        if matches!(work, Work::Final(_)) {
            self.task = None;
        }
        work
    }
}
