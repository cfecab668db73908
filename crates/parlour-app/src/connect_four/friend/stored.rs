//! The matches on this device.

use parlour_core::connect_four::Colour;
use parlour_records::{FriendMatch, GameId, GameRecord, GameStage, Mode};

use super::{FriendGame, FriendLink, kind};
use crate::connect_four::{GameSession, Seat, Seats};
use crate::session::{Origin, SavedGame};
use crate::text::choice;
use crate::{Context, Text, navigation, text};

const WEEK_MS: u64 = 7 * 24 * 60 * 60 * 1000;

/// A match as this device has it.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredMatch {
    /// The link that this device would send. It is `from` this device's player.
    pub link: FriendLink,
    /// Whether the seat is someone else's.
    pub is_watching: bool,
    /// Whether the player has done something in a live match that the relay has yet to take.
    pub is_unsent: bool,
    /// When it was last stored.
    pub changed_at: u64,
    /// See [`FriendMatch::rewinds`].
    pub rewinds: u32,
}

/// What a list says about a match.
#[derive(Clone, Debug, PartialEq)]
pub struct Tag {
    pub words: Text,
    /// Whether the match needs the player.
    pub is_urgent: bool,
}

impl StoredMatch {
    pub fn new(link: FriendLink) -> Self {
        Self { link, is_watching: false, is_unsent: false, changed_at: 0, rewinds: 0 }
    }

    /// The latest first.
    pub(crate) fn all(cx: &mut Context) -> Vec<Self> {
        cx.store.friend_matches().iter().filter_map(Self::read).collect()
    }

    pub(crate) fn find(cx: &mut Context, id: &str) -> Option<Self> {
        Self::read(&cx.store.find_friend_match(id)?)
    }

    fn read(record: &GameRecord) -> Option<Self> {
        let Mode::Friend(stored) = &record.mode else { return None };
        let link = FriendLink::from_stored(
            record.match_id(),
            stored,
            record.round_field("moves").unwrap_or_default(),
        )?;
        Some(Self {
            link,
            is_watching: stored.is_watching,
            is_unsent: stored.is_unsent,
            changed_at: record.saved_at,
            rewinds: stored.rewinds,
        })
    }

    pub(crate) fn save(&mut self, cx: &mut Context) {
        // When backups are merged, the version that has come further wins. So a version that takes a step
        // back must record that.
        if let Some(old) = Self::find(cx, &self.link.state.id) {
            self.rewinds =
                old.rewinds.saturating_add(u32::from(self.link.state.steps() < old.link.state.steps()));
        }
        let mut record = self.record(cx, self.game());
        cx.store.save_game(&mut record, cx.now.wall_time);
        self.changed_at = record.saved_at;
    }

    /// One of its games, to be played or looked at. A move in a live match is stored as unsent.
    pub(super) fn session(&self, cx: &mut Context, game: &FriendGame) -> GameSession {
        let record = Self { is_unsent: self.link.channel.is_some(), ..self.clone() }.record(cx, game);
        GameSession::of_record(cx, SavedGame { origin: Origin::Link, record }, game.round.clone())
    }

    fn record(&self, cx: &mut Context, game: &FriendGame) -> GameRecord {
        let match_id = &self.link.state.id;
        let id = cx.store.find_friend_match(match_id).map_or_else(|| match_id.clone(), |stored| stored.id);
        let mode = Mode::Friend(Box::new(FriendMatch { resigned: game.resigned, ..self.details_to_store() }));
        GameRecord {
            saved_at: self.changed_at,
            stage: if game.outcome().is_some() { GameStage::Over } else { GameStage::Underway },
            outcome: game.outcome().map(Into::into),
            ..GameRecord::new(id, cx.store.player(), mode, &game.round)
        }
    }

    fn details_to_store(&self) -> FriendMatch {
        let Self { is_watching, is_unsent, rewinds, .. } = *self;
        FriendMatch { is_watching, is_unsent, rewinds, ..self.link.to_stored() }
    }

    /// An old backup does not bring the match back, but its link still does.
    pub(crate) fn remove(cx: &mut Context, id: &str) {
        if let Some(record) = cx.store.find_friend_match(id) {
            cx.store.remove_game(&record);
        }
    }

