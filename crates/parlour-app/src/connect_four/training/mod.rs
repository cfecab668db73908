//! "Puzzles and lessons": its menu, and the exercise that has been opened from it.

mod drill;
pub mod lesson_format;
mod lessons;
mod mistakes;
mod rating;
mod source;

use parlour_records::{ExerciseSource, GameId, GameRecord, Mode, PuzzleName};

pub use self::drill::Drill;
pub use self::lessons::Lessons;
use self::mistakes::UnsolvedMistake;
pub(super) use self::mistakes::keep_last_slip;
pub use self::source::Source;
use super::GameSession;
use super::engine::Engine;
use super::screen::Destination;
use crate::input::Cursor;
use crate::notices::NoticeKind;
use crate::session::{AnySession, Origin, ShownGame};
use crate::{Context, Effect, Event, ShareLink, Text, text};

/// The id of the button that leads on from a solved exercise.
pub const NEXT_ID: &str = "next-exercise";

/// What a button or a link can open.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    Menu,
    RatedPuzzle,
    Defence { seed: u32, lose_in: u32 },
    Mistake,
    Lesson { id: String, step_index: usize },
}

impl Choice {
    pub fn lesson(id: &str) -> Self {
        Self::Lesson { id: id.to_owned(), step_index: 0 }
    }

    fn of(source: &ExerciseSource) -> Self {
        match source {
            ExerciseSource::RatedPuzzle(_) => Self::RatedPuzzle,
            ExerciseSource::LinkedPuzzle(puzzle) => {
                Self::Defence { seed: puzzle.seed, lose_in: puzzle.length }
            }
            ExerciseSource::Mistake { .. } => Self::Mistake,
            ExerciseSource::Lesson { id, step } => Self::Lesson { id: id.clone(), step_index: *step },
        }
    }
}

#[derive(Clone, Debug)]
pub enum TrainingMessage {
    Open(Choice),
    /// Starts an unrated puzzle that is won in this many moves. It is timed and saved like a game.
    StartPuzzle(u32),
    Hint,
    /// Takes a wrong move back.
    TryAgain,
    /// Goes on from a solved exercise.
    Next,
}

pub struct Training {
    /// The menu shows while there is none.
    pub drill: Option<Drill>,
    pub lessons: Lessons,
    pub rating: u32,
    done_lessons: Vec<String>,
    mistakes: Vec<UnsolvedMistake>,
    /// The lesson that the address asked for, and any stored game of it, until the lessons have loaded.
    wanted_lesson: Option<(Choice, Option<GameRecord>)>,
    /// How many exercises have been opened.
    drill_count: u32,
}

impl Training {
    pub(super) fn new(cx: &mut Context, choice: Choice) -> Box<Self> {
        let mut training = Self::menu(cx);
        training.open(cx, choice);
        training
    }

    pub(super) fn resume(cx: &mut Context, record: GameRecord) -> Box<Self> {
        let mut training = Self::menu(cx);
        training.open_stored(cx, record);
        training
    }

    fn menu(cx: &mut Context) -> Box<Self> {
        Box::new(Self {
            drill: None,
            lessons: Lessons::load(cx),
            rating: 0,
            done_lessons: Vec::new(),
            mistakes: Vec::new(),
            wanted_lesson: None,
            drill_count: 0,
        })
    }

    /// What is on the screen, or is about to be.
    pub(super) fn choice(&self) -> Choice {
        match (&self.drill, &self.wanted_lesson) {
            (Some(drill), _) => Choice::of(&drill.source.to_stored()),
            (None, Some((choice, _))) => choice.clone(),
            (None, None) => Choice::Menu,
        }
    }

    pub(super) fn shown_game(&self) -> Option<ShownGame> {
        match &self.wanted_lesson {
            Some((_, Some(record))) => {
                Some(ShownGame { id: record.id.clone(), origin: Origin::Link, is_stored: true })
            }
            _ => self.session().map(AnySession::shown),
        }
    }

