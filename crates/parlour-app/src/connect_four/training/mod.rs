//! "Puzzles and lessons": its menu, and the exercise that has been opened from it.
//!
//! An exercise has no save. Its address says what it is, and the stored progress says which one is next.

mod drill;
mod exercise;
mod goal;
pub mod lesson_format;
mod lessons;
mod mistakes;
mod rating;

use std::ops::RangeInclusive;

pub use self::drill::{Drill, Source};
pub use self::lessons::Lessons;
use self::mistakes::Mistake;
pub(super) use self::mistakes::MistakeSearch;
pub use self::rating::PuzzleName;
use super::engine::Engine;
use super::request;
use super::screen::Destination;
use crate::input::Cursor;
use crate::shell::Topic;
use crate::{Context, Effect, Event, ShareLink, Text, text};

/// In how many moves a puzzle may be won or lost.
pub const PUZZLE_LENGTHS: RangeInclusive<u32> = 2..=5;
/// The id of the button that leads on from a solved exercise.
pub const NEXT_ID: &str = "next-exercise";

/// What a button or a link can open.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    Menu,
    RatedPuzzle,
    Defence { seed: u32, lose_in: u32 },
    Mistake,
    Lesson(String),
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
    mistakes: Vec<Mistake>,
    /// The lesson that a link asked for, until the lessons have loaded.
    wanted_lesson: Option<String>,
    /// How many exercises have been opened.
    drill_count: u32,
}

impl Training {
    pub(super) fn new(cx: &mut Context, choice: Choice) -> Box<Self> {
        let mut training = Box::new(Self {
            drill: None,
            lessons: Lessons::load(cx),
            rating: 0,
            done_lessons: Vec::new(),
            mistakes: Vec::new(),
            wanted_lesson: None,
            drill_count: 0,
        });
        match choice {
            Choice::Lesson(id) => training.wanted_lesson = Some(id),
            choice => training.open(cx, choice),
        }
        training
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
                next.map_or(Choice::Menu, |lesson| Choice::Lesson(lesson.id.clone()))
            }
            _ => Choice::Menu,
        }
    }

    pub fn next_label(&self) -> Text {
        match self.following() {
            _ if self.drill.as_ref().is_some_and(|drill| drill.next_step().is_some()) => text::c4_next_step(),
            Choice::Lesson(_) => text::c4_next_lesson(),
            Choice::Menu => text::c4_finish(),
            _ => text::c4_next_puzzle(),
        }
    }

    pub(super) fn screen_name(&self) -> String {
        let state = self.drill.as_ref().map(|Drill { exercise, .. }| {
            format!("{} {} {}", exercise.board.choice_count(), exercise.is_solved(), exercise.is_refuted())
        });
        format!("training {} {}", self.drill_count, state.unwrap_or_default())
    }

    pub(super) fn links(&self) -> Vec<ShareLink> {
        self.drill.as_ref().map(Drill::links).unwrap_or_default()
    }

    pub(super) fn update(&mut self, cx: &mut Context, message: TrainingMessage) -> Option<Destination> {
        match (message, &mut self.drill) {
            (TrainingMessage::Open(choice), _) => self.open(cx, choice),
            (TrainingMessage::StartPuzzle(win_in), _) => return Some(Destination::Puzzle { win_in }),
            (TrainingMessage::Hint, Some(drill)) => {
                let event = drill.exercise.give_hint(cx)?;
                drill.take(cx, event);
            }
            (TrainingMessage::TryAgain, Some(drill)) => {
                drill.exercise.take_back(cx);
                cx.effect(Effect::Focus(Cursor::GRID_ID));
            }
            (TrainingMessage::Next, Some(drill)) if drill.exercise.is_solved() => match drill.next_step() {
                Some((lesson, index)) => {
                    let next = Drill::lesson(cx, lesson.clone(), index);
                    self.show(cx, Some(next));
                }
                None => self.open(cx, self.following()),
            },
            _ => {}
        }
        None
    }

    pub(super) fn handle(&mut self, cx: &mut Context, engine: &mut Engine, event: &Event) {
        self.lessons.handle(event);
        if !matches!(self.lessons, Lessons::Loading)
            && let Some(id) = self.wanted_lesson.take()
        {
            // A reload goes on at the same step.
            let step_index = cx.location.bookmark.as_deref().and_then(|step| step.parse().ok());
            self.open_lesson(cx, &id, step_index.unwrap_or(0));
        }
        if let Some(drill) = &mut self.drill
            && let Some(news) = drill.exercise.handle(cx, engine, event)
        {
            drill.take(cx, news);
            self.refresh(cx);
        }
        if matches!(event, Event::Refresh) {
            self.refresh(cx);
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        (self.rating, self.done_lessons, self.mistakes) =
            (rating::current(cx), lessons::done_ids(cx), Mistake::all(cx));
    }

    fn open(&mut self, cx: &mut Context, choice: Choice) {
        cx.set_address(&request::training_fragment(&choice), None);
        let drill = match choice {
            Choice::Menu => None,
            Choice::RatedPuzzle => Some(Drill::rated(cx)),
            Choice::Defence { seed, lose_in } => {
                let name = PuzzleName { is_defence: true, length: lose_in, seed };
                Some(Drill::puzzle(name, Source::Linked(name)))
            }
            Choice::Mistake => {
                Mistake::all(cx).into_iter().find(|mistake| mistake.days_to_wait == 0).map(Drill::mistake)
            }
            Choice::Lesson(id) => return self.open_lesson(cx, &id, 0),
        };
        self.show(cx, drill);
    }

    fn open_lesson(&mut self, cx: &mut Context, id: &str, step_index: usize) {
        let lesson = self.lessons.all().iter().find(|lesson| lesson.id == id);
        if lesson.is_none() && matches!(self.lessons, Lessons::Loaded(_)) {
            cx.notices
                .show(Topic::Link, text::sentences([text::link_not_opened(), text::c4_no_such_lesson()]));
        }
        let drill = lesson.map(|lesson| Drill::lesson(cx, lesson.clone(), step_index));
        self.show(cx, drill);
    }

    fn show(&mut self, cx: &mut Context, drill: Option<Drill>) {
        match &drill {
            Some(drill) => {
                cx.say(text::commas([drill.heading(), drill.words()]));
                cx.effect(Effect::Focus(Cursor::GRID_ID));
            }
            None => cx.set_address("", None),
        }
        (self.drill, self.wanted_lesson) = (drill, None);
        self.drill_count += 1;
        self.refresh(cx);
    }
}
