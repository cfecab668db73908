//! An exercise at the table: its words, and what missing or solving it earns. All the steps of a lesson are one game.

use parlour_records::{GameRecord, Mode, PuzzleOutcome};

use super::lesson_format::Lesson;
use super::{ExerciseContent, Milestone, NEXT_ID, Road, RoadStep, lessons, mistakes, patterns, rating};
use crate::connect_four::board::{BoardEvent, Marks, ThreatRing};
use crate::connect_four::demonstration::Demonstration;
use crate::connect_four::engine::Engine;
use crate::connect_four::table::{Table, TableEvent};
use crate::connect_four::{GameRound, GameSession, route};
use crate::input::Cursor;
use crate::session::{Origin, Ranking, SavedGame, UnrankedReason};
use crate::sound::Sound;
use crate::{Celebration, Context, Effect, Event, ShareLink, Text, text};

/// An exercise never becomes the game that the page's plain address opens.
const ORIGIN: Origin = Origin::Link;

pub struct Exercise {
    pub source: ExerciseContent,
    pub table: Table,
    /// What solving it has completed on the road.
    pub milestone: Option<Milestone>,
    /// Takes the game's place on the board, before the move or after it.
    demonstration: Option<Demonstration>,
}

impl Exercise {
    pub(super) fn begin(cx: &mut Context, source: ExerciseContent, is_missed: bool) -> Self {
        let (goal, round) = source.set_up();
        let mode = source.mode(goal.given, is_missed);
        let session = GameSession::begin(cx, ORIGIN, round, mode, Ranking::unranked(UnrankedReason::Casual));
        let mut exercise = Self::at(source, Table::new(cx, session, Some(goal)));
        if matches!(exercise.source, ExerciseContent::Lesson { step_index: 0, .. }) {
            exercise.introduce(cx);
        }
        exercise
    }

    fn at(source: ExerciseContent, table: Table) -> Self {
        Self { source, table, milestone: None, demonstration: None }
    }

    /// Goes on with a stored exercise, unless its moves are not legal or its source is gone. A puzzle's or a drill's
    /// source has been `made` already.
    pub(super) fn resume(
        cx: &mut Context,
        record: GameRecord,
        lessons: &[Lesson],
        made: Option<ExerciseContent>,
    ) -> Option<Self> {
        let Mode::Exercise { source, given, is_missed } = record.mode.clone() else { return None };
        let mut session = GameSession::resume(cx, SavedGame { origin: ORIGIN, record })?;
        let mut position = session.round().clone();
        position.go_to(given);
        let source = made.or_else(|| ExerciseContent::of_stored(source, position, lessons))?;
        let (goal, set_up) = source.set_up();
        // A lesson may have been given another position since.
        if !session.round().played().starts_with(set_up.played()) || given != goal.given {
            session.set_round(cx, set_up, source.mode(goal.given, is_missed));
        }
        let mut exercise = Self::at(source, Table::new(cx, session, Some(goal)));
        if exercise.table.session.is_over() {
            exercise.table.remark =
                exercise.show_point(cx).unwrap_or_else(|| ExerciseContent::praise(is_missed));
        } else if exercise.is_solved() {
            // The page was left while the last token fell, or between two steps.
            exercise.reward(cx);
        }
        Some(exercise)
    }

    pub fn is_solved(&self) -> bool {
        self.table.is_finished() && (self.demonstration.is_some() || !self.table.is_moving())
    }

    /// Whether a lesson is showing its idea, and not yet asking.
    pub fn is_introducing(&self) -> bool {
        self.demonstration.is_some() && !self.table.is_finished()
    }

    pub fn is_busy(&self) -> bool {
        self.table.is_busy() || self.demonstration.as_ref().is_some_and(Demonstration::is_running)
    }

    /// The position on the board.
    pub fn shown(&self) -> &GameRound {
        self.demonstration.as_ref().map_or(self.table.shown(), |demonstration| &demonstration.round)
    }

    pub fn is_missed(&self) -> bool {
        matches!(self.table.session.mode(), Mode::Exercise { is_missed: true, .. })
    }

