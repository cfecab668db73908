mod household;

use parlour_core::Date;

use crate::games::{self, RecentGames};
use crate::record::{self, LATEST_TIME, Record};
use crate::storage::Storage;
use crate::table::Rows;
use crate::{
    Disk, GameFilter, GameId, GameRecord, List, Player, Progress, Settings, TopTenEntry, Trouble,
    UnfinishedGame, keys, players, progress, top_ten, version_one,
};

/// Storage that cannot take a typical top 10 is full.
const LEAST_ROOM: usize = 2048;
/// With less room than this, which is a few hundred games, storage is nearly full.
const COMFORTABLE_ROOM: usize = 100_000;
/// How much making room tries to free.
const ROOM_TO_MAKE: usize = 500_000;

/// What is stored, as one tab sees it. Every call reads afresh, because other tabs write too.
pub struct Store {
    storage: Storage,
    /// Whose games and progress this tab reads and writes. Another tab's choice does not change it.
    player: Player,
    /// How many of storage's changes are accounted for; see [`Self::take_has_changed`].
    changes_seen: u64,
}

impl Store {
    /// Opens a store, migrates any data of version 1, and finds out at once whether anything will be kept.
    pub fn new(disk: impl Disk + 'static) -> Self {
        let mut storage = Storage::new(Box::new(disk));
        version_one::migrate(&mut storage);
        players::finish_removals(&mut storage);
        let player = players::chosen(&mut storage);
        let mut store = Self { changes_seen: storage.change_count, storage, player };
        store.check_room();
        store
    }

    /// Whether [`Self::new`] will migrate anything, for which a page needs its extras.
    pub fn has_old_data(disk: &impl Disk) -> bool {
        disk.keys().iter().any(|key| version_one::has_key(key))
    }

    /// The next trouble that the player has not been told of. Each kind comes once.
    pub fn next_trouble(&mut self) -> Option<Trouble> {
        self.storage.next_trouble()
    }

    /// Whether this tab has changed anything since the last call, apart from saving the game on the screen.
    pub fn take_has_changed(&mut self) -> bool {
        std::mem::replace(&mut self.changes_seen, self.storage.change_count) != self.changes_seen
    }

    /// Tells the store the time, on a clock that only runs forward.
    pub fn pass_time(&mut self, now_ms: u64) {
        self.storage.pass_time(now_ms);
    }

    /// Whether [`Self::hear_other_tabs`] may have anything to do, for which a page needs its extras.
    pub fn may_merge_again(&self) -> bool {
        self.storage.has_recent_merges()
    }

    /// Puts back whatever another tab wiped out by writing at the same instant as this one.
    pub fn hear_other_tabs(&mut self) {
        self.storage.repeat_recent_merges();
    }
}

/// Settings and the top 10s, which all players share.
impl Store {
    pub fn settings(&mut self) -> Settings {
        self.storage.read(keys::SETTINGS).unwrap_or_default()
    }

    /// Changes some settings, keeping what other tabs did to the rest, and returns the result.
    /// A change that could not be read back is not made.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) -> Settings {
        let before = self.settings();
        let mut after = before.clone();
        change(&mut after);
        if after == before || after.check().is_err() {
            return before;
        }
        self.storage.write(keys::SETTINGS, &after);
        after
    }

    /// The best first.
    pub fn entries(&mut self, list: List) -> Vec<TopTenEntry> {
        top_ten::entries(&mut self.storage, list)
    }

    /// Offers a result that was just made.
    pub fn submit(&mut self, list: List, entry: TopTenEntry) {
        top_ten::submit(&mut self.storage, list, entry);
    }

    pub fn rename(&mut self, list: List, id: &str, name: &str) {
        top_ten::rename(&mut self.storage, list, id, name);
    }

    /// Empties every top 10, and nothing else.
    pub fn clear_scores(&mut self) {
        top_ten::clear_all(&mut self.storage);
    }
}

/// The player's progress.
impl Store {
    /// Every row of one kind.
    pub fn progress<P: Progress>(&mut self) -> Vec<P> {
        progress::rows_of(&mut self.storage, self.player)
    }

    /// The rows in one [part](Progress::part) of a kind.
    pub fn progress_in<P: Progress>(&mut self, part: &str) -> Vec<P> {
        self.progress_of(self.player, part)
    }

    /// The same of any player.
    pub fn progress_of<P: Progress>(&mut self, player: Player, part: &str) -> Vec<P> {
        let table = self.storage.read::<Rows<P>>(&keys::progress::<P>(player, part));
        table.map(|table| table.entries).unwrap_or_default()
    }

    /// What is stored about the same thing as `row`, merged with it.
    pub fn progress_with<P: Progress>(&mut self, mut row: P) -> P {
        if let Some(stored) =
            self.progress_in::<P>(&row.part()).into_iter().find(|stored| stored.id() == row.id())
        {
            row.merge(stored);
        }
        row
    }

    /// Merges a row into what is stored. Doing so twice is the same as once.
    pub fn add_progress<P: Progress>(&mut self, row: P) {
        self.storage.merge(&keys::progress::<P>(self.player, &row.part()), Rows::of(vec![row]));
    }
}

/// The player's games.
impl Store {
    /// Stores a game as changed at `now`, under its own key, and sets its `saved_at`.
    pub fn save_game(&mut self, record: &mut GameRecord, now: u64) {
        let changes_before = self.storage.change_count;
        games::save(&mut self.storage, record, now);
        // A friend's match may change while a list of them is on the screen.
        if !record.is_friend_match() {
            self.changes_seen += self.storage.change_count - changes_before;
        }
    }

