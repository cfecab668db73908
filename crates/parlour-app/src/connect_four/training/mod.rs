//! "Puzzles and lessons": the road, and the exercise that has been opened from it.

mod exercise;
pub mod lesson_format;
mod lessons;
mod mistakes;
mod opening;
mod patterns;
mod rating;
mod road;
mod source;
mod teaching;

use parlour_core::connect_four::{DrillSide, ReasonKind};
use parlour_records::{DrillName, GameRecord};

pub use self::exercise::Exercise;
pub use self::lessons::Lessons;
use self::mistakes::UnsolvedMistake;
pub(crate) use self::mistakes::due_mistake_count;
pub(super) use self::mistakes::keep_last_slip;
pub use self::opening::Choice;
use self::opening::Wanted;
pub(crate) use self::rating::history as rating_history;
pub use self::road::{Milestone, Road, RoadAhead, RoadStep, STAGE_COUNT, Stop};
pub use self::source::ExerciseContent;
use super::GameSession;
use super::destination::Destination;
use super::engine::Engine;
use crate::input::Cursor;
use crate::session::{AnySession, Origin, ShownGame};
use crate::{Context, Effect, Event, ShareLink, Text, text};

/// The id of the button that leads on from a solved exercise.
pub const NEXT_ID: &str = "next-exercise";

#[derive(Clone, Debug)]
pub enum TrainingMessage {
    Open(Choice),
    /// Leaves any screen for a step of the road.
    Take(RoadStep),
    /// Leaves any screen for drills of this pattern, or of the nearest that has some.
    Practise {
        pattern: ReasonKind,
        is_defence: bool,
    },
    /// Goes on to another drill of the same pattern.
    AnotherDrill(DrillSide),
    /// Plays a lesson's demonstration again.
    Demonstrate,
    /// Starts an unrated puzzle that is won in this many moves. It is timed and saved like a game.
    StartPuzzle(u32),
    Hint,
    /// Takes a wrong move back.
    TryAgain,
    /// Goes on from a solved exercise, or from a lesson's demonstration.
    Next,
}

impl TrainingMessage {
    /// Where it leads, if it is one that works on any screen.
    pub(super) fn destination(&self, cx: &mut Context) -> Option<Destination> {
        match *self {
            Self::Take(step) => Some(step.destination(cx)),
            Self::Practise { pattern, is_defence } => {
                let side = if is_defence { DrillSide::Defence } else { DrillSide::Attack };
                Some(Destination::Exercise(patterns::next_drill(cx, pattern.into(), side)))
            }
            _ => None,
        }
    }
}

/// Where the button on a solved exercise leads.
enum Onward {
    Open(Choice),
    Drill(DrillName),
    Step(RoadStep),
}

pub struct Training {
    /// The road shows while there is none.
    pub exercise: Option<Exercise>,
    pub lessons: Lessons,
    pub rating: u32,
    pub road: Road,
    /// The index of the stage that the player has chosen to look at.
    chosen_stage: Option<usize>,
    mistakes: Vec<UnsolvedMistake>,
    wanted: Option<Wanted>,
    /// How many exercises have been opened.
    exercise_count: u32,
}

impl Training {
    pub(super) fn new(cx: &mut Context, engine: &mut Engine, choice: Choice) -> Box<Self> {
        let mut training = Self::menu(cx);
        training.open_and_show(cx, engine, choice);
        training
    }

    pub(super) fn resume(cx: &mut Context, engine: &mut Engine, record: GameRecord) -> Box<Self> {
        let mut training = Self::menu(cx);
        training.open_stored(record);
        training.open_wanted(cx, engine);
        training
    }

    fn menu(cx: &mut Context) -> Box<Self> {
        Box::new(Self {
            exercise: None,
            lessons: Lessons::load(cx),
            rating: 0,
            road: Road::default(),
            chosen_stage: None,
            mistakes: Vec::new(),
            wanted: None,
            exercise_count: 0,
        })
    }

    /// What is on the screen, or is about to be.
    pub(super) fn choice(&self) -> Choice {
        match (&self.wanted, &self.exercise) {
            (Some(wanted), _) => Choice::of(&wanted.source),
            (None, Some(exercise)) => Choice::of(&exercise.source.to_stored()),
            (None, None) => self.chosen_stage.map_or(Choice::Menu, Choice::Stage),
        }
    }

    /// Whether an exercise is on its way.
    pub fn is_preparing(&self) -> bool {
        self.wanted.is_some()
    }

    /// The index of the stage whose steps the road lists.
    pub fn shown_stage(&self) -> usize {
        self.chosen_stage.unwrap_or_else(|| self.road.current_stage())
    }

    pub(super) fn shown_game(&self) -> Option<ShownGame> {
        match &self.wanted {
            Some(Wanted { record, .. }) => {
                Some(ShownGame { id: record.as_ref()?.id.clone(), origin: Origin::Link, is_stored: true })
            }
            None => self.session().map(AnySession::shown),
        }
    }

    pub(super) fn session(&self) -> Option<&GameSession> {
        Some(&self.exercise.as_ref()?.table.session)
    }

