//! The games that wait for the player's next move.

use std::cmp::Reverse;

use parlour_records::{GameId, GameRecord, Mode, Stage};

use super::daily_results::is_days_game;
use crate::connect_four::friend::{self, StoredMatch, Tag};
use crate::games::{GameSummary, Thumbnail};
use crate::{Context, Effect, Text};

/// One row on a wide screen. More would push today's games out of sight.
const SHOWN_AT_FIRST: usize = 3;

pub struct WaitingGame {
    pub game: GameId,
    pub title: Text,
    pub details: Text,
    /// The position, for the kinds of game that are quick to replay.
    pub board: Option<Thumbnail>,
    /// Opens this very game.
    pub address: String,
    /// How a friend's game stands, as far as this page knows. It connects to nothing.
    pub tag: Option<Tag>,
}

#[derive(Default)]
pub struct Waiting {
    friends: Vec<StoredMatch>,
    /// The other games, the latest first.
    records: Vec<GameRecord>,
    shown: Vec<WaitingGame>,
    shows_all: bool,
}

impl Waiting {
    /// The id of the first game that was hidden. It takes the focus from the button that reveals it.
    pub const FIRST_REVEALED_ID: &str = "first-revealed";
    pub const FIRST_REVEALED_INDEX: usize = SHOWN_AT_FIRST;

    pub fn shown(&self) -> &[WaitingGame] {
        &self.shown
    }

    pub fn hidden_count(&self) -> usize {
        self.friends.len() + self.records.len() - self.shown.len()
    }

    pub fn is_empty(&self) -> bool {
        self.shown.is_empty()
    }

    pub(super) fn show_all(&mut self, cx: &mut Context) {
        self.shows_all = true;
        self.describe(cx);
        cx.effect(Effect::Focus(Self::FIRST_REVEALED_ID));
    }

    /// Today's games are left out, since they have their own place on the page.
    pub(super) fn refresh(&mut self, cx: &mut Context, underway: Vec<GameRecord>) {
        (self.friends, self.records) = (friend::worth_a_look(cx), underway);
        self.records.retain(|record| !cx.today().is_some_and(|today| is_days_game(cx, record, today)));
        self.records.extend(cx.store.current_game(GameId::ConnectFour).filter(is_between_quick_games));
        parlour_records::sort_by_key(&mut self.records, |record| Reverse(record.saved_at));
        self.describe(cx);
    }

    fn describe(&mut self, cx: &Context) {
        let others = self.records.iter().filter_map(|record| other_game(cx, record));
        let games = self.friends.iter().map(friends_game).chain(others);
        self.shown = games.take(if self.shows_all { usize::MAX } else { SHOWN_AT_FIRST }).collect();
    }
}

fn is_between_quick_games(record: &GameRecord) -> bool {
    let Mode::Quick(quick) = &record.mode else { return false };
    match record.stage {
        Stage::Fresh => *quick != Default::default(),
        Stage::Underway => false,
        Stage::Over => true,
    }
}

fn friends_game(stored: &StoredMatch) -> WaitingGame {
    WaitingGame {
        game: GameId::ConnectFour,
        title: stored.title(),
        details: stored.details(),
        board: Some(Thumbnail::ConnectFour(*stored.game().round.game())),
        address: stored.address(),
        tag: Some(stored.tag(false)),
    }
}

fn other_game(cx: &Context, record: &GameRecord) -> Option<WaitingGame> {
    let GameSummary { game, title, details, address, .. } = GameSummary::of(cx, record);
    let board = if game == GameId::MatchThree { None } else { Thumbnail::of(record) };
    Some(WaitingGame { game, title, details, board, address: address?, tag: None })
}
