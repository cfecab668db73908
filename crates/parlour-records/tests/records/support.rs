//! Disks, fixtures, entries and games for the tests.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;

use parlour_core::Round;
use parlour_core::connect_four::{Colour, ConnectFour};
use parlour_records::{
    Disk, FriendMatch, GameFilter, GameRecord, GameStage, List, MemoryDisk, Mode, Outcome, Player, Refused,
    Resigned, Score, Store, TopTenEntry, Trouble,
};
use serde_json::{Value, json};

pub const STORED: &str = include_str!("fixtures/stored-v2.tsv");
pub const BACKUP: &str = include_str!("fixtures/backup-v2.json");
/// What the two releases of version 1 wrote in play.
pub const FIRST_RELEASE: &str = include_str!("fixtures/557e267/stored.tsv");
pub const SECOND_RELEASE: &str = include_str!("fixtures/8e69f79/stored.tsv");

pub const WINS: &str = "parlour.shared.top-10.connect-four.two-player";
pub const SETTINGS: &str = "parlour.shared.settings";
pub const WEEK: u64 = 7 * 24 * 60 * 60 * 1000;

pub type Contents = BTreeMap<String, String>;

/// A disk with a quota. Like localStorage, it takes any write that does not make it grow.
#[derive(Clone, Default)]
pub struct TestDisk {
    memory: MemoryDisk,
    size: Rc<Cell<usize>>,
    quota: Rc<Cell<Option<usize>>>,
    writes: Rc<Cell<usize>>,
    /// The first and last of the writes that fail, counted from 0.
    failing: Rc<Cell<Option<(usize, usize)>>>,
}

impl TestDisk {
    pub fn holding(contents: &Contents) -> Self {
        let disk = Self::default();
        contents.iter().for_each(|(key, text)| disk.put(key, text));
        disk
    }

    /// A new tab.
    pub fn open(&self) -> Store {
        Store::new(self.clone())
    }

    /// Writes as another program would, whatever the quota.
    pub fn put(&self, key: &str, text: &str) {
        self.size.set(self.size_with(key, Some(text)));
        self.memory.set(key, Some(text)).unwrap();
    }

    pub fn contents(&self) -> Contents {
        self.keys().into_iter().map(|key| (key.clone(), self.get(&key).unwrap())).collect()
    }

    pub fn size(&self) -> usize {
        self.size.get()
    }

    fn size_with(&self, key: &str, text: Option<&str>) -> usize {
        let cost = |text: Option<&str>| text.map_or(0, |text| key.len() + text.len());
        self.size() + cost(text) - cost(self.get(key).as_deref())
    }

    pub fn leave_room(&self, bytes: Option<usize>) {
        self.quota.set(bytes.map(|bytes| self.size() + bytes));
    }

    /// How many writes have been tried, apart from those that only look for room.
    pub fn writes(&self) -> usize {
        self.writes.get()
    }

    /// Nothing after the next `count` writes reaches the disk, as if the tab had died there.
    pub fn crash_after(&self, count: usize) {
        self.failing.set(Some((self.writes() + count, usize::MAX)));
    }

    pub fn refuse_one_after(&self, count: usize) {
        self.failing.set(Some((self.writes() + count, self.writes() + count)));
    }

    /// A new tab on a disk that works again.
    pub fn reopen(&self) -> Store {
        self.failing.set(None);
        self.open()
    }

    pub fn has_set_aside(&self, text: &str) -> bool {
        self.contents().iter().any(|(key, copy)| key.starts_with("parlour.set-aside.") && copy == text)
    }
}

impl Disk for TestDisk {
    fn get(&self, key: &str) -> Option<String> {
        self.memory.get(key)
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Refused> {
        if key != "parlour.probe" {
            let number = self.writes.replace(self.writes() + 1);
            if self.failing.get().is_some_and(|(first, last)| (first..=last).contains(&number)) {
                return Err(Refused);
            }
        }
        let size = self.size_with(key, text);
        if size > self.size() && self.quota.get().is_some_and(|quota| size > quota) {
            return Err(Refused);
        }
        self.size.set(size);
        self.memory.set(key, text)
    }

    fn keys(&self) -> Vec<String> {
        self.memory.keys()
    }
}

pub fn rows(table: &str) -> Contents {
    let rows = table.lines().map(|row| row.split_once('\t').unwrap());
    rows.map(|(key, text)| (key.to_owned(), text.to_owned())).collect()
}

pub fn is_version_two_key(key: &str) -> bool {
    ["shared", "player", "game", "archive", "set-aside"].contains(&key.split('.').nth(1).unwrap())
}

pub fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

pub fn old_backup_of(data: Value) -> String {
    json!({ "format": "parlour-backup", "version": 1, "data": data }).to_string()
}

pub fn new_store() -> Store {
    TestDisk::default().open()
}

pub fn troubles(store: &mut Store) -> Vec<Trouble> {
    std::iter::from_fn(|| store.next_trouble()).collect()
}

pub fn entry(id: impl ToString, when: u64, score: Score) -> TopTenEntry {
    TopTenEntry { id: id.to_string(), name: "Alice".to_owned(), renames: 0, when, score }
}

pub fn win(id: impl ToString, ms: u32) -> TopTenEntry {
    entry(id, 1000, Score::Win { ms })
}

pub fn ids(store: &mut Store, list: List) -> Vec<String> {
    store.entries(list).into_iter().map(|entry| entry.id).collect()
}

/// Every game with a move, the latest first.
pub fn games(store: &mut Store) -> Vec<GameRecord> {
    store.latest_games(GameFilter::default(), usize::MAX)
}

pub fn game_ids(store: &mut Store) -> Vec<String> {
    games(store).into_iter().map(|game| game.id).collect()
}

/// A game of Connect Four in progress.
pub fn underway(id: impl ToString, moves: &str) -> GameRecord {
    let round = Round::<ConnectFour>::from_text(&format!("moves={moves}")).unwrap();
    let mode = Mode::Computer { level: 2, plays_red: true };
    GameRecord { stage: GameStage::Underway, ..GameRecord::new(id.to_string(), Player::FIRST, mode, &round) }
}

pub fn finished(id: impl ToString) -> GameRecord {
    GameRecord { stage: GameStage::Over, outcome: Some(Outcome::Win(Colour::Red)), ..underway(id, "1212121") }
}

pub fn friend_match(id: impl ToString, moves: &str) -> GameRecord {
    let friend_match = FriendMatch {
        red: "Alice".to_owned(),
        black: Some("Bob".to_owned()),
        side: Colour::Red,
        is_watching: false,
        earlier: Vec::new(),
        resigned: Resigned::default(),
        channel: None,
        is_unsent: false,
        rewinds: 0,
    };
    GameRecord { mode: Mode::Friend(friend_match.into()), ..underway(id, moves) }
}

/// Saves a game and leaves it, as a page does. Returns it as it is stored.
pub fn play(store: &mut Store, mut record: GameRecord, now: u64) -> GameRecord {
    store.save_game(&mut record, now);
    store.put_game_away(record.game(), &record.id);
    record
}

/// The quick way to store very many games.
pub fn backup_of_games(games: &[GameRecord]) -> String {
    let games = serde_json::to_string(games).unwrap();
    format!(r#"{{"format": "parlour-backup", "version": 2, "data": {{}}, "games": {games}}}"#)
}
