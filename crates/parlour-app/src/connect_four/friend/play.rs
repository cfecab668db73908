//! A friend's match at the table, which follows each change that a link, the relay or another tab brings.

use parlour_core::connect_four::Colour;

use super::open_match::OpenMatch;
use super::{FriendGame, FriendLink, FriendMessage, Match, MatchQuestion, Note, OpenMatches, StoredMatch};
use crate::connect_four::board::BoardEvent;
use crate::connect_four::destination::Destination;
use crate::connect_four::table::Table;
use crate::connect_four::{Route, route};
use crate::input::Cursor;
use crate::sound::Sound;
use crate::{Context, Effect, Event, ShareLink, Text, text};

/// Changes that come closer together than this are the relay replaying its old messages, so they make no further sound.
const BURST_MS: u64 = 40;

pub struct FriendPlay {
    /// The match as the player was last shown it.
    stored: StoredMatch,
    /// Which of its games is on the board. A friend's rematch does not take a finished game away.
    game_index: usize,
    pub table: Table,
    pub note: Option<Note>,
    pub question: Option<MatchQuestion>,
    pub is_asking_to_resign: bool,
    is_asking_for_seat: bool,
    changed_at_ms: Option<u64>,
}

impl FriendPlay {
    /// Shows a stored match and what any `link` adds to it, from where the player last saw it.
    pub(super) fn open(
        cx: &mut Context,
        matches: &mut OpenMatches,
        stored: StoredMatch,
        link: Option<&FriendLink>,
        is_revisit: bool,
    ) -> Box<Self> {
        cx.effect(Effect::Focus(Cursor::GRID_ID));
        let open_match = matches.open(cx, stored);
        open_match.reread(cx);
        if let Some(link) = link {
            open_match.open_link(cx, link, is_revisit);
        }
        // Screen readers do not speak what a live region holds as the page loads, so the note is said aloud here.
        if let Some(Note::News(words) | Note::Refusal(words)) = &open_match.note {
            cx.say(words.clone());
        }
        let (mut stored, latest) = (open_match.stored().clone(), &open_match.stored().link.state);
        stored.link.state = open_match.seen.clone();
        let last_seen = stored.link.state.earlier.len();
        let is_end_unseen = latest.earlier.get(last_seen).is_some_and(|ended| ended != stored.game());
        let game_index = if is_end_unseen { last_seen } else { latest.earlier.len() };
        // A rematch that is new to the player begins on an empty board, so that its last token falls.
        let session =
            stored.session(cx, stored.link.state.game(game_index).unwrap_or(&FriendGame::new(game_index)));
        let mut play = Box::new(Self {
            stored,
            game_index,
            table: Table::new(cx, session, None),
            note: None,
            question: None,
            is_asking_to_resign: false,
            is_asking_for_seat: false,
            changed_at_ms: None,
        });
        play.follow(cx, open_match);
        play
    }

    /// Stores a match that is new to this device, and lets its last token fall.
    pub(super) fn begin(cx: &mut Context, matches: &mut OpenMatches, stored: StoredMatch) -> Box<Self> {
        let stored = matches.begin(cx, stored);
        let mut play = Self::open(cx, matches, stored, None, false);
        play.table.show_last_move(cx);
        play
    }

    pub fn stored(&self) -> &StoredMatch {
        &self.stored
    }

    /// The game on the board.
    pub fn game(&self) -> &FriendGame {
        self.state().game(self.game_index).unwrap_or(self.stored.game())
    }

    pub fn shows_latest_game(&self) -> bool {
        self.game_index == self.state().earlier.len()
    }

    pub fn has_earlier_game(&self) -> bool {
        self.game_index > 0
    }

    /// Whose turn it is on the board, or how its game ended.
    pub fn status(&self) -> Text {
        self.stored.status_of(self.game())
    }

