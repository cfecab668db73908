//! An exercise at the table: its words, and what missing or solving it earns. All the steps of a lesson are one game.

use parlour_records::{GameRecord, Mode, PuzzleResult};

use super::lesson_format::Lesson;
use super::{NEXT_ID, Source, lessons, mistakes, rating};
use crate::connect_four::board::{Marks, Threat};
use crate::connect_four::engine::Engine;
use crate::connect_four::table::{Table, TableEvent};
use crate::connect_four::{GameSession, route};
use crate::session::{Origin, Ranking, Reason, SavedGame};
use crate::sound::Sound;
use crate::{Celebration, Context, Effect, Event, ShareLink, Text, text};

/// An exercise never becomes the game that the page's plain address opens.
const ORIGIN: Origin = Origin::Link;

pub struct Drill {
    pub source: Source,
    pub table: Table,
}

impl Drill {
    pub(super) fn begin(cx: &mut Context, source: Source, is_missed: bool) -> Self {
        let (goal, round) = source.set_up();
        let mode = source.mode(goal.given, is_missed);
        let session = GameSession::begin(cx, ORIGIN, round, mode, Ranking::unranked(Reason::Casual));
        Self { source, table: Table::new(cx, session, Some(goal)) }
    }

    /// Goes on with a stored exercise, unless its moves are not legal or its lesson is not among `lessons`.
    pub(super) fn resume(cx: &mut Context, record: GameRecord, lessons: &[Lesson]) -> Option<Self> {
        let Mode::Exercise { source, given, is_missed } = record.mode.clone() else { return None };
        let mut session = GameSession::resume(cx, SavedGame { origin: ORIGIN, record })?;
        let mut position = session.round().clone();
        position.go_to(given);
        let source = Source::of_stored(cx, source, position, lessons)?;
        let (goal, set_up) = source.set_up();
        // A lesson may have been given another position since.
        if !session.round().played().starts_with(set_up.played()) || given != goal.given {
            session.set_round(cx, set_up, source.mode(goal.given, is_missed));
        }
        let mut drill = Self { source, table: Table::new(cx, session, Some(goal)) };
        if drill.table.session.is_over() {
            drill.table.remark = drill.source.praise(is_missed);
        } else if drill.is_solved() {
            // The page was left while the last token fell, or between two steps.
            drill.reward(cx);
        }
        Some(drill)
    }

    pub fn is_solved(&self) -> bool {
        self.table.is_finished() && !self.table.is_moving()
    }

    fn is_missed(&self) -> bool {
        matches!(self.table.session.mode(), Mode::Exercise { is_missed: true, .. })
    }

    pub fn heading(&self) -> Text {
        match &self.source {
            Source::Lesson { lesson, .. } => text::c4_lesson_words(&lesson.title),
            _ if self.is_solved() => text::c4_solved_heading(),
            _ => self.table.task().unwrap_or_else(text::c4_find_better_move),
        }
    }

    /// What has just happened, or else the task.
    pub fn words(&self) -> Text {
        if self.table.remark == Text::default() { self.source.prompt() } else { self.table.remark.clone() }
    }

    /// Threats are drawn only after the move, as they would give the answer away.
    pub fn marks(&self) -> Marks {
        let (table, marks) = (&self.table, self.table.marks());
        if self.is_solved() || table.is_refuted() {
            Marks { threats: Threat::all(table.shown().game()), ..marks }
        } else if table.session.round().place() == table.session.mode().given_moves()
            && !table.is_busy()
            && marks.lit.is_empty()
        {
            Marks { lit: self.source.lit(), ..marks }
        } else {
            marks
        }
    }

    pub(super) fn links(&self) -> Vec<ShareLink> {
        self.source.link().into_iter().chain([route::position_link(self.table.shown())]).collect()
    }

    /// Returns whether the player's progress may have changed.
    pub(super) fn handle(&mut self, cx: &mut Context, engine: &mut Engine, event: &Event) -> bool {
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
            Source::Rated { puzzle, rating, .. } => {
                let result = if is_missed { PuzzleResult::Missed } else { PuzzleResult::Solved };
                let counts_as_missed =
                    rating::record(cx, *puzzle, Some(result), is_solved) != Some(PuzzleResult::Solved);
                *rating = rating::current(cx);
                let rating = text::c4_rating_now(*rating);
                text::sentences([self.source.praise(is_missed || counts_as_missed), rating])
            }
            Source::Mistake(mistake) => {
                let is_gone = mistakes::put_away(cx, &mistake.position, !is_missed);
                let reason = self.table.session.round().played().last().map(|&answer| mistake.reason(answer));
                let future = if is_gone { text::c4_mistake_mended() } else { text::c4_mistake_returns() };
                text::sentences(reason.into_iter().chain([future]))
            }
            Source::Linked(_) | Source::Lesson { .. } => self.source.praise(is_missed),
        }
    }

    fn reward(&mut self, cx: &mut Context) {
        let praise = self.record(cx, true);
        self.table.tell(cx, praise.clone());
        let next_step = self.source.next_step();
        let is_lesson = matches!(self.source, Source::Lesson { .. });
        let deserves_confetti = next_step.is_none() && (is_lesson || !self.is_missed());
        self.table.celebrate(cx, Sound::RightAnswer, deserves_confetti.then_some(Celebration::Small));
        match (next_step, &self.source) {
            // The same game goes on, so there is nothing to press.
            (Some(next), _) if next.continues_game() => {
                self.go_to_step(cx, next);
                cx.say(self.source.prompt());
                self.table.remark = text::sentences([praise, self.source.prompt()]);
                return;
            }
            (Some(_), _) => {}
            (None, source) => {
                if let Source::Lesson { lesson, .. } = source {
                    lessons::mark_done(cx, &lesson.id);
                }
                self.table.session.end(cx);
            }
        }
        cx.effect(Effect::Focus(NEXT_ID));
    }

    pub(super) fn go_to_step(&mut self, cx: &mut Context, step: Source) {
        let (goal, round) = step.set_up();
        self.table.session.set_round(cx, round, step.mode(goal.given, false));
        self.table.set_goal(cx, goal);
        self.source = step;
    }
}
