//! Opens what a button or a link has chosen, once its lesson has loaded or the worker has made its drill.

use parlour_core::connect_four;
use parlour_records::{DrillName, ExerciseSource, GameId, GameRecord, Mode, PuzzleName};

use super::mistakes::UnsolvedMistake;
use super::{Exercise, Lessons, STAGE_COUNT, Source, Training, lessons, rating};
use crate::connect_four::engine::Engine;
use crate::notices::NoticeKind;
use crate::{Context, text};

/// What a button or a link can open.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    /// The road, at the stage that has the next step.
    Menu,
    /// The road, at the stage with this index.
    Stage(usize),
    RatedPuzzle,
    Defence {
        seed: u32,
        lose_in: u32,
    },
    Mistake,
    Lesson {
        id: String,
        step_index: usize,
    },
    Drill(DrillName),
}

impl Choice {
    pub fn lesson(id: &str) -> Self {
        Self::Lesson { id: id.to_owned(), step_index: 0 }
    }

    pub(super) fn of(source: &ExerciseSource) -> Self {
        match source {
            ExerciseSource::RatedPuzzle(_) => Self::RatedPuzzle,
            ExerciseSource::LinkedPuzzle(puzzle) => {
                Self::Defence { seed: puzzle.seed, lose_in: puzzle.length }
            }
            ExerciseSource::Mistake { .. } => Self::Mistake,
            ExerciseSource::Lesson { id, step } => Self::Lesson { id: id.clone(), step_index: *step },
            ExerciseSource::Drill(name) => Self::Drill(*name),
        }
    }
}

impl Training {
    /// Opens the lesson or the drill that is waited for, if it is ready.
    pub(super) fn open_wanted(&mut self, cx: &mut Context, engine: &mut Engine) {
        let made = match self.wanted {
            Some((Choice::Drill(name), _)) => match engine.drill(cx, name) {
                None if engine.has_worker() => return,
                None => {
                    cx.notices.show(NoticeKind::Solver, text::c4_drills_unavailable());
                    return self.show(cx, None);
                }
                made => made,
            },
            _ if matches!(self.lessons, Lessons::Loading) => return,
            _ => None,
        };
        match (self.wanted.take(), made) {
            (Some((_, Some(record))), made) => self.show_stored(cx, record, made),
            (Some((Choice::Drill(name), None)), Some(made)) => {
                let source = Source::pattern(cx, name, made);
                let exercise = Exercise::begin(cx, source, false);
                self.show(cx, Some(exercise));
            }
            (Some((choice, None)), _) => self.open(cx, choice),
            (None, _) => {}
        }
    }

    /// An exercise that was left part-way goes on from there, except a mistake, which must be solved afresh.
    pub(super) fn open(&mut self, cx: &mut Context, choice: Choice) {
        let exercise = match &choice {
            Choice::Menu => {
                self.chosen_stage = None;
                None
            }
            &Choice::Stage(index) => {
                self.chosen_stage = Some(index.min(STAGE_COUNT - 1));
                // Looking along the road is no new screen.
                if self.exercise_count > 0 && self.exercise.is_none() && !self.is_preparing() {
                    return;
                }
                None
            }
            &Choice::Drill(name) => {
                self.wanted = Some((choice, underway(cx, |source| *source == ExerciseSource::Drill(name))));
                return;
            }
            Choice::RatedPuzzle => {
                let (puzzle, is_missed) = rating::next_puzzle(cx);
                match underway(cx, |source| *source == ExerciseSource::RatedPuzzle(puzzle)) {
                    Some(record) => return self.open_stored(cx, record),
                    None => {
                        let source = Source::rated(cx, puzzle);
                        Some(Exercise::begin(cx, source, is_missed))
                    }
                }
            }
            &Choice::Defence { seed, lose_in } => Some(Exercise::begin(
                cx,
                Source::Linked(PuzzleName { is_defence: true, length: lose_in, seed }),
                false,
            )),
            Choice::Mistake => {
                let due = UnsolvedMistake::all(cx).into_iter().find(|mistake| mistake.days_to_wait == 0);
                due.map(|mistake| Exercise::begin(cx, Source::Mistake(mistake), false))
            }
            Choice::Lesson { .. } if matches!(self.lessons, Lessons::Loading) => {
                self.wanted = Some((choice, None));
                return;
            }
            Choice::Lesson { id, step_index } => {
                let underway = cx.store.games_underway(GameId::ConnectFour);
                if let Some((_, record)) = lessons::furthest(&underway, id).filter(|_| *step_index == 0) {
                    return self.open_stored(cx, record.clone());
                }
                let lesson = self.lessons.all().iter().find(|lesson| lesson.id == *id);
                if lesson.is_none() && matches!(self.lessons, Lessons::Loaded(_)) {
                    cx.notices.show(
                        NoticeKind::Link,
                        text::sentences([text::link_not_opened(), text::c4_no_such_lesson()]),
                    );
                }
                lesson.map(|lesson| Exercise::begin(cx, Source::lesson(lesson, *step_index), false))
            }
        };
        self.show(cx, exercise);
    }

    pub(super) fn open_stored(&mut self, cx: &mut Context, record: GameRecord) {
        match (&record.mode, &self.lessons) {
            (Mode::Exercise { source: source @ ExerciseSource::Lesson { .. }, .. }, Lessons::Loading)
            | (Mode::Exercise { source: source @ ExerciseSource::Drill(_), .. }, _) => {
                self.wanted = Some((Choice::of(source), Some(record)));
            }
            _ => self.show_stored(cx, record, None),
        }
    }

    fn show_stored(&mut self, cx: &mut Context, record: GameRecord, made: Option<connect_four::Drill>) {
        let exercise = Exercise::resume(cx, record, self.lessons.all(), made);
        self.show(cx, exercise);
    }
}

/// The latest exercise that was left part-way and is `wanted`.
pub(super) fn underway(cx: &mut Context, wanted: impl Fn(&ExerciseSource) -> bool) -> Option<GameRecord> {
    let is_wanted =
        |record: &GameRecord| matches!(&record.mode, Mode::Exercise { source, .. } if wanted(source));
    cx.store.games_underway(GameId::ConnectFour).into_iter().find(is_wanted)
}
