//! The board of a friend's match: the player's input, and the sights and sounds of each change.

use parlour_core::connect_four::{Colour, Column, Outcome};

use super::{FriendLink, FriendMessage, Match, Note, OpenMatch, StoredMatch};
use crate::connect_four::board::{Board, BoardEffect, BoardEvent, last_cell};
use crate::connect_four::screen::Destination;
use crate::connect_four::{Seat, Seats, request};
use crate::input::Cursor;
use crate::sound::Sound;
use crate::{Celebration, Context, Effect, Event, ShareLink, Text, text};

/// Changes closer together than this are the relay's old messages going by, and make no more noise.
const BURST_MS: u64 = 40;

pub struct FriendPlay {
    pub open_match: OpenMatch,
    pub board: Board,
    /// Why the last press dropped no token.
    refusal: Option<Text>,
    pub is_asking_to_resign: bool,
    /// The match as the player was last shown it.
    shown: Match,
    changed_at_ms: Option<u64>,
}

impl FriendPlay {
    pub(super) fn resume(cx: &mut Context, stored: StoredMatch) -> Box<Self> {
        cx.effect(Effect::Focus(Cursor::GRID_ID));
        let shown = stored.link.state.clone();
        let (open_match, board) = (OpenMatch::new(cx, stored), Board::default());
        let mut play =
            Self { open_match, board, refusal: None, is_asking_to_resign: false, shown, changed_at_ms: None };
        play.follow(cx);
        Box::new(play)
    }

    /// Stores a match that is new to this device, and lets its last token fall.
    pub(super) fn begin(cx: &mut Context, stored: StoredMatch) -> Box<Self> {
        stored.save(cx);
        let mut play = Self::resume(cx, stored);
        play.board.drop_last_token(cx, &play.shown.current.round, false);
        play
    }

    pub(super) fn of_link(cx: &mut Context, stored: StoredMatch, link: &FriendLink) -> Box<Self> {
        let is_reload = cx.location.bookmark.as_ref() == Some(&link.state.id);
        let mut play = Self::resume(cx, stored);
        play.open_match.open_link(cx, link, is_reload);
        // What stands in a live region as the page loads is not spoken.
        if let Some(Note::News(words) | Note::Refusal(words)) = play.open_match.note() {
            cx.say(words.clone());
        }
        play.follow(cx);
        play
    }

    pub fn stored(&self) -> &StoredMatch {
        self.open_match.stored()
    }

    pub fn seats(&self) -> Seats {
        let seat =
            |colour| self.shown.name(colour).map_or(Seat::Unnamed, |name| Seat::Named(name.to_owned()));
        Seats { red: seat(Colour::Red), black: seat(Colour::Black) }
    }

    /// Why the last press did nothing, or else what the last link or message brought.
    pub fn remark(&self) -> Option<Text> {
        match (&self.refusal, self.open_match.note()) {
            (Some(words), _) | (None, Some(Note::News(words))) => Some(words.clone()),
            _ => self.stored().is_watching.then(text::friend_watching),
        }
    }

    /// Red's wins and black's, once a game has ended.
    pub fn score(&self) -> Option<Text> {
        let has_result = self.shown.games().any(|game| game.outcome().is_some());
        has_result.then(|| text::match_score(self.shown.wins(Colour::Red), self.shown.wins(Colour::Black)))
    }

    pub(super) fn screen_name(&self) -> String {
        let (choices, steps) = (self.board.choice_count(), self.shown.steps());
        format!("friend {} {choices} {steps} {}", self.shown.id, self.is_asking_to_resign)
    }

    /// The link to an analysis board would be a hint, so it waits for the end.
    pub(super) fn links(&self) -> Vec<ShareLink> {
        let (stored, mut links) = (self.stored(), Vec::new());
        if !stored.is_watching {
            links.push(ShareLink { label: text::friend_share_match(), fragment: stored.link.to_fragment() });
        }
        if stored.game().outcome().is_some() {
            links.push(request::position_link(&stored.game().round));
        }
        links
    }