    pub(super) fn session(&self) -> Option<&GameSession> {
        Some(&self.drill.as_ref()?.table.session)
    }

    pub fn is_done(&self, lesson_id: &str) -> bool {
        self.done_lessons.iter().any(|done| done == lesson_id)
    }

    /// The id of the first lesson that is not done.
    pub fn next_lesson(&self) -> Option<&str> {
        self.lessons.all().iter().map(|lesson| lesson.id.as_str()).find(|id| !self.is_done(id))
    }

    pub fn due_mistakes(&self) -> usize {
        self.mistakes.iter().filter(|mistake| mistake.days_to_wait == 0).count()
    }

    /// How many mistakes are due, or when the next will be.
    pub fn about_mistakes(&self) -> Text {
        match self.mistakes.iter().map(|mistake| mistake.days_to_wait).min() {
            None => text::c4_no_mistakes(),
            Some(0) => text::c4_mistakes_due(self.due_mistakes()),
            Some(days) => text::c4_mistake_waits(days),
        }
    }

    /// What [`TrainingMessage::Next`] opens after the last step of the exercise on the board.
    fn following(&self) -> Choice {
        match self.drill.as_ref().map(|drill| &drill.source) {
            Some(Source::Rated { .. } | Source::Linked(_)) => Choice::RatedPuzzle,
            Some(Source::Mistake(_)) if self.due_mistakes() > 0 => Choice::Mistake,
            Some(Source::Lesson { lesson: done, .. }) => {
                let next = self.lessons.all().iter().skip_while(|lesson| lesson.id != done.id).nth(1);
                next.map_or(Choice::Menu, |lesson| Choice::lesson(&lesson.id))
            }
            _ => Choice::Menu,
        }
    }

    pub fn next_label(&self) -> Text {
        match self.following() {
            _ if self.drill.as_ref().is_some_and(|drill| drill.source.next_step().is_some()) => {
                text::c4_next_step()
            }
            Choice::Lesson { .. } => text::c4_next_lesson(),
            Choice::Menu => text::c4_finish(),
            _ => text::c4_next_puzzle(),
        }
    }

    pub(super) fn screen_name(&self) -> String {
        let state = self.drill.as_ref().map(|drill| {
            format!("{} {} {}", drill.table.board.choice_count(), drill.is_solved(), drill.table.is_refuted())
        });
        format!("training {} {}", self.drill_count, state.unwrap_or_default())
    }

    pub(super) fn links(&self) -> Vec<ShareLink> {
        self.drill.as_ref().map(Drill::links).unwrap_or_default()
    }

    pub(super) fn update(
        &mut self,
        cx: &mut Context,
        engine: &mut Engine,
        message: TrainingMessage,
    ) -> Option<Destination> {
        match (message, &mut self.drill) {
            (TrainingMessage::Open(choice), _) => self.open(cx, choice),
            (TrainingMessage::StartPuzzle(win_in), _) => return Some(Destination::Puzzle { win_in }),
            (TrainingMessage::Hint, Some(drill)) => drill.table.ask_for_hint(),
            (TrainingMessage::TryAgain, Some(drill)) => {
                drill.table.take_back_wrong_move(cx);
                drill.table.remark = Text::default();
                cx.effect(Effect::Focus(Cursor::GRID_ID));
            }
            (TrainingMessage::Next, Some(drill)) if drill.is_solved() => match drill.source.next_step() {
                Some(step) => {
                    drill.go_to_step(cx, step);
                    let drill = self.drill.take();
                    self.show(cx, drill);
                }
                None => self.open(cx, self.following()),
            },
            _ => {}
        }
        self.drill.as_mut()?.consult(cx, engine);
        None
    }