    /// A review is for both players, so it treats them as if both sat at this screen.
    pub(crate) fn seats_in_review(&self) -> Seats {
        Seats::from_fn(|colour| {
            self.link.state.name(colour).map_or(Seat::Unnamed, |name| Seat::Named(name.into()))
        })
    }

    /// The colour that this device plays.
    pub fn side(&self) -> Option<Colour> {
        if self.is_watching { None } else { Some(self.link.from) }
    }

    pub fn game(&self) -> &FriendGame {
        &self.link.state.current
    }

    pub fn is_own_turn(&self) -> bool {
        self.side().is_some() && self.game().to_move() == self.side()
    }

    pub(super) fn age_ms(&self, cx: &Context) -> u64 {
        cx.now.wall_time.saturating_sub(self.changed_at)
    }

    /// Whether a match that was last active at `wall_time` is still worth listening to.
    pub(super) fn is_recent(cx: &Context, wall_time: u64) -> bool {
        cx.now.wall_time < wall_time.saturating_add(WEEK_MS)
    }

    pub(super) fn is_running_live(&self, cx: &Context) -> bool {
        self.link.channel.is_some() && self.game().outcome().is_none() && Self::is_recent(cx, self.changed_at)
    }

    /// The match as a live message. There is none for a watcher, or before anything has happened.
    pub(super) fn message(&self) -> Option<String> {
        (!self.is_watching && self.link.state.steps() > 0).then(|| self.link.to_message())
    }

    /// Whether this device was the last to act, so that the friend may not have heard of it yet.
    pub(crate) fn has_news_for_friend(&self) -> bool {
        let (Some(side), game) = (self.side(), self.game()) else { return false };
        game.resigned[side] || !game.resigned[side.other()] && game.round.game().to_move() != side
    }

    /// A player's name, or what stands for it until the invitation is accepted.
    pub fn name(&self, colour: Colour) -> Text {
        self.link.state.name(colour).map_or_else(text::friend_unnamed, Text::name)
    }

    /// What tells this match from the others in a list.
    pub fn title(&self) -> Text {
        match (self.side(), &self.link.state.black) {
            (_, None) => text::friend_invitation(),
            (Some(side), _) => self.name(side.other()),
            (None, _) => {
                text::ListAnd { first: self.name(Colour::Red), last: self.name(Colour::Black) }.text()
            }
        }
    }

    /// Such as "Live, game 2, 14 moves".
    pub fn details(&self) -> Text {
        let carrier = if self.link.channel.is_some() { choice::Carrier::Live } else { choice::Carrier::Link };
        text::FriendDetails {
            carrier,
            game: self.link.state.earlier.len() + 1,
            moves: self.game().moves().len(),
        }
        .text()
    }

    /// Whose turn it is, or how the game ended.
    pub fn status(&self) -> Text {
        self.status_of(self.game())
    }

    /// Its status for a list. In a live match that is not known to be up to date, the friend may have moved.
    pub fn tag(&self, is_up_to_date: bool) -> Tag {
        let may_be_stale = self.link.channel.is_some() && !is_up_to_date && !self.is_own_turn();
        let words = match self.game().to_move() {
            _ if self.is_unsent => text::friend_not_sent(),
            Some(mover) if may_be_stale => text::friend_may_have_moved(self.name(mover)),
            _ => self.status(),
        };
        Tag { words, is_urgent: self.is_unsent || self.is_own_turn() }
    }

    pub(super) fn status_of(&self, game: &FriendGame) -> Text {
        kind::status(&self.details_to_store(), game)
    }

    /// The address that opens this match, from any of the pages.
    pub fn address(&self) -> String {
        navigation::page_address(GameId::ConnectFour, &navigation::continue_link(&self.link.state.id))
    }
}

/// The matches in which it is this device's turn, the latest first.
pub(crate) fn awaiting_move(cx: &mut Context) -> Vec<StoredMatch> {
    let mut matches = StoredMatch::all(cx);
    matches.retain(StoredMatch::is_own_turn);
    matches
}

/// The matches that need the player, and then the live ones in which a friend may have moved.
pub(crate) fn worth_a_look(cx: &mut Context) -> Vec<StoredMatch> {
    let (mut matches, others): (Vec<_>, Vec<_>) =
        StoredMatch::all(cx).into_iter().partition(|stored| stored.tag(false).is_urgent);
    matches.extend(others.into_iter().filter(|stored| !stored.is_watching && stored.is_running_live(cx)));
    matches
}