    /// Why the last press did nothing, or else what the last link or message brought.
    pub fn remark(&self) -> Option<Text> {
        if self.table.remark != Text::default() {
            return Some(self.table.remark.clone());
        }
        if !self.shows_latest_game() {
            return Some(text::friend_earlier_game(self.game_index + 1));
        }
        if let Some(Note::News(words)) = &self.note {
            return Some(words.clone());
        }
        let Some(side) = self.stored.side() else { return Some(text::friend_watching()) };
        let has_yet_to_move = self.stored.is_own_turn() && self.game().moves_by(side, 0) == 0;
        let last_game = self.state().earlier.last().filter(|_| has_yet_to_move)?;
        Some(text::friend_rematch_begun(self.stored.status_of(last_game)))
    }

    /// Red's wins and black's, once a game has ended.
    pub fn score(&self) -> Option<Text> {
        let state = self.state();
        let has_result = state.games().any(|game| game.outcome().is_some());
        has_result.then(|| {
            text::MatchScore { red: state.wins(Colour::Red), black: state.wins(Colour::Black) }.text()
        })
    }

    pub(super) fn route(&self) -> Route {
        let game_index = (!self.shows_latest_game()).then_some(self.game_index);
        Route::Friend { link: Box::new(self.stored.link.clone()), game_index }
    }

    pub(super) fn turn_to_game(&mut self, cx: &mut Context, game_index: usize) {
        self.game_index = game_index.min(self.state().earlier.len());
        self.table.session = self.stored.session(cx, self.game());
        self.table.begin_turn(cx);
    }

    pub(super) fn ask_to_resign(&mut self, is_wanted: bool) {
        self.is_asking_to_resign = is_wanted && self.stored.side().is_some() && self.state().can_resign();
    }

    pub(super) fn screen_name(&self) -> String {
        let Self { game_index, is_asking_to_resign, .. } = self;
        let (id, choices, steps) = (&self.state().id, self.table.board.choice_count(), self.state().steps());
        let asked = self.question.as_ref().map(|question| question.proposed.link.state.steps());
        format!("friend {id} {game_index} {choices} {steps} {is_asking_to_resign} {}", asked.unwrap_or(0))
    }

    /// The link to an analysis board would be a hint, so it waits for the end.
    pub(super) fn links(&self) -> Vec<ShareLink> {
        let mut links = Vec::new();
        if !self.stored.is_watching {
            let fragment = self.stored.link.to_fragment();
            links.push(ShareLink { label: text::friend_share_match(), fragment });
        }
        if self.game().outcome().is_some() {
            links.push(route::position_link(&self.game().round));
        }
        links
    }

    pub(super) fn update(
        &mut self,
        cx: &mut Context,
        matches: &mut OpenMatches,
        message: FriendMessage,
    ) -> Option<Destination> {
        let open_match = matches.follow(cx, self.stored.clone());
        match message {
            FriendMessage::AskToResign => self.ask_to_resign(true),
            FriendMessage::Confirm(agrees) => self.confirm(cx, open_match, agrees),
            FriendMessage::Rematch => {
                open_match.act(cx, &|state, _| state.rematch());
                self.game_index = open_match.stored().link.state.earlier.len();
            }
            FriendMessage::ShowEarlierGame => self.show_game(cx, self.game_index.saturating_sub(1)),
            FriendMessage::ShowLatestGame => self.show_game(cx, self.state().earlier.len()),
            FriendMessage::Review if self.game().outcome().is_some() => {
                return Some(Destination::FriendReview {
                    id: self.state().id.clone(),
                    game_index: self.game_index,
                });
            }
            FriendMessage::TakeSeat if self.seat_question().is_some() => self.is_asking_for_seat = true,
            FriendMessage::TakeSeat => open_match.take_seat(cx),
            FriendMessage::Share(link) => cx.effect(crate::connect_four::Effect::ShareSheet(link)),
            _ => {}
        }
        self.follow(cx, open_match);
        None
    }