    pub(super) fn update(&mut self, cx: &mut Context, message: FriendMessage) -> Option<Destination> {
        match message {
            FriendMessage::AskToResign => self.is_asking_to_resign = self.shown.can_resign(),
            FriendMessage::Confirm(true) if self.is_asking_to_resign => {
                self.is_asking_to_resign = false;
                self.open_match.act(cx, &Match::resign);
            }
            FriendMessage::Confirm(_) => self.is_asking_to_resign = false,
            FriendMessage::Rematch => self.open_match.act(cx, &|state, _| state.rematch()),
            FriendMessage::Review if self.shown.current.outcome().is_some() => {
                let (id, round) = (self.shown.id.clone(), self.shown.current.round.clone());
                return Some(Destination::FriendReview { id, round, seats: self.seats() });
            }
            FriendMessage::TakeSeat => self.open_match.take_seat(cx),
            FriendMessage::Share(link) => cx.effect(Effect::ShareSheet(link)),
            FriendMessage::Relay(signal) => self.open_match.hear_relay(cx, &signal),
            _ => {}
        }
        self.follow(cx);
        None
    }

    pub(super) fn handle(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Wake => self.open_match.wake(cx),
            Event::Refresh => self.open_match.refresh(cx),
            _ => {}
        }
        match self.board.handle(cx, event) {
            Some(BoardEvent::Chosen(column)) if !self.is_asking_to_resign => self.choose(cx, column),
            Some(BoardEvent::Settled) => self.report_move(cx),
            _ => {}
        }
        self.board.is_hovered &= self.stored().is_own_turn();
        self.follow(cx);
    }

    fn choose(&mut self, cx: &mut Context, column: Column) {
        let stored = self.stored();
        if self.board.is_moving() || stored.game().outcome().is_some() {
            return;
        }
        let refusal = match stored.game().round.game().landing(column) {
            _ if stored.is_watching => text::friend_only_watching(),
            _ if !stored.is_own_turn() => text::friend_not_your_turn(),
            None => text::c4_column_full(column.letter()),
            Some(_) => return self.open_match.act(cx, &|state, side| state.play(side, column)),
        };
        cx.sound(Sound::Refuse);
        self.refusal = Some(refusal);
    }

    /// Shows whatever has changed in the match, wherever the change came from.
    fn follow(&mut self, cx: &mut Context) {
        let stored = self.open_match.stored();
        // With the whole match in the address, a reload keeps it even if storage does not.
        cx.set_address(&stored.link.to_fragment(), Some(&stored.link.state.id));
        if stored.link.state == self.shown {
            return;
        }
        let before = std::mem::replace(&mut self.shown, stored.link.state.clone());
        self.refusal = None;
        self.is_asking_to_resign &=
            self.shown.can_resign() && self.shown.earlier.len() == before.earlier.len();
        if self.changed_at_ms.replace(cx.now.ms).is_some_and(|then| cx.now.ms - then < BURST_MS) {
            return;
        }
        // At once, because a hidden tab's timers may be a minute late.
        if stored.is_own_turn() && stored.side() != before.current.to_move() {
            cx.sound(Sound::YourTurn);
        }
        let game = &self.shown.current;
        if game.moves() != before.current.moves() && !game.moves().is_empty() {
            self.board.drop_last_token(cx, &game.round, false);
        } else if game != &before.current {
            self.board.stop(cx);
            self.report_status(cx);
        } else if let (None, Some(guest)) = (&before.black, &self.shown.black) {
            cx.sound(Sound::Select);
            cx.say(text::friend_joined(Text::name(guest)));
        }
    }

    fn report_move(&mut self, cx: &mut Context) {
        let round = &self.shown.current.round;
        if let Some(cell) = last_cell(round) {
            let mover = round.game().to_move().other();
            let seat = if self.stored().side() == Some(mover) { "you" } else { "named" };
            let length = round.game().longest_line(mover);
            cx.say(text::c4_played(seat, self.stored().name(mover), cell.to_string(), length));
        }
        self.report_status(cx);
    }

    fn report_status(&self, cx: &mut Context) {
        let stored = self.stored();
        cx.say(stored.status());
        if stored.game().outcome().is_some() {
            cx.effect(BoardEffect::Swell(stored.game().round.game().winning_cells()));
        }
        match stored.game().outcome() {
            Some(Outcome::Win(winner)) if stored.side() != Some(winner.other()) => {
                cx.sound(Sound::Win);
                cx.effect(Effect::Celebrate(Celebration::Win));
            }
            Some(_) => cx.sound(Sound::GameOver),
            None => {}
        }
    }
}