    pub fn find_game(&mut self, game: GameId, id: &str) -> Option<GameRecord> {
        let own_match = (game == GameId::ConnectFour).then(|| self.find_friend_match(id)).flatten();
        own_match.or_else(|| games::find(&mut self.storage, game, id))
    }

    /// The games in progress, the latest first. Friends' matches are not among them.
    pub fn games_underway(&mut self, game: GameId) -> Vec<GameRecord> {
        games::underway(&mut self.storage, self.player, game)
    }

    /// The games in progress in all three games, in no order, and far more quickly than by reading each.
    pub fn unfinished_games(&mut self) -> Vec<UnfinishedGame> {
        games::unfinished(&mut self.storage, self.player)
    }

    pub fn read_unfinished(&mut self, game: &UnfinishedGame) -> Option<GameRecord> {
        self.storage.read(&game.key)
    }

    /// Every try at the game of `date`, the latest first.
    pub fn games_of_day(&mut self, game: GameId, date: Date) -> Vec<GameRecord> {
        games::of_day(&mut self.storage, self.player, game, date)
    }

    pub fn find_friend_match(&mut self, id: &str) -> Option<GameRecord> {
        games::find_friend_match(&mut self.storage, self.player, id)
    }

    /// The latest first.
    pub fn friend_matches(&mut self) -> Vec<GameRecord> {
        games::friend_matches(&mut self.storage, self.player)
    }

    /// The latest `count` games that have a move, in any mode.
    pub fn latest_games(&mut self, filter: GameFilter, count: usize) -> Vec<GameRecord> {
        games::latest(&mut self.storage, self.player, filter, count)
    }

    /// Notes that a game has left the screen. If it is done with, it moves to the archive.
    pub fn put_game_away(&mut self, game: GameId, id: &str) {
        let changes_before = self.storage.change_count;
        games::move_to_archive(&mut self.storage, game, id);
        if self.storage.change_count > changes_before {
            self.check_room();
        }
    }

    pub fn remove_game(&mut self, record: &GameRecord) {
        games::remove(&mut self.storage, record);
    }

    /// Undoes [`Self::remove_game`]. The game keeps its place in the list.
    pub fn restore_game(&mut self, record: &GameRecord) {
        let restored = GameRecord { saved_at: (record.saved_at + 1).min(LATEST_TIME), ..record.clone() };
        games::merge_all(&mut self.storage, vec![restored]);
    }

    /// Takes a game that its page cannot replay out of the lists, and keeps its text.
    pub fn set_game_aside(&mut self, record: &GameRecord) {
        if self.storage.set_aside(&format!("game.{}", record.id), &record::write(record).to_string()) {
            games::discard(&mut self.storage, record);
        }
    }

    /// The game that a page's plain address opens.
    pub fn current_game(&mut self, game: GameId) -> Option<GameRecord> {
        let id = self.recent_games(game).current?;
        self.find_game(game, &id).filter(|record| record.player == self.player)
    }

    pub fn set_current_game(&mut self, game: GameId, id: Option<&str>, now: u64) {
        self.change_recent_games(game, now, |recent| recent.current = id.map(str::to_owned));
    }

    /// The game that was played last, other than the one with `shown_id`.
    pub fn last_game(&mut self, game: GameId, shown_id: Option<&str>) -> Option<GameRecord> {
        let played = self.recent_games(game).played;
        let others = played.iter().filter(|id| Some(id.as_str()) != shown_id);
        let player = self.player;
        let mut records = others.filter_map(|id| self.find_game(game, id));
        records.find(|record| record.player == player && !record.has_lost_moves)
    }

    /// Makes a game the one that [`Self::last_game`] goes back to.
    pub fn set_last_game(&mut self, game: GameId, id: &str, now: u64) {
        self.change_recent_games(game, now, |recent| recent.add(id));
    }

    fn recent_games(&mut self, game: GameId) -> RecentGames {
        self.storage.read(&keys::recent_games(self.player, game)).unwrap_or_default()
    }

    fn change_recent_games(&mut self, game: GameId, now: u64, change: impl FnOnce(&mut RecentGames)) {
        let before = self.recent_games(game);
        let mut after = before.clone();
        change(&mut after);
        if after != before {
            after.when = now.max(before.when + 1).min(LATEST_TIME);
            self.storage.write(&keys::recent_games(self.player, game), &after);
        }
    }
}

/// Room and damage.
impl Store {
    /// Whether there is so little room that the moves of old games should be offered up.
    pub fn is_nearly_full(&self) -> bool {
        !self.storage.has_room_for(COMFORTABLE_ROOM) && !self.storage.keys(keys::ARCHIVE).is_empty()
    }

    /// Drops the moves of the oldest finished games, if storage is nearly full. Returns how many games lost them.
    pub fn make_room(&mut self) -> usize {
        if !self.is_nearly_full() {
            return 0;
        }
        let game_count = games::drop_oldest_moves(&mut self.storage, ROOM_TO_MAKE);
        self.storage.save_again();
        game_count
    }

    fn check_room(&mut self) {
        if !self.storage.has_room_for(LEAST_ROOM) {
            self.storage.report(Trouble::NotKept);
        }
        if self.is_nearly_full() {
            self.storage.report(Trouble::NearlyFull);
        }
    }

    /// How many copies of unreadable text are kept.
    pub fn set_aside_count(&self) -> usize {
        self.storage.keys(keys::SET_ASIDE).len()
    }

    pub fn remove_set_aside(&mut self) {
        for key in self.storage.keys(keys::SET_ASIDE) {
            self.storage.put(&key, None);
        }
    }
}