    pub(super) fn handle(&mut self, cx: &mut Context, engine: &mut Engine, event: &Event) {
        self.lessons.handle(event);
        match self.wanted_lesson.take_if(|_| !matches!(self.lessons, Lessons::Loading)) {
            Some((_, Some(record))) => self.open_stored(cx, record),
            Some((choice, None)) => self.open(cx, choice),
            None => {}
        }
        let has_changed = self.drill.as_mut().is_some_and(|drill| drill.handle(cx, engine, event));
        if has_changed || matches!(event, Event::Refresh) {
            self.refresh(cx);
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        (self.rating, self.done_lessons, self.mistakes) =
            (rating::current(cx), lessons::done_ids(cx), UnsolvedMistake::all(cx));
    }

    /// An exercise that was left part-way goes on from there, except a mistake, which must be solved afresh.
    fn open(&mut self, cx: &mut Context, choice: Choice) {
        let drill = match &choice {
            Choice::Menu => None,
            Choice::RatedPuzzle => {
                let (puzzle, is_missed) = rating::next_puzzle(cx);
                match underway(cx, |source| *source == ExerciseSource::RatedPuzzle(puzzle)) {
                    Some(record) => return self.open_stored(cx, record),
                    None => {
                        let source = Source::rated(cx, puzzle);
                        Some(Drill::begin(cx, source, is_missed))
                    }
                }
            }
            &Choice::Defence { seed, lose_in } => Some(Drill::begin(
                cx,
                Source::Linked(PuzzleName { is_defence: true, length: lose_in, seed }),
                false,
            )),
            Choice::Mistake => {
                let due = UnsolvedMistake::all(cx).into_iter().find(|mistake| mistake.days_to_wait == 0);
                due.map(|mistake| Drill::begin(cx, Source::Mistake(mistake), false))
            }
            Choice::Lesson { .. } if matches!(self.lessons, Lessons::Loading) => {
                self.wanted_lesson = Some((choice, None));
                return;
            }
            Choice::Lesson { id, step_index } => {
                let is_same =
                    |source: &_| matches!(source, ExerciseSource::Lesson { id: other, .. } if other == id);
                if let Some(record) = underway(cx, is_same).filter(|_| *step_index == 0) {
                    return self.open_stored(cx, record);
                }
                let lesson = self.lessons.all().iter().find(|lesson| lesson.id == *id);
                if lesson.is_none() && matches!(self.lessons, Lessons::Loaded(_)) {
                    cx.notices.show(
                        NoticeKind::Link,
                        text::sentences([text::link_not_opened(), text::c4_no_such_lesson()]),
                    );
                }
                lesson.map(|lesson| Drill::begin(cx, Source::lesson(lesson, *step_index), false))
            }
        };
        self.show(cx, drill);
    }

    fn open_stored(&mut self, cx: &mut Context, record: GameRecord) {
        match (&record.mode, &self.lessons) {
            (Mode::Exercise { source: source @ ExerciseSource::Lesson { .. }, .. }, Lessons::Loading) => {
                self.wanted_lesson = Some((Choice::of(source), Some(record)));
            }
            _ => {
                let drill = Drill::resume(cx, record, self.lessons.all());
                self.show(cx, drill);
            }
        }
    }

    fn show(&mut self, cx: &mut Context, drill: Option<Drill>) {
        if let Some(drill) = &drill {
            cx.say(text::commas([drill.heading(), drill.words()]));
            cx.effect(Effect::Focus(if drill.is_solved() { NEXT_ID } else { Cursor::GRID_ID }));
        }
        (self.drill, self.wanted_lesson) = (drill, None);
        self.drill_count += 1;
        self.refresh(cx);
    }
}

/// The latest exercise that was left part-way and is `wanted`.
fn underway(cx: &mut Context, wanted: impl Fn(&ExerciseSource) -> bool) -> Option<GameRecord> {
    let is_wanted =
        |record: &GameRecord| matches!(&record.mode, Mode::Exercise { source, .. } if wanted(source));
    cx.store.games_underway(GameId::ConnectFour).into_iter().find(is_wanted)
}
