//! Stepping through a game with exact results. Any column can be played, which makes it an analysis board.

mod comments;
mod line;

use parlour_core::Game;
use parlour_core::connect_four::{Column, Refusal};

pub use self::line::{Line, TurningPoint};
use super::board::{Board, BoardEvent, Marks};
use super::engine::Engine;
use super::kind::{self, computer};
use super::screen::Destination;
use super::{GameRound, GameSession, Seats, request};
use crate::sound::Sound;
use crate::{Context, Event, ShareLink, Text, text};

/// An analysis board has no save. Its address holds the moves, and its bookmark this and how many are shown.
const BOOKMARK: &str = "after move ";

#[derive(Clone, Debug)]
pub enum ReviewMessage {
    /// Shows the position after this many of the moves under review.
    GoTo(usize),
    /// Shows the position in which the game turned.
    GoToTurningPoint,
    /// Leaves a line of the player's own for the game as it was played.
    BackToGame,
    /// Plays on, unranked, from the position shown.
    TryAgain,
    Close,
}

pub struct Review {
    /// The finished game, or `None` on an analysis board.
    pub session: Option<GameSession>,
    /// The match with a friend that the game belongs to, if it does.
    pub friend_match_id: Option<String>,
    pub seats: Seats,
    pub line: Line,
    pub board: Board,
    /// The game as it was played or sent.
    original: GameRound,
    caption: Caption,
    is_thinking: bool,
    can_solve: bool,
}

/// What the words under the graph are about.
enum Caption {
    LastMove,
    /// The move that was played from the position shown.
    NextMove,
    Refusal(Text),
}

impl Review {
    pub(super) fn of_game(cx: &mut Context, engine: &mut Engine, session: GameSession) -> Box<Self> {
        let kind = kind::of(&session);
        let line = Line::new(session.round().clone(), kind.set_up_moves());
        Self::new(cx, engine, line, kind.seats(), Some(session))
    }

    pub(super) fn of_link(cx: &mut Context, engine: &mut Engine, mut round: GameRound) -> Box<Self> {
        let bookmark = cx.location.bookmark.as_deref();
        if let Some(move_count) = bookmark.and_then(|bookmark| bookmark.strip_prefix(BOOKMARK)?.parse().ok())
        {
            round.go_to(move_count);
        }
        Self::new(cx, engine, Line::new(round, 0), Seats::UNNAMED, None)
    }

    fn new(
        cx: &mut Context,
        engine: &mut Engine,
        line: Line,
        seats: Seats,
        session: Option<GameSession>,
    ) -> Box<Self> {
        let (original, board, caption) = (line.round.clone(), Board::default(), Caption::LastMove);
        let mut review = Box::new(Self {
            session,
            friend_match_id: None,
            seats,
            line,
            board,
            original,
            caption,
            is_thinking: false,
            can_solve: true,
        });
        review.consult(cx, engine);
        review
    }

    pub fn banner(&self) -> Text {
        let waiting = if self.can_solve { text::c4_thinking } else { text::c4_no_exact_result };
        comments::outlook(&self.line).unwrap_or_else(waiting)
    }

    pub fn caption(&self) -> Text {
        let move_count = self.line.round.place();
        let move_index = match &self.caption {
            Caption::Refusal(words) => return words.clone(),
            Caption::NextMove => move_count,
            Caption::LastMove if move_count == 0 => return text::c4_empty_board(),
            Caption::LastMove if self.line.moves_shown() == 0 => return text::c4_starting_position(),
            Caption::LastMove => move_count - 1,
        };
        comments::caption(&self.line, &self.seats, move_index).unwrap_or_default()
    }

    /// Where the game turned, in words.
    pub fn conclusion(&self) -> Text {
        let waiting =
            if self.is_thinking { text::c4_turning_point_searching } else { text::c4_turning_point_unknown };
        comments::turning_point(&self.line, &self.seats).unwrap_or_else(waiting)
    }

    pub fn marks(&self) -> Marks {
        Marks {
            results: self.line.results_before(self.line.round.place()),
            shows_outcomes: true,
            ..Marks::default()
        }
    }

    /// Whether "Go to that move" would change anything, or `None` if there is no such move.
    pub fn can_go_to_turning_point(&self) -> Option<bool> {
        let is_there = self.line.turning_point().move_index()? == self.line.round.place();
        Some(!(is_there && matches!(self.caption, Caption::NextMove)))
    }

    pub fn can_try_again(&self) -> bool {
        self.line.round.game().outcome().is_none()
    }

    /// Whether the player has left the game for a line of their own.
    pub fn has_strayed(&self) -> bool {
        !self.line.round.history().starts_with(self.original.history())
    }