    pub(super) fn handle(&mut self, cx: &mut Context, matches: &mut OpenMatches, event: &Event) {
        let open_match = matches.follow(cx, self.stored.clone());
        let is_asking = self.is_asking_to_resign || self.question.is_some();
        let move_count = self.table.session.round().place();
        match self.table.board.handle(cx, event) {
            // A move that was aimed at a position which another tab has just changed is dropped.
            Some(BoardEvent::Chosen(_))
                if is_asking || open_match.reread(cx) && open_match.stored().link != self.stored.link => {}
            Some(event) => drop(self.table.follow(cx, event)),
            None => {}
        }
        if self.table.session.round().place() > move_count {
            open_match.take_own_move(cx);
        }
        self.table.board.is_hovered &= self.stored.is_own_turn() && self.shows_latest_game();
        self.follow(cx, open_match);
    }

    fn state(&self) -> &Match {
        &self.stored.link.state
    }

    /// What a watcher must confirm as their own before taking the seat.
    fn seat_question(&self) -> Option<MatchQuestion> {
        let seated = StoredMatch { is_watching: false, ..self.stored.clone() };
        MatchQuestion::about_taking_seat(&seated).filter(|_| self.stored.is_watching)
    }

    /// Answers whichever question is on the screen.
    fn confirm(&mut self, cx: &mut Context, open_match: &mut OpenMatch, agrees: bool) {
        let was_asking_to_resign = std::mem::take(&mut self.is_asking_to_resign);
        match (self.question.take(), std::mem::take(&mut self.is_asking_for_seat)) {
            (Some(_), true) if agrees => open_match.take_seat(cx),
            (Some(question), false) => open_match.answer(cx, &question, agrees),
            (None, _) if was_asking_to_resign && agrees => open_match.act(cx, &Match::resign),
            _ => {}
        }
    }

    fn show_game(&mut self, cx: &mut Context, game_index: usize) {
        self.turn_to_game(cx, game_index);
        self.table.board.stop(cx);
        cx.say(self.status());
        cx.effect(Effect::Focus(Cursor::GRID_ID));
    }

    /// Shows whatever has changed in the match, wherever the change came from.
    pub(super) fn follow(&mut self, cx: &mut Context, open_match: &mut OpenMatch) {
        let before = std::mem::replace(&mut self.stored, open_match.stored().clone());
        (open_match.seen, open_match.shown_at) = (self.state().clone(), Some(cx.now.wall_time));
        self.note.clone_from(&open_match.note);
        self.question = if self.is_asking_for_seat { self.seat_question() } else { open_match.question() };
        if self.stored != before {
            self.show_change(cx, &before.link.state);
        }
    }

    fn show_change(&mut self, cx: &mut Context, before: &Match) {
        let game_count = self.state().earlier.len();
        self.game_index = self.game_index.min(game_count);
        self.is_asking_to_resign &= self.state().can_resign() && game_count == before.earlier.len();
        let session = self.stored.session(cx, self.game());
        let on_board = std::mem::replace(&mut self.table.session, session);
        if self.state() == before {
            return;
        }
        self.table.begin_turn(cx);
        if self.changed_at_ms.replace(cx.now.ms).is_some_and(|then| cx.now.ms - then < BURST_MS) {
            return;
        }
        // This is done at once, because a hidden tab's timers may be a minute late.
        if self.stored.is_own_turn() && self.stored.side() != before.current.to_move() {
            cx.sound(Sound::YourTurn);
        }
        let (moves, game_before) = (self.game().moves(), before.game(self.game_index));
        if !moves.is_empty() && on_board.round().played() != moves {
            self.table.show_last_move(cx);
        } else if game_before.is_none_or(|before| before.resigned != self.game().resigned) {
            self.table.board.stop(cx);
            cx.say(self.status());
            self.table.mark_outcome(cx);
        } else if let (None, Some(guest)) = (&before.black, &self.state().black) {
            cx.sound(Sound::Select);
            cx.say(text::friend_joined(Text::name(guest)));
        }
    }
}
