//! Where an exercise comes from, which decides its position, its goal and its words.

use parlour_core::connect_four::{self, Cell, DrillSide};
use parlour_records::{DrillName, ExerciseSource, Mode};

use super::lesson_format::{Lesson, Show};
use super::mistakes::UnsolvedMistake;
use super::{RoadStep, patterns, rating, teaching};
use crate::connect_four::demonstration::Explanation;
use crate::connect_four::engine::MadePuzzle;
use crate::connect_four::table::{Goal, Task};
use crate::connect_four::{GameRound, route};
use crate::{Context, ShareLink, Text, text};

pub enum ExerciseContent {
    Rated {
        puzzle: MadePuzzle,
        rating_before: u32,
        rating: u32,
    },
    /// A puzzle from a link, which leaves the rating alone.
    Linked(MadePuzzle),
    Mistake(UnsolvedMistake),
    Lesson {
        lesson: Lesson,
        step_index: usize,
    },
    /// A drill of one pattern, with how much of that pattern's set is done.
    Pattern {
        name: DrillName,
        drill: connect_four::Drill,
        solved: usize,
    },
}

impl ExerciseContent {
    pub(super) fn rated(cx: &mut Context, puzzle: MadePuzzle) -> Self {
        let rating = rating::current(cx);
        Self::Rated { puzzle, rating_before: rating, rating }
    }

    pub(super) fn lesson(lesson: &Lesson, step_index: usize) -> Self {
        Self::Lesson { lesson: lesson.clone(), step_index: step_index.min(lesson.steps.len() - 1) }
    }

    pub(super) fn pattern(cx: &mut Context, name: DrillName, drill: connect_four::Drill) -> Self {
        Self::Pattern { name, drill, solved: patterns::solved(cx, name.pattern) }
    }

    /// The source of a stored lesson or mistake that begins in `position`, unless its lesson is not among `lessons`.
    /// Every other source comes from the worker.
    pub(super) fn of_stored(stored: ExerciseSource, position: GameRound, lessons: &[Lesson]) -> Option<Self> {
        match stored {
            ExerciseSource::Mistake { played, right } => {
                Some(Self::Mistake(UnsolvedMistake { position, played, right, days_to_wait: 0 }))
            }
            ExerciseSource::Lesson { id, step } => {
                Some(Self::lesson(lessons.iter().find(|lesson| lesson.id == id)?, step))
            }
            ExerciseSource::RatedPuzzle(_) | ExerciseSource::LinkedPuzzle(_) | ExerciseSource::Drill(_) => {
                None
            }
        }
    }

    pub(super) fn to_stored(&self) -> ExerciseSource {
        match self {
            Self::Rated { puzzle, .. } => ExerciseSource::RatedPuzzle(puzzle.name),
            Self::Linked(puzzle) => ExerciseSource::LinkedPuzzle(puzzle.name),
            Self::Mistake(mistake) => {
                ExerciseSource::Mistake { played: mistake.played, right: mistake.right.clone() }
            }
            Self::Lesson { lesson, step_index } => {
                ExerciseSource::Lesson { id: lesson.id.clone(), step: *step_index }
            }
            Self::Pattern { name, .. } => ExerciseSource::Drill(*name),
        }
    }

    pub(super) fn mode(&self, given: usize, is_missed: bool) -> Mode {
        Mode::Exercise { source: self.to_stored(), given, is_missed }
    }

    /// The goal, and the position in which it is set.
    pub(super) fn set_up(&self) -> (Goal, GameRound) {
        let (round, task) = match self {
            Self::Rated { puzzle, .. } | Self::Linked(puzzle) => {
                return (Goal::of_puzzle(puzzle), puzzle.round.clone());
            }
            Self::Mistake(mistake) => (&mistake.position, Task::OneOf { right: mistake.right.clone() }),
            Self::Lesson { lesson, step_index } => {
                let step = &lesson.steps[*step_index];
                let misses = teaching::lesson_misses(lesson, step);
                (&step.round, Task::Taught { right: step.accepted.clone(), misses })
            }
            Self::Pattern { name, drill, .. } => {
                let misses = teaching::drill_misses(*name, drill);
                (&drill.round, Task::Taught { right: drill.right.clone(), misses })
            }
        };
        (Goal { given: round.place(), task }, round.clone())
    }

    /// What the player is asked, under the heading.
    pub(super) fn prompt(&self) -> Text {
        match self {
            Self::Rated { puzzle, .. } | Self::Linked(puzzle) if puzzle.name.is_defence => {
                text::c4_hold_prompt()
            }
            Self::Rated { .. } | Self::Linked(_) => text::c4_win_prompt(),
            Self::Mistake(mistake) => mistake.prompt(),
            Self::Lesson { lesson, step_index } => text::c4_lesson_words(&lesson.steps[*step_index].prompt),
            Self::Pattern { name, .. } if name.side == DrillSide::Attack => {
                text::c4_drill_attack(name.pattern)
            }
            Self::Pattern { name, .. } => text::c4_drill_defence(name.pattern),
        }
    }

    /// The cells that the prompt speaks of.
    pub(super) fn lit(&self) -> Vec<Cell> {
        if let Self::Lesson { lesson, step_index } = self {
            lesson.steps[*step_index].lit.clone()
        } else {
            Vec::new()
        }
    }

    pub(super) fn praise(is_missed: bool) -> Text {
        if is_missed { text::c4_solved_in_the_end() } else { text::c4_solved_first_try() }
    }

    /// What a lesson or a drill shows and says once its right move has been played in `round`.
    pub(super) fn point(&self, round: &GameRound) -> Option<Explanation> {
        let column = *round.played().last()?;
        match self {
            Self::Lesson { lesson, step_index } => {
                let step = &lesson.steps[*step_index];
                let lit = teaching::lesson_point(step, round.game());
                Some(Explanation { moves: vec![column], lit, words: text::c4_lesson_words(&step.praise) })
            }
            Self::Pattern { name, drill, .. } => Some(teaching::drill_point(*name, drill, column)),
            _ => None,
        }
    }

    /// What a lesson shows before it asks.
    pub(super) fn show(&self) -> Option<&Show> {
        if let Self::Lesson { lesson, .. } = self { lesson.show.as_ref() } else { None }
    }

    /// The step of the road that it belongs to.
    pub fn road_step(&self) -> Option<RoadStep> {
        match self {
            Self::Lesson { lesson, .. } => RoadStep::of_lesson(&lesson.id),
            Self::Pattern { name, .. } => Some(RoadStep::Drills(name.pattern)),
            _ => None,
        }
    }

    /// The lesson's next step, if it has one.
    pub(super) fn next_step(&self) -> Option<Self> {
        let Self::Lesson { lesson, step_index } = self else { return None };
        (step_index + 1 < lesson.steps.len()).then(|| Self::lesson(lesson, step_index + 1))
    }

    /// Whether it goes on with the game of the step before.
    pub(super) fn continues_game(&self) -> bool {
        matches!(self, Self::Lesson { lesson, step_index } if lesson.steps[*step_index].continues)
    }

    pub(super) fn link(&self) -> Option<ShareLink> {
        match self {
            Self::Rated { puzzle, .. } | Self::Linked(puzzle) => Some(route::puzzle_link(puzzle.name)),
            Self::Lesson { lesson, .. } => Some(route::lesson_link(&lesson.id)),
            Self::Pattern { name, .. } => Some(route::drill_link(*name)),
            Self::Mistake(_) => None,
        }
    }
}
