//! Opens what a button or a link has chosen, once its lesson has loaded or the worker has made its position.

use parlour_records::{DrillName, ExerciseSource, GameId, GameRecord, Mode, PuzzleName};

use super::mistakes::UnsolvedMistake;
use super::{Exercise, ExerciseContent, Lessons, STAGE_COUNT, Training, lessons, rating};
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

    pub(crate) fn is_road(&self) -> bool {
        matches!(self, Self::Menu | Self::Stage(_))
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

/// An exercise that waits for the lessons to load, or for the worker to make its position.
pub(super) struct Wanted {
    pub source: ExerciseSource,
    /// Its stored game, if it goes on from one.
    pub record: Option<GameRecord>,
}

impl Training {
    /// Opens the exercise that is waited for, if it is ready.
    pub(super) fn open_wanted(&mut self, cx: &mut Context, engine: &mut Engine) {
        let Some(wanted) = &self.wanted else { return };
        let (made, is_missed) = match wanted.source {
            ExerciseSource::Drill(name) => match engine.drill(cx, name) {
                Some(drill) => (Some(ExerciseContent::pattern(cx, name, drill)), false),
                None if engine.has_worker() => return,
                None => {
                    cx.notices.show(NoticeKind::Solver, text::c4_drills_unavailable());
                    return self.show(cx, None);
                }
            },
            ExerciseSource::RatedPuzzle(name) => {
                let Some(puzzle) = engine.puzzle(cx, name) else { return };
                (Some(ExerciseContent::rated(cx, puzzle)), rating::has_result(cx, name))
            }
            ExerciseSource::LinkedPuzzle(name) => {
                let Some(puzzle) = engine.puzzle(cx, name) else { return };
                (Some(ExerciseContent::Linked(puzzle)), false)
            }
            ExerciseSource::Lesson { .. } if matches!(self.lessons, Lessons::Loading) => return,
            ExerciseSource::Lesson { .. } | ExerciseSource::Mistake { .. } => (None, false),
        };
        let Some(Wanted { source, record }) = self.wanted.take() else { return };
        let exercise = match (record, made) {
            (Some(record), made) => Exercise::resume(cx, record, self.lessons.all(), made),
            (None, Some(made)) => Some(Exercise::begin(cx, made, is_missed)),
            (None, None) => return self.open_and_show(cx, engine, Choice::of(&source)),
        };
        self.show(cx, exercise);
    }

    /// Opens `choice`, and shows it at once unless it has to wait.
    pub(super) fn open_and_show(&mut self, cx: &mut Context, engine: &mut Engine, choice: Choice) {
        self.open(cx, choice);
        self.open_wanted(cx, engine);
    }

    /// Waits for an exercise, which goes on from any game of it that was left part-way.
    fn want(&mut self, cx: &mut Context, source: ExerciseSource) {
        let record = underway(cx, |stored| *stored == source);
        self.wanted = Some(Wanted { source, record });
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
            &Choice::Drill(name) => return self.want(cx, ExerciseSource::Drill(name)),
            Choice::RatedPuzzle => {
                let puzzle = rating::next_puzzle(cx);
                return self.want(cx, ExerciseSource::RatedPuzzle(puzzle));
            }
            &Choice::Defence { seed, lose_in } => {
                let source =
                    ExerciseSource::LinkedPuzzle(PuzzleName { is_defence: true, length: lose_in, seed });
                self.wanted = Some(Wanted { source, record: None });
                return;
            }
            Choice::Mistake => {
                let due = UnsolvedMistake::all(cx).into_iter().find(|mistake| mistake.days_to_wait == 0);
                due.map(|mistake| Exercise::begin(cx, ExerciseContent::Mistake(mistake), false))
            }
            Choice::Lesson { id, step_index } if matches!(self.lessons, Lessons::Loading) => {
                let source = ExerciseSource::Lesson { id: id.clone(), step: *step_index };
                self.wanted = Some(Wanted { source, record: None });
                return;
            }
            Choice::Lesson { id, step_index } => {
                let underway = cx.store.games_underway(GameId::ConnectFour);
                if let Some((_, record)) = lessons::furthest(&underway, id).filter(|_| *step_index == 0) {
                    return self.open_stored(record.clone());
                }
                let lesson = self.lessons.all().iter().find(|lesson| lesson.id == *id);
                if lesson.is_none() && matches!(self.lessons, Lessons::Loaded(_)) {
                    cx.notices.show(
                        NoticeKind::Link,
                        text::sentences([text::link_not_opened(), text::c4_no_such_lesson()]),
                    );
                }
                lesson.map(|lesson| Exercise::begin(cx, ExerciseContent::lesson(lesson, *step_index), false))
            }
        };
        self.show(cx, exercise);
    }

    pub(super) fn open_stored(&mut self, record: GameRecord) {
        if let Mode::Exercise { source, .. } = &record.mode {
            self.wanted = Some(Wanted { source: source.clone(), record: Some(record) });
        }
    }
}

/// The latest exercise that was left part-way and is `wanted`.
pub(super) fn underway(cx: &mut Context, wanted: impl Fn(&ExerciseSource) -> bool) -> Option<GameRecord> {
    let is_wanted =
        |record: &GameRecord| matches!(&record.mode, Mode::Exercise { source, .. } if wanted(source));
    cx.store.games_underway(GameId::ConnectFour).into_iter().find(is_wanted)
}
