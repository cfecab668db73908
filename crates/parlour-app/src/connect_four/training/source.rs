//! Where an exercise comes from, which decides its position, its goal and its words.

use parlour_core::connect_four::Cell;
use parlour_records::{ExerciseSource, Mode, PuzzleName};

use super::lesson_format::Lesson;
use super::mistakes::UnsolvedMistake;
use super::rating;
use crate::connect_four::table::{Goal, Task};
use crate::connect_four::{GameRound, route};
use crate::{Context, ShareLink, Text, text};

pub enum Source {
    Rated {
        puzzle: PuzzleName,
        rating_before: u32,
        rating: u32,
    },
    /// A puzzle from a link, which leaves the rating alone.
    Linked(PuzzleName),
    Mistake(UnsolvedMistake),
    Lesson {
        lesson: Lesson,
        step_index: usize,
    },
}

impl Source {
    pub(super) fn rated(cx: &mut Context, puzzle: PuzzleName) -> Self {
        let rating = rating::current(cx);
        Self::Rated { puzzle, rating_before: rating, rating }
    }

    pub(super) fn lesson(lesson: &Lesson, step_index: usize) -> Self {
        Self::Lesson { lesson: lesson.clone(), step_index: step_index.min(lesson.steps.len() - 1) }
    }

    /// The source of a stored exercise that begins in `position`, unless its lesson is not among `lessons`.
    pub(super) fn of_stored(
        cx: &mut Context,
        stored: ExerciseSource,
        position: GameRound,
        lessons: &[Lesson],
    ) -> Option<Self> {
        Some(match stored {
            ExerciseSource::RatedPuzzle(puzzle) => Self::rated(cx, puzzle),
            ExerciseSource::LinkedPuzzle(puzzle) => Self::Linked(puzzle),
            ExerciseSource::Mistake { played, right } => {
                Self::Mistake(UnsolvedMistake { position, played, right, days_to_wait: 0 })
            }
            ExerciseSource::Lesson { id, step } => {
                Self::lesson(lessons.iter().find(|lesson| lesson.id == id)?, step)
            }
        })
    }

    pub(super) fn to_stored(&self) -> ExerciseSource {
        match self {
            Self::Rated { puzzle, .. } => ExerciseSource::RatedPuzzle(*puzzle),
            Self::Linked(puzzle) => ExerciseSource::LinkedPuzzle(*puzzle),
            Self::Mistake(mistake) => {
                ExerciseSource::Mistake { played: mistake.played, right: mistake.right.clone() }
            }
            Self::Lesson { lesson, step_index } => {
                ExerciseSource::Lesson { id: lesson.id.clone(), step: *step_index }
            }
        }
    }

    pub(super) fn mode(&self, given: usize, is_missed: bool) -> Mode {
        Mode::Exercise { source: self.to_stored(), given, is_missed }
    }

    /// The goal, and the position in which it is set.
    pub(super) fn set_up(&self) -> (Goal, GameRound) {
        let (round, right, reply) = match self {
            Self::Rated { puzzle, .. } | Self::Linked(puzzle) => return Goal::of_puzzle(*puzzle),
            Self::Mistake(mistake) => (&mistake.position, &mistake.right, None),
            Self::Lesson { lesson, step_index } => {
                let step = &lesson.steps[*step_index];
                (&step.round, &step.accepted, step.reply)
            }
        };
        (Goal { given: round.place(), task: Task::OneOf { right: right.clone(), reply } }, round.clone())
    }

    /// What the player is asked, under the heading.
    pub(super) fn prompt(&self) -> Text {
        match self {
            Self::Rated { puzzle, .. } | Self::Linked(puzzle) if puzzle.is_defence => text::c4_hold_prompt(),
            Self::Rated { .. } | Self::Linked(_) => text::c4_win_prompt(),
            Self::Mistake(mistake) => mistake.prompt(),
            Self::Lesson { lesson, step_index } => text::c4_lesson_words(&lesson.steps[*step_index].prompt),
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

    pub(super) fn praise(&self, is_missed: bool) -> Text {
        match self {
            Self::Lesson { lesson, step_index } => text::c4_lesson_words(&lesson.steps[*step_index].praise),
            _ if is_missed => text::c4_solved_in_the_end(),
            _ => text::c4_solved_first_try(),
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
            Self::Rated { puzzle, .. } | Self::Linked(puzzle) => Some(route::puzzle_link(*puzzle)),
            Self::Lesson { lesson, .. } => Some(route::lesson_link(&lesson.id)),
            Self::Mistake(_) => None,
        }
    }
}
