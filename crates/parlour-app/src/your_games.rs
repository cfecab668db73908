//! "Your games": every game that has a move, the latest first.

use parlour_records::{GameFilter, GameId, GameRecord};

use crate::games::{GameSummary, Thumbnail};
use crate::link::{GAMES, Link};
use crate::{Context, Effect, Timer, navigation, text};

/// How many games are shown at first, and added by each press of "Show more".
const PAGE: usize = 100;
/// Pictures are made a few at a time after the words have been drawn, since each replays its game.
const PICTURES_AT_ONCE: usize = 12;
/// Long enough for the browser to paint, and to take input, in between.
const PAUSE_MS: u32 = 20;

#[derive(Clone, Debug)]
pub enum GameListMessage {
    /// Shows one of the three games, or all.
    Narrow(Option<GameId>),
    OnlyUnfinished(bool),
    ShowMore,
    /// Removes the game with this id.
    Remove(String),
    UndoRemoval,
}

pub struct GameList {
    pub filter: GameFilter,
    pub games: Vec<ListedGame>,
    pub has_more: bool,
    wanted_count: usize,
    /// The games that can be brought back, the last to be removed last.
    removed: Vec<GameRecord>,
    next_pictures: Option<Timer>,
}

pub struct ListedGame {
    pub summary: GameSummary,
    /// The inner `None` is a game that cannot be replayed.
    picture: Option<Option<Thumbnail>>,
    record: GameRecord,
}

impl ListedGame {
    pub fn thumbnail(&self) -> Option<&Thumbnail> {
        self.picture.as_ref()?.as_ref()
    }
}

impl GameList {
    /// The id of the button that undoes a removal.
    pub const UNDO_ID: &str = "undo-removal";
    /// The id of the first game that "Show more" added, which takes the focus from that button.
    pub const FIRST_ADDED_ID: &str = "first-added-game";

    pub(crate) fn new(filter: GameFilter) -> Self {
        Self {
            filter,
            games: Vec::new(),
            has_more: false,
            wanted_count: PAGE,
            removed: Vec::new(),
            next_pictures: None,
        }
    }

    /// The address of the list on one game's own page.
    pub fn address(game: GameId) -> String {
        navigation::page_address(game, &Link::new().with(GAMES, ""))
    }

    pub fn first_added_index(&self) -> usize {
        self.wanted_count - PAGE
    }

    /// The game that Undo would bring back.
    pub fn last_removed(&self, cx: &Context) -> Option<GameSummary> {
        self.removed.last().map(|record| GameSummary::of(cx, record))
    }

    pub(crate) fn screen_name(&self) -> String {
        format!("games {}", self.removed.len())
    }

    pub(crate) fn refresh(&mut self, cx: &mut Context) {
        let mut records = cx.store.latest_games(self.filter, self.wanted_count + 1);
        self.has_more = records.len() > self.wanted_count;
        records.truncate(self.wanted_count);
        let mut before = std::mem::take(&mut self.games);
        let listed = |record: GameRecord| {
            let picture =
                before.iter_mut().find(|game| game.record == record).and_then(|game| game.picture.take());
            ListedGame { summary: GameSummary::of(cx, &record), picture, record }
        };
        self.games = records.into_iter().map(listed).collect();
        self.plan_pictures(cx);
    }

    pub(crate) fn update(&mut self, cx: &mut Context, message: GameListMessage) {
        match message {
            GameListMessage::Narrow(game) => (self.filter.game, self.wanted_count) = (game, PAGE),
            GameListMessage::OnlyUnfinished(is_on) => {
                (self.filter.only_unfinished, self.wanted_count) = (is_on, PAGE)
            }
            GameListMessage::ShowMore => {
                self.wanted_count += PAGE;
                cx.effect(Effect::Focus(Self::FIRST_ADDED_ID));
            }
            GameListMessage::Remove(id) => {
                let listed = self.games.iter().find(|game| game.summary.id == id);
                // Another tab may have played on since the list was drawn.
                if let Some(record) = listed.and_then(|game| cx.store.find_game(game.summary.game, &id)) {
                    cx.store.remove_game(&record);
                    cx.say(text::stored_removed(GameSummary::of(cx, &record).title));
                    cx.effect(Effect::Focus(Self::UNDO_ID));
                    self.removed.push(record);
                }
            }
            GameListMessage::UndoRemoval => {
                if let Some(record) = self.removed.pop() {
                    cx.store.restore_game(&record);
                    cx.say(text::stored_restored(GameSummary::of(cx, &record).title));
                }
            }
        }
        self.refresh(cx);
    }

    pub(crate) fn wake(&mut self, cx: &mut Context) {
        if !cx.take_due(&mut self.next_pictures) {
            return;
        }
        for game in self.games.iter_mut().filter(|game| game.picture.is_none()).take(PICTURES_AT_ONCE) {
            game.picture = Some(Thumbnail::of(&game.record));
            if game.summary.game == GameId::MatchThree {
                break;
            }
        }
        self.plan_pictures(cx);
    }

    fn plan_pictures(&mut self, cx: &mut Context) {
        if self.next_pictures.is_none() && self.games.iter().any(|game| game.picture.is_none()) {
            self.next_pictures = Some(cx.after(PAUSE_MS));
        }
    }
}