    pub(super) fn screen_name(&self) -> String {
        format!("review {}", self.board.choice_count())
    }

    pub(super) fn links(&self) -> Vec<ShareLink> {
        let whole_game = ShareLink { label: text::c4_share_game(), fragment: self.original.to_text() };
        let mut links = vec![request::position_link(&self.line.round), whole_game];
        links.dedup_by(|one, other| one.fragment == other.fragment);
        links
    }

    pub(super) fn update(
        &mut self,
        cx: &mut Context,
        engine: &mut Engine,
        message: ReviewMessage,
    ) -> Option<Destination> {
        match message {
            ReviewMessage::GoTo(moves_shown) => self.go_to(cx, engine, moves_shown),
            ReviewMessage::GoToTurningPoint => {
                let move_index = self.line.turning_point().move_index()?;
                self.line.round.go_to(move_index);
                self.show_position(cx, engine, Caption::NextMove);
            }
            ReviewMessage::BackToGame => {
                let tried = std::mem::replace(&mut self.line.round, self.original.clone());
                let pairs = tried.history().iter().zip(self.original.history());
                self.line.round.go_to(pairs.take_while(|(tried, played)| tried == played).count());
                self.show_position(cx, engine, Caption::LastMove);
            }
            ReviewMessage::TryAgain => return self.can_try_again().then(|| self.practice()),
            ReviewMessage::Close => {
                return Some(
                    self.friend_match_id.take().map_or(Destination::Ending, Destination::FriendMatch),
                );
            }
        }
        None
    }

    pub(super) fn handle(&mut self, cx: &mut Context, engine: &mut Engine, event: &Event) {
        let moves_shown = self.line.moves_shown();
        match self.board.handle(cx, event) {
            Some(BoardEvent::Chosen(column)) => self.try_column(cx, engine, column),
            Some(BoardEvent::Undo) => self.go_to(cx, engine, moves_shown.saturating_sub(1)),
            Some(BoardEvent::Redo) => self.go_to(cx, engine, moves_shown + 1),
            Some(BoardEvent::Hint | BoardEvent::Settled) | None => {}
        }
    }

    /// Reads the engine's answers again, and gives it its next question.
    pub(super) fn consult(&mut self, cx: &mut Context, engine: &mut Engine) {
        self.line.consult(cx, engine);
        (self.is_thinking, self.can_solve) = (engine.is_thinking(), engine.can_solve(&self.line.round));
    }

    fn go_to(&mut self, cx: &mut Context, engine: &mut Engine, moves_shown: usize) {
        let shown_before = self.line.moves_shown();
        self.line.round.go_to(self.line.moves().start.saturating_add(moves_shown));
        self.show_position(cx, engine, Caption::LastMove);
        if self.line.moves_shown() == shown_before + 1 {
            self.board.drop_last_token(cx, &self.line.round, false);
        }
    }

    fn try_column(&mut self, cx: &mut Context, engine: &mut Engine, column: Column) {
        let refusal = match self.line.round.play(column) {
            Ok(_) => {
                self.show_position(cx, engine, Caption::LastMove);
                return self.board.drop_last_token(cx, &self.line.round, false);
            }
            Err(Refusal::ColumnFull(_)) => text::c4_not_dropped_full(column.letter()),
            Err(_) => text::c4_not_dropped_over(),
        };
        cx.sound(Sound::Refuse);
        cx.say(refusal.clone());
        self.caption = Caption::Refusal(refusal);
    }

    fn show_position(&mut self, cx: &mut Context, engine: &mut Engine, caption: Caption) {
        self.caption = caption;
        self.board.stop(cx);
        self.consult(cx, engine);
        cx.say(text::sentences([self.caption()].into_iter().chain(comments::outlook(&self.line))));
        if self.session.is_none() {
            let round = &self.line.round;
            cx.set_address(&round.to_text(), Some(&format!("{BOOKMARK}{}", round.place())));
        }
    }

    /// Everyone keeps their side. On an analysis board, the player takes the side that is to move.
    fn practice(&self) -> Destination {
        let mut round = self.line.round.clone();
        let to_move = round.game().to_move();
        // A player who is looking at their own bad move wants to play it again, not to be punished for it again.
        if !self.seats.is_local(to_move)
            && self.line.moves_shown() > 0
            && self.line.is_faulty(round.place() - 1)
        {
            round.undo();
        }
        let mode = match &self.session {
            Some(session) => kind::of(session).practice_mode(session),
            None => computer::mode(computer::PERFECT, to_move),
        };
        Destination::Practice { round, mode }
    }
}