    pub fn is_done(&self, lesson_id: &str) -> bool {
        RoadStep::of_lesson(lesson_id).is_some_and(|step| self.road.is_done(step))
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
    fn onward(&self, exercise: &Exercise) -> Onward {
        match (&exercise.source, exercise.source.road_step()) {
            (ExerciseContent::Rated { .. } | ExerciseContent::Linked(_), _) => {
                Onward::Open(Choice::RatedPuzzle)
            }
            (ExerciseContent::Mistake(_), _) if self.due_mistakes() > 0 => Onward::Open(Choice::Mistake),
            (ExerciseContent::Pattern { name, .. }, _) if exercise.milestone.is_none() => {
                Onward::Drill(*name)
            }
            (_, step) => {
                let next = step.and_then(|step| self.road.next_after(step));
                next.map_or(Onward::Open(Choice::Menu), Onward::Step)
            }
        }
    }

    pub fn next_label(&self, exercise: &Exercise) -> Text {
        match self.onward(exercise) {
            _ if exercise.is_introducing() => text::c4_lesson_my_turn(),
            _ if exercise.source.next_step().is_some() => text::c4_next_step(),
            Onward::Step(step) => text::c4_road_next(step.name()),
            Onward::Drill(_) => text::c4_next_drill(),
            Onward::Open(Choice::Menu) => text::c4_finish(),
            Onward::Open(_) => text::c4_next_puzzle(),
        }
    }

    pub(super) fn screen_name(&self) -> String {
        let state = self.exercise.as_ref().map(|exercise| {
            let (table, is_introducing) = (&exercise.table, exercise.is_introducing());
            format!(
                "{} {} {} {is_introducing}",
                table.board.choice_count(),
                exercise.is_solved(),
                table.is_refuted()
            )
        });
        format!("training {} {}", self.exercise_count, state.unwrap_or_default())
    }

    pub(super) fn links(&self) -> Vec<ShareLink> {
        self.exercise.as_ref().map(Exercise::links).unwrap_or_default()
    }

    pub(super) fn update(
        &mut self,
        cx: &mut Context,
        engine: &mut Engine,
        message: TrainingMessage,
    ) -> Option<Destination> {
        let destination = match message {
            TrainingMessage::Open(choice) => Some(Destination::Exercise(choice)),
            TrainingMessage::StartPuzzle(win_in) => Some(Destination::Puzzle { win_in }),
            TrainingMessage::Take(_) | TrainingMessage::Practise { .. } => message.destination(cx),
            _ if self.is_preparing() => None,
            _ => self.update_exercise(cx, &message),
        };
        match destination {
            Some(Destination::Exercise(choice)) => self.open(cx, choice),
            Some(elsewhere) => return Some(elsewhere),
            None => {}
        }
        self.open_wanted(cx, engine);
        if !self.is_preparing() {
            self.exercise.as_mut()?.consult(cx, engine);
        }
        None
    }

    fn update_exercise(&mut self, cx: &mut Context, message: &TrainingMessage) -> Option<Destination> {
        let exercise = self.exercise.as_mut()?;
        match (message, &exercise.source) {
            (TrainingMessage::Hint | TrainingMessage::Next, _) if exercise.is_introducing() => {
                exercise.end_introduction(cx);
            }
            (TrainingMessage::Hint, _) => exercise.table.ask_for_hint(),
            (TrainingMessage::TryAgain, _) if !exercise.is_introducing() => {
                exercise.table.take_back_wrong_move(cx);
                exercise.table.remark = Text::default();
                cx.effect(Effect::Focus(Cursor::GRID_ID));
            }
            (TrainingMessage::Demonstrate, _) => {
                exercise.introduce(cx);
                self.announce(cx);
            }
            (&TrainingMessage::AnotherDrill(side), ExerciseContent::Pattern { name, .. }) => {
                return Some(Destination::Exercise(patterns::next_drill(cx, name.pattern, side)));
            }
            (TrainingMessage::Next, _) if exercise.is_solved() => return self.go_on(cx),
            _ => {}
        }
        None
    }

    fn go_on(&mut self, cx: &mut Context) -> Option<Destination> {
        let exercise = self.exercise.as_mut()?;
        if let Some(step) = exercise.source.next_step() {
            exercise.go_to_step(cx, step);
            let exercise = self.exercise.take();
            self.show(cx, exercise);
            return None;
        }
        Some(match self.onward(self.exercise.as_ref()?) {
            Onward::Open(choice) => Destination::Exercise(choice),
            Onward::Drill(DrillName { pattern, side, .. }) => {
                let side = patterns::side_to_drill(cx, pattern, side);
                Destination::Exercise(patterns::next_drill(cx, pattern, side))
            }
            Onward::Step(step) => step.destination(cx),
        })
    }

    pub(super) fn handle(&mut self, cx: &mut Context, engine: &mut Engine, event: &Event) {
        self.lessons.handle(event);
        self.open_wanted(cx, engine);
        // The last exercise stays in view until the next is ready, but is no longer played.
        let played = self.exercise.as_mut().filter(|_| self.wanted.is_none());
        let has_changed = played.is_some_and(|exercise| exercise.handle(cx, engine, event));
        if has_changed || matches!(event, Event::Refresh) {
            self.refresh(cx);
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        (self.rating, self.road, self.mistakes) =
            (rating::current(cx), Road::read(cx), UnsolvedMistake::all(cx));
    }

    fn show(&mut self, cx: &mut Context, exercise: Option<Exercise>) {
        (self.exercise, self.wanted) = (exercise, None);
        self.exercise_count += 1;
        self.refresh(cx);
        self.announce(cx);
    }

    fn announce(&self, cx: &mut Context) {
        match &self.exercise {
            Some(exercise) => {
                let colour = exercise.source.road_step().map(|_| text::c4_you_are_red());
                cx.say(text::commas(
                    [exercise.heading()].into_iter().chain(colour).chain([exercise.words()]),
                ));
                let waits = exercise.is_solved() || exercise.is_introducing();
                cx.effect(Effect::Focus(if waits { NEXT_ID } else { Cursor::GRID_ID }));
            }
            None if self.due_mistakes() > 0 => {
                cx.say(text::commas([text::c4_own_mistakes(), self.about_mistakes()]));
            }
            None => {}
        }
    }
}
