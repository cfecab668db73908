//! Disks, entries and saves for the tests.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;

use parlour_core::Date;
use parlour_records::{Disk, Entry, List, Mark, MemoryDisk, Mode, Refused, Save, Stage, Store, Trouble};
use serde_json::{Value, json};

pub const BACKUP: &str = include_str!("fixtures/backup-v1.json");
pub const WINS: &str = "parlour.scores.connect-four.two-player";

pub type Contents = BTreeMap<String, String>;

/// A disk with a quota. Like localStorage, it takes any write that does not make it grow.
#[derive(Clone, Default)]
pub struct TestDisk {
    memory: MemoryDisk,
    quota: Rc<Cell<Option<usize>>>,
    writes: Rc<Cell<usize>>,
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

    pub fn put(&self, key: &str, text: &str) {
        self.memory.set(key, Some(text)).unwrap();
    }

    pub fn contents(&self) -> Contents {
        self.keys().into_iter().map(|key| (key.clone(), self.get(&key).unwrap())).collect()
    }

    pub fn size(&self) -> usize {
        self.contents().iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    pub fn leave_room(&self, bytes: Option<usize>) {
        self.quota.set(bytes.map(|bytes| self.size() + bytes));
    }

    pub fn writes(&self) -> usize {
        self.writes.get()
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
        let cost = |text: Option<&str>| text.map_or(0, |text| key.len() + text.len());
        let growth = cost(text).saturating_sub(cost(self.get(key).as_deref()));
        if growth > 0 && self.quota.get().is_some_and(|quota| self.size() + growth > quota) {
            return Err(Refused);
        }
        self.writes.set(self.writes() + 1);
        self.memory.set(key, text)
    }

    fn keys(&self) -> Vec<String> {
        self.memory.keys()
    }
}

/// One value of every kind, as version 1 stored it.
pub fn stored() -> Contents {
    rows(include_str!("fixtures/stored-v1.tsv"))
}

/// One value under every key that the first release does not know, and a shelf with the fields added since.
pub fn stored_additions() -> Contents {
    rows(include_str!("fixtures/stored-v1-additions.tsv"))
}

fn rows(table: &str) -> Contents {
    let rows = table.lines().map(|row| row.split_once('\t').unwrap());
    rows.map(|(key, text)| (key.to_owned(), text.to_owned())).collect()
}

pub fn new_store() -> Store {
    TestDisk::default().open()
}

pub fn troubles(store: &mut Store) -> Vec<Trouble> {
    std::iter::from_fn(|| store.next_trouble()).collect()
}

pub fn entry(id: impl ToString, when: u64, mark: Mark) -> Entry {
    Entry { id: id.to_string(), name: "Alice".to_owned(), renames: 0, when, mark }
}

pub fn win(id: impl ToString, ms: u32) -> Entry {
    entry(id, 1000, Mark::Win { ms })
}

pub fn ids(store: &mut Store, list: List) -> Vec<String> {
    store.entries(list).into_iter().map(|entry| entry.id).collect()
}

/// A game of Hi-Q in progress.
pub fn underway(id: impl ToString, saved_at: u64) -> Save {
    Save {
        id: id.to_string(),
        saved_at,
        round: "moves=d2-d4".to_owned(),
        place: 1,
        elapsed_ms: 500,
        assisted: false,
        ranked: true,
        stage: Stage::Underway,
        mode: Mode::Solo,
        day: None,
        origin: None,
    }
}

/// A game in progress of a kind that only its page can replay.
pub fn variant(id: impl ToString, saved_at: u64) -> Save {
    let mode = Mode::Variant { kind: "board".to_owned(), details: json!({ "layout": "triangle" }) };
    Save { mode, round: "moves=a3-a1".to_owned(), ..underway(id, saved_at) }
}

pub fn backup_of(data: Value) -> Vec<u8> {
    json!({ "format": "parlour-backup", "version": 1, "data": data }).to_string().into_bytes()
}

pub fn exported(store: &mut Store) -> Value {
    serde_json::from_str::<Value>(&store.export().text).unwrap()["data"].take()
}

/// The day `number` days after the last of 2023.
pub fn day(number: usize) -> Date {
    let months = (2024..).flat_map(|year| (1..=12).map(move |month| (year, month)));
    months
        .flat_map(|(year, month)| (1..=31).filter_map(move |day| Date::new(year, month, day)))
        .nth(number - 1)
        .unwrap()
}