    pub fn heading(&self) -> Text {
        match &self.source {
            _ if self.milestone.is_some() => self.milestone_words(),
            ExerciseContent::Lesson { lesson, .. } if self.is_introducing() => {
                text::c4_lesson_watch(text::c4_lesson_words(&lesson.title))
            }
            ExerciseContent::Lesson { lesson, .. } => text::c4_lesson_words(&lesson.title),
            ExerciseContent::Pattern { name, .. } if !self.is_solved() => text::c4_drills_name(name.pattern),
            _ if self.is_solved() => text::c4_solved_heading(),
            _ => self.table.task().unwrap_or_else(text::c4_find_better_move),
        }
    }

    fn milestone_words(&self) -> Text {
        match (self.milestone, &self.source) {
            (Some(Milestone::Stage(index)), _) => text::c4_stage_complete(index + 1),
            (_, ExerciseContent::Lesson { .. }) => text::c4_lesson_complete(),
            _ => text::c4_drills_complete(),
        }
    }

    /// What has just happened, or else the task.
    pub fn words(&self) -> Text {
        if self.table.remark == Text::default() { self.source.prompt() } else { self.table.remark.clone() }
    }

    /// Threats are drawn only after the move, as they would give the answer away. Their rings tell odd from even,
    /// so the road keeps them until it teaches that.
    pub fn shows_threats(&self) -> bool {
        (self.is_solved() || self.table.is_refuted())
            && self.source.road_step().is_none_or(RoadStep::knows_parity)
    }

    pub fn marks(&self) -> Marks {
        let (table, mut marks) = (&self.table, self.table.marks());
        let is_asking = table.session.round().place() == table.session.mode().given_moves();
        if let Some(demonstration) = &self.demonstration {
            marks.lit = demonstration.lit();
        } else if is_asking && !table.is_busy() && !table.is_refuted() && marks.lit.is_empty() {
            marks.lit = self.source.lit();
        }
        if self.shows_threats() {
            marks.threats = ThreatRing::all(self.shown().game());
        }
        marks
    }

    /// Plays a lesson's demonstration. The step waits behind it.
    pub(super) fn introduce(&mut self, cx: &mut Context) {
        if let Some(show) = self.source.show().filter(|_| !self.table.is_finished()) {
            self.table.begin_turn(cx);
            self.table.board.stop(cx);
            self.table.remark = text::c4_lesson_words(&show.words);
            self.demonstration = Some(Demonstration::start(cx, &show.round, &show.moves, show.lit.clone()));
        }
    }

    /// Goes from a lesson's demonstration to its question.
    pub(super) fn end_introduction(&mut self, cx: &mut Context) {
        if self.is_introducing() {
            (self.demonstration, self.table.remark) = (None, Text::default());
            self.table.board.stop(cx);
            cx.say(self.words());
            cx.effect(Effect::Focus(Cursor::GRID_ID));
        }
    }

    /// Lights what the right move of a lesson or a drill has done, and returns the words for it.
    fn show_point(&mut self, cx: &mut Context) -> Option<Text> {
        let round = self.table.session.round();
        let point = self.source.point(round)?;
        self.demonstration = Some(Demonstration::start(cx, round, &point.moves[1..], point.lit));
        Some(point.words)
    }

    pub(super) fn links(&self) -> Vec<ShareLink> {
        self.source.link().into_iter().chain([route::position_link(self.shown())]).collect()
    }

    /// Returns whether the player's progress may have changed.
    pub(super) fn handle(&mut self, cx: &mut Context, engine: &mut Engine, event: &Event) -> bool {
        if let Some(demonstration) = &mut self.demonstration {
            if matches!(event, Event::Wake) {
                demonstration.advance(cx, &mut self.table.board);
            }
            if matches!(self.table.board.handle(cx, event), Some(BoardEvent::Chosen(_) | BoardEvent::Hint)) {
                self.end_introduction(cx);
            }
            return false;
        }
        let was_refuted = self.table.is_refuted();
        let news = self.table.handle(cx, event, false);
        if was_refuted && !self.table.is_refuted() {
            self.table.remark = Text::default();
        }
        let has_changed = self.follow(cx, news);
        self.consult(cx, engine) || has_changed
    }

    pub(super) fn consult(&mut self, cx: &mut Context, engine: &mut Engine) -> bool {
        let news = self.table.consult(cx, engine);
        self.follow(cx, news)
    }

