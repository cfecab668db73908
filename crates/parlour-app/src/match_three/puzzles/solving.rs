//! The puzzles' part of the worker: it judges positions, and makes new puzzles.

use parlour_core::gem_puzzle::{GemPuzzle, Generator, Grade, Solver};

use crate::analysis::Analyst;
use crate::match_three::solver::{Answer, MatchThreeSolver, Question};

/// About 10 ms of either kind of work.
const POSITIONS_PER_SLICE: usize = 15_000;
const HEAPS_PER_SLICE: usize = 200;
/// The solver starts afresh once it remembers more, which bounds the worker's memory over a long visit.
const MOST_POSITIONS_KEPT: usize = 200_000;

/// A verdict is the fewest swaps and the first of them. A new puzzle is its par and its rows. A position that
/// cannot be cleared has none.
pub type PuzzleAnswer = Option<(u32, String)>;

#[derive(Default)]
pub struct PuzzleSolver {
    solver: Solver,
    task: Option<PuzzleJob>,
}

enum PuzzleJob {
    Judge(GemPuzzle),
    Make(Generator),
}

impl PuzzleSolver {
    /// Returns whether `rows` are a puzzle.
    pub(crate) fn begin_verdict(&mut self, rows: &str) -> bool {
        if self.solver.positions() > MOST_POSITIONS_KEPT {
            self.solver = Solver::default();
        }
        self.task = rows.parse().ok().map(PuzzleJob::Judge);
        self.task.is_some()
    }

    /// Returns whether there is such a grade.
    pub(crate) fn begin_making(&mut self, grade: u8, seed: u32) -> bool {
        self.task = Grade::from_number(grade).map(|grade| PuzzleJob::Make(Generator::new(grade, seed)));
        self.task.is_some()
    }

    /// Works for a slice, and returns the answer if that was enough.
    pub(crate) fn work(&mut self) -> Option<PuzzleAnswer> {
        Some(match self.task.as_mut()? {
            PuzzleJob::Judge(position) => {
                let verdict = self.solver.solve_within(position, POSITIONS_PER_SLICE)?;
                verdict.fewest_swaps.zip(verdict.best_swap.map(|swap| swap.to_string()))
            }
            PuzzleJob::Make(generator) => {
                let made = (0..HEAPS_PER_SLICE).find_map(|_| generator.try_one())?;
                Some((made.par, made.start.to_string()))
            }
        })
    }
}

/// What the worker has said to a question about a puzzle, once it has.
pub(super) fn answer_to<'a>(
    analyst: &'a Analyst<MatchThreeSolver>,
    question: &Question,
) -> Option<&'a PuzzleAnswer> {
    if let Answer::Puzzle(answer) = analyst.answer(question)? { Some(answer) } else { None }
}
