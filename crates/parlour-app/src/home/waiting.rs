//! The games that wait for the player's next move, and their mistakes that are due.

use parlour_records::{GameId, GameRecord, GameStage, Mode, UnfinishedGame};

use super::daily_results::is_days_game;
use crate::connect_four::friend::{self, StoredMatch, Tag};
use crate::connect_four::training;
use crate::games::{GameSummary, Thumbnail};
use crate::link::Link;
use crate::match_three::puzzles::is_puzzle;
use crate::{Context, Effect, Text, navigation, text};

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
    due_mistakes: usize,
    /// A quick match between two of its games.
    quick_match: Option<GameRecord>,
    /// The latest first. Only those that are shown are read.
    unfinished: Vec<UnfinishedGame>,
    hidden_count: usize,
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
        self.hidden_count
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
    pub(super) fn refresh(&mut self, cx: &mut Context, unfinished: &[UnfinishedGame]) {
        (self.friends, self.due_mistakes) = (friend::worth_a_look(cx), training::due_mistake_count(cx));
        self.quick_match = cx.store.current_game(GameId::ConnectFour).filter(is_between_quick_games);
        self.unfinished.clear();
        let today = cx.today();
        for game in unfinished {
            let is_todays = game.day.filter(|_| game.day == today).is_some_and(|today| {
                cx.store.read_unfinished(game).is_some_and(|record| is_days_game(cx, &record, today))
            });
            if !is_todays {
                let place = self.unfinished.partition_point(|other| other.saved_at >= game.saved_at);
                self.unfinished.insert(place, game.clone());
            }
        }
        self.describe(cx);
    }

    fn describe(&mut self, cx: &mut Context) {
        let room = if self.shows_all { usize::MAX } else { SHOWN_AT_FIRST };
        let mut records: Vec<GameRecord> =
            self.unfinished.iter().take(room).filter_map(|game| cx.store.read_unfinished(game)).collect();
        if let Some(quick) = &self.quick_match {
            records.insert(records.partition_point(|other| other.saved_at >= quick.saved_at), quick.clone());
        }
        let mistakes = (self.due_mistakes > 0).then(|| due_mistakes(self.due_mistakes));
        let count = self.friends.len() + usize::from(mistakes.is_some()) + records.len();
        let others = records.iter().filter_map(|record| other_game(cx, record));
        self.shown = self.friends.iter().map(friends_game).chain(mistakes).chain(others).take(room).collect();
        self.hidden_count = count.saturating_sub(room) + self.unfinished.len().saturating_sub(room);
    }
}

fn due_mistakes(count: usize) -> WaitingGame {
    WaitingGame {
        game: GameId::ConnectFour,
        title: text::home_mistakes(),
        details: text::home_mistakes_due(count),
        board: None,
        address: navigation::page_address(GameId::ConnectFour, &Link::new().with("practice", "mistakes")),
        tag: None,
    }
}

fn is_between_quick_games(record: &GameRecord) -> bool {
    let Mode::Quick(quick) = &record.mode else { return false };
    match record.stage {
        GameStage::Fresh => *quick != Default::default(),
        GameStage::Underway => false,
        GameStage::Over => true,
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
    let is_slow_to_replay = game == GameId::MatchThree && !is_puzzle(&record.mode);
    let board = if is_slow_to_replay { None } else { Thumbnail::of(record) };
    Some(WaitingGame { game, title, details, board, address: address?, tag: None })
}
