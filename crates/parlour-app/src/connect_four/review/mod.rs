//! The review of a game. A coach begins with what the player could have seen. Behind that are exact results for
//! every move, and any column can be played, which makes it an analysis board.

mod activity;
mod card;
mod coaching;
mod comments;
mod engine_line;
mod line;
mod opening;
mod origin;
mod place;
mod quiz;
mod stepping;
mod teaching;
mod variation;

use parlour_core::Game;

pub use self::activity::Activity;
pub use self::card::{Card, CardButton};
pub use self::coaching::{CoachScene, SceneKind};
pub use self::engine_line::EngineLine;
use self::engine_line::LineSubject;
pub use self::line::{ReviewedLine, TurningPoint};
pub(super) use self::origin::Reviewed;
pub use self::place::ReviewPlace;
use self::place::Shown;
pub use self::variation::Variation;
use super::board::{BoardControl, BoardEvent, Marks, ThreatRing};
use super::destination::Destination;
use super::engine::{ColumnResults, Engine};
use super::slips::GameSlip;
use super::{Route, Seats, kind, route};
use crate::input::Cursor;
use crate::{Context, Effect, Event, ShareLink, text};

#[derive(Clone, Debug)]
pub enum ReviewMessage {
    /// Shows the position after this many moves of the line on the board.
    GoTo(usize),
    /// Shows the position after this many moves of the game.
    GoToGame(usize),
    /// Goes to the mistake that mattered, and asks for a better move.
    FindBetterMove,
    /// Shows the answer to the question, or else what is wrong with the last move on the board.
    Explain,
    /// Shows the exact verdict on the move on which the game turned.
    Deeper,
    /// Shows perfect play from the position on the board, or from before the mistake that is being explained.
    BestLine,
    /// Plays the engine's line on to its end.
    PlayOn,
    /// Leaves any other line for the game as it was played.
    BackToGame,
    /// Plays on, unranked, from the position shown.
    TryAgain,
    Close,
}

pub struct Review {
    pub(super) origin: Reviewed,
    pub seats: Seats,
    /// What to call whoever made each colour's moves.
    movers: Seats,
    pub variation: Variation,
    pub board: BoardControl,
    pub activity: Activity,
    slip: Option<GameSlip>,
    /// Whether the player has seen what that slip allowed.
    has_shown_slip: bool,
    is_thinking: bool,
    can_solve: bool,
}

impl Review {
    pub(super) fn route(&self) -> Route {
        let place = ReviewPlace::of(self);
        match self.origin {
            Reviewed::Link => Route::Analysis(self.variation.game.round.clone(), place),
            Reviewed::Game(_) => Route::Review { game_index: None, place },
            Reviewed::FriendMatch { game_index, .. } => Route::Review { game_index: Some(game_index), place },
        }
    }

    /// Whether it came from a link, and not from a game that has just been played.
    pub fn is_analysis_board(&self) -> bool {
        matches!(self.origin, Reviewed::Link)
    }

    pub fn marks(&self) -> Marks {
        let round = &self.variation.line.round;
        let lit = match &self.activity {
            // A completed four is lit anyway, so the pattern that led to it is lit no longer.
            _ if round.game().outcome().is_some() => Vec::new(),
            Activity::Coaching(CoachScene { playback, .. })
            | Activity::Showing(EngineLine { playback, .. }) => playback.lit(round),
            _ => Vec::new(),
        };
        if self.activity.is_secret() {
            return Marks { shows_outcomes: true, lit, ..Marks::default() };
        }
        let (mut results, threats) =
            (self.variation.line.results_before(round.place()), ThreatRing::all(round.game()));
        // The words about a mistake name the columns as they were before it, so later results would contradict them.
        if self.activity.explains_mistake() {
            results = ColumnResults::default();
        }
        Marks { results, shows_outcomes: true, lit, threats, ..Marks::default() }
    }

    /// The level of the computer that the game was played against.
    pub fn level(&self) -> Option<u8> {
        kind::of(self.origin.session()?).level()
    }

    pub fn engine_line(&self) -> Option<&EngineLine> {
        if let Activity::Showing(engine_line) = &self.activity { Some(engine_line) } else { None }
    }