    fn follow(&mut self, cx: &mut Context, news: Option<TableEvent>) -> bool {
        match news {
            Some(TableEvent::WrongMove | TableEvent::Hinted) if !self.is_missed() => {
                let mode = self.source.mode(self.table.session.mode().given_moves(), true);
                self.table.session.set_mode(cx, mode);
                self.record(cx, false);
                return true;
            }
            Some(TableEvent::Landed) if self.is_solved() => {
                self.reward(cx);
                return true;
            }
            // In a lesson that was black's reply, which the next prompt speaks of.
            Some(TableEvent::Landed) if matches!(self.source, ExerciseContent::Lesson { .. }) => {}
            Some(TableEvent::Landed) if !self.table.is_busy() => {
                let round = self.table.session.round();
                let opponent = round.game().to_move().other();
                let reply = round.played().last().map(|column| {
                    text::C4Answered { colour: opponent, tokens: 0u32, column: column.letter() }.text()
                });
                self.table.remark = text::sentences([text::c4_right_guess()].into_iter().chain(reply));
            }
            Some(TableEvent::Refused) => cx.say(self.table.remark.clone()),
            _ => {}
        }
        false
    }

    /// Adds a miss or a solution to the player's progress, and returns the words for a solution.
    fn record(&mut self, cx: &mut Context, is_solved: bool) -> Text {
        let is_missed = self.is_missed();
        match &mut self.source {
            ExerciseContent::Rated { puzzle, rating, .. } => {
                let result = if is_missed { PuzzleOutcome::Missed } else { PuzzleOutcome::Solved };
                let counts_as_missed =
                    rating::record(cx, puzzle.name, Some(result), is_solved) != Some(PuzzleOutcome::Solved);
                *rating = rating::current(cx);
                let rating = text::c4_rating_now(*rating);
                text::sentences([ExerciseContent::praise(is_missed || counts_as_missed), rating])
            }
            ExerciseContent::Mistake(mistake) => {
                let is_gone = mistakes::put_away(cx, &mistake.position, !is_missed);
                let reason = self.table.session.round().played().last().map(|&answer| mistake.reason(answer));
                let future = if is_gone { text::c4_mistake_mended() } else { text::c4_mistake_returns() };
                text::sentences(reason.into_iter().chain([future]))
            }
            ExerciseContent::Pattern { name, solved, .. } if !is_missed => {
                patterns::record(cx, *name);
                *solved = patterns::solved(cx, name.pattern);
                ExerciseContent::praise(is_missed)
            }
            ExerciseContent::Linked(_) | ExerciseContent::Lesson { .. } | ExerciseContent::Pattern { .. } => {
                ExerciseContent::praise(is_missed)
            }
        }
    }

    /// Pauses to show the point of the move, and rewards in proportion: a sound for a move, and more for a
    /// step or a stage.
    fn reward(&mut self, cx: &mut Context) {
        let (road_before, is_last) = (Road::read(cx), self.source.next_step().is_none());
        let praise = self.record(cx, true);
        if is_last {
            if let ExerciseContent::Lesson { lesson, .. } = &self.source {
                lessons::mark_done(cx, &lesson.id);
            }
            self.table.session.end(cx);
        }
        self.milestone = Road::read(cx).milestone_since(&road_before);
        let words = self.show_point(cx).unwrap_or(praise);
        cx.say(text::sentences([words.clone()].into_iter().chain(self.milestone.map(|_| self.heading()))));
        self.table.remark = words;
        let (sound, confetti) = match (self.milestone, &self.source) {
            (Some(Milestone::Stage(_)), _) => (Sound::Win, Some(Celebration::Win)),
            (Some(Milestone::Step), _) => (Sound::RightAnswer, Some(Celebration::Small)),
            (None, ExerciseContent::Lesson { .. } | ExerciseContent::Pattern { .. }) => {
                (Sound::RightAnswer, None)
            }
            (None, _) => (Sound::RightAnswer, (!self.is_missed()).then_some(Celebration::Small)),
        };
        self.table.celebrate(cx, sound, confetti);
        cx.effect(Effect::Focus(NEXT_ID));
    }

    pub(super) fn go_to_step(&mut self, cx: &mut Context, step: ExerciseContent) {
        let (goal, round) = step.set_up();
        self.table.session.set_round(cx, round, step.mode(goal.given, false));
        self.table.set_goal(cx, goal);
        if step.continues_game() {
            self.table.show_last_move(cx);
        }
        (self.source, self.demonstration) = (step, None);
    }
}
