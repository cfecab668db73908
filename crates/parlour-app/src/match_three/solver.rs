//! What Match-3's worker does, so that no search holds up the page.

use parlour_core::journey::{LevelMaker, Setup, Stage};
use serde::{Deserialize, Serialize};

use super::puzzles::{PuzzleAnswer, PuzzleSolver};
use crate::analysis::{Analyst, Solver, Work};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// Make the level that this link names.
    Level(String),
    /// Judge the puzzle with these rows.
    Verdict(String),
    /// Make the puzzle of this grade and seed.
    NewPuzzle(u8, u32),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Answer {
    /// The level's recipe.
    Level(String),
    Puzzle(PuzzleAnswer),
}

impl Question {
    pub(super) fn level(stage: Stage) -> Self {
        Self::Level(stage.fields().iter().map(|(name, value)| format!("&{name}={value}")).collect())
    }
}

#[derive(Default)]
pub struct MatchThreeSolver {
    task: Option<Job>,
    puzzles: PuzzleSolver,
}

enum Job {
    Level(LevelMaker),
    Puzzle,
}

impl Solver for MatchThreeSolver {
    type Question = Question;
    type Answer = Answer;

    fn begin(&mut self, question: Option<Question>) {
        self.task = question.and_then(|question| match question {
            Question::Level(link) => {
                LevelMaker::new(Stage::read(&mut link.parse().ok()?).ok()??).map(Job::Level)
            }
            Question::Verdict(rows) => self.puzzles.begin_verdict(&rows).then_some(Job::Puzzle),
            Question::NewPuzzle(grade, seed) => self.puzzles.begin_making(grade, seed).then_some(Job::Puzzle),
        });
    }

    fn work(&mut self) -> Work<Answer> {
        let answer = match &mut self.task {
            None => return Work::Idle,
            Some(Job::Level(maker)) => maker.step().map(|recipe| Answer::Level(recipe.to_string())),
            Some(Job::Puzzle) => self.puzzles.work().map(Answer::Puzzle),
        };
        answer.map_or(Work::Busy, |answer| {
            self.task = None;
            Work::Final(answer)
        })
    }
}

/// The level of `stage`, once the worker has made it. A page that can have no worker makes it itself.
pub(super) fn made_level(analyst: &Analyst<MatchThreeSolver>, stage: Stage) -> Option<Setup> {
    let recipe = match analyst.answer(&Question::level(stage)) {
        Some(Answer::Level(recipe)) => recipe.parse().ok()?,
        _ if analyst.is_available() => return None,
        _ => LevelMaker::new(stage)?.finish(),
    };
    Setup::from_recipe(stage, recipe)
}