    pub fn coaching(&self) -> Option<&CoachScene> {
        if let Activity::Coaching(coaching) = &self.activity { Some(coaching) } else { None }
    }

    /// How many moves the arrows are at, and how many they can reach. From a coach's scene they step through the game.
    pub fn steps(&self) -> (usize, usize) {
        match self.coaching() {
            Some(_) => (self.variation.game_moves_shown(), self.variation.game.moves().len()),
            None => (self.variation.line.moves_shown(), self.variation.line.moves().len()),
        }
    }

    pub fn is_busy(&self) -> bool {
        self.board.is_moving()
            || matches!(self.activity, Activity::Preparing { pause: Some(_), .. })
            || self.engine_line().is_some_and(|shown| shown.playback.is_running())
            || self.coaching().is_some_and(|shown| shown.playback.is_running())
    }

    pub fn screen_name(&self) -> String {
        // The buttons change with the activity, so the rest of a double press must not land on the new ones.
        let activity = match &self.activity {
            Activity::Coaching(coaching) => match coaching.scene {
                SceneKind::Slip => "slip",
                SceneKind::Question => "asking",
                SceneKind::Guess(_) => "guess",
                SceneKind::Better(_) => "answer",
                SceneKind::Decision => "decision",
            },
            Activity::Asking(_) => "asking",
            Activity::Preparing { .. } | Activity::Showing(_) | Activity::Returning(_) => "showing",
            Activity::Searching { .. } | Activity::Exploring | Activity::Refused(_) => "exploring",
        };
        format!("review {activity} {}", self.board.choice_count())
    }

    pub(super) fn links(&self) -> Vec<ShareLink> {
        let whole_game =
            ShareLink { label: text::c4_share_game(), fragment: self.variation.game.round.to_text() };
        let mut links = vec![route::position_link(&self.variation.line.round), whole_game];
        links.dedup_by(|one, other| one.fragment == other.fragment);
        links
    }

    pub(super) fn update(
        &mut self,
        cx: &mut Context,
        engine: &mut Engine,
        message: ReviewMessage,
    ) -> Option<Destination> {
        // The buttons that begin something else disappear, so the board takes the focus from them.
        if !matches!(message, ReviewMessage::GoTo(_) | ReviewMessage::GoToGame(_)) {
            cx.effect(Effect::Focus(Cursor::GRID_ID));
        }
        match message {
            ReviewMessage::GoTo(moves_shown) => self.go_to(cx, engine, moves_shown),
            ReviewMessage::GoToGame(moves_shown) => self.go_to_game(cx, engine, moves_shown),
            ReviewMessage::BackToGame => {
                let start = self.engine_line().map(|shown| shown.start - self.variation.game.moves().start);
                let common = self.variation.game_moves_shown();
                self.go_to_game(cx, engine, start.map_or(common, |start| start.min(common)));
            }
            ReviewMessage::FindBetterMove => self.ask_for_better_move(cx),
            ReviewMessage::Explain if self.coaching().is_some() => self.show_answer(cx),
            ReviewMessage::Explain => {
                let move_index = match &self.activity {
                    Activity::Asking(quiz) => quiz.move_index,
                    _ => self.variation.last_mistake()?,
                };
                self.prepare(LineSubject::mistake(&self.variation.line, &self.movers, move_index, None));
            }
            ReviewMessage::Deeper => {
                self.variation.return_to_game();
                self.activity = Activity::Searching { asks: false };
            }
            ReviewMessage::BestLine => {
                if let Some(start) =
                    self.engine_line().filter(|shown| !shown.is_best_line).map(|shown| shown.start)
                {
                    self.variation.line.round.go_to(start);
                }
                if self.variation.is_open() {
                    self.prepare(LineSubject::best_line(&self.variation.line));
                }
            }
            ReviewMessage::PlayOn => {
                if let Activity::Showing(EngineLine { playback, .. })
                | Activity::Coaching(CoachScene { playback, .. }) = &mut self.activity
                {
                    playback.resume(cx, self.variation.line.moves().end);
                }
            }
            ReviewMessage::TryAgain => return self.practice(),
            ReviewMessage::Close => return Some(self.origin.way_back()),
        }
        self.consult(cx, engine);
        None
    }

    pub(super) fn handle(&mut self, cx: &mut Context, engine: &mut Engine, event: &Event) {
        let (moves_shown, _) = self.steps();
        match self.board.handle(cx, event) {
            Some(BoardEvent::Chosen(column)) => self.choose(cx, engine, column),
            Some(BoardEvent::Undo) => self.go_to(cx, engine, moves_shown.saturating_sub(1)),
            Some(BoardEvent::Redo) => self.go_to(cx, engine, moves_shown + 1),
            Some(BoardEvent::Hint | BoardEvent::Settled) | None => {}
        }
        let has_changed = match (event, &mut self.activity) {
            (Event::Wake, Activity::Preparing { pause, .. }) => cx.take_due(pause),
            (
                Event::Wake,
                Activity::Showing(EngineLine { playback, .. })
                | Activity::Coaching(CoachScene { playback, .. }),
            ) => playback.advance(cx, &mut self.variation.line.round, &mut self.board),
            _ => false,
        };
        if has_changed {
            self.consult(cx, engine);
        }
    }

    /// Reads the engine's answers again, acts on those that were awaited, and gives it its next question.
    pub(super) fn consult(&mut self, cx: &mut Context, engine: &mut Engine) {
        if let Activity::Preparing { subject, pause } = &self.activity {
            if !engine.can_solve(&subject.position) {
                self.refuse(cx, text::c4_no_line());
            } else if let (Some(lines), None) = (engine.lines(cx, &subject.position, subject.played), pause)
                && let Activity::Preparing { subject, .. } =
                    std::mem::replace(&mut self.activity, Activity::Exploring)
            {
                let (engine_line, round) = EngineLine::begin(cx, subject, lines, &self.variation.line);
                self.board.stop(cx);
                cx.say(engine_line.words.clone());
                (self.variation.line.round, self.activity) = (round, Activity::Showing(engine_line));
            }
        }
        self.variation.consult(cx, engine, !matches!(self.activity, Activity::Preparing { .. }));
        if let Activity::Searching { asks } = self.activity {
            let mistake = quiz::mistake_to_ask(&self.variation.game, &self.seats);
            match mistake.move_index() {
                Some(move_index) if asks => self.ask(cx, move_index),
                Some(move_index) => {
                    self.prepare(LineSubject::mistake(&self.variation.game, &self.movers, move_index, None));
                    return self.consult(cx, engine);
                }
                None if mistake != TurningPoint::Unknown || !engine.is_thinking() => {
                    self.activity = Activity::Exploring
                }
                None => {}
            }
        }
        if let Activity::Returning(place) = &self.activity
            && !engine.is_thinking()
        {
            self.activity = self.activity_at(place);
            return self.consult(cx, engine);
        }
        (self.is_thinking, self.can_solve) =
            (engine.is_thinking(), engine.can_solve(&self.variation.line.round));
    }

    fn activity_at(&self, place: &ReviewPlace) -> Activity {
        let line = &self.variation.line;
        let subject = match place.shown {
            Some(Shown::BestLine { .. }) if self.variation.is_open() => LineSubject::best_line(line),
            Some(Shown::Reason { from }) if line.moves().contains(&from) => {
                LineSubject::mistake(line, &self.movers, from, None)
            }
            _ => return Activity::Exploring,
        };
        Activity::Preparing { subject: LineSubject { resume_at: place.at, ..subject }, pause: None }
    }

    fn prepare(&mut self, subject: LineSubject) {
        self.activity = Activity::Preparing { subject, pause: None };
    }

    /// Everyone keeps their side. On an analysis board, the player takes the side that is to move.
    fn practice(&self) -> Option<Destination> {
        let mut round = self.variation.line.round.clone();
        let to_move = round.game().to_move();
        // A player who is looking at their own bad move wants to play it again, not to be punished for it again.
        match &self.activity {
            Activity::Coaching(shown) => round.go_to(shown.start),
            Activity::Showing(shown) if !shown.is_best_line || !self.variation.is_open() => {
                round.go_to(shown.start)
            }
            _ if !self.variation.is_open() => return None,
            _ if !self.seats.is_local(to_move) && self.variation.last_mistake().is_some() => {
                round.go_to(round.place() - 1)
            }
            _ => {}
        }
        let mode = self.origin.practice_mode(round.game().to_move());
        Some(Destination::Practice { round, mode })
    }
}
