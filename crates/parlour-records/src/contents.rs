//! Records that have been read from a backup or from version 1, and wait to be merged into storage.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::keys::{self, Format};
use crate::record::{self, Record};
use crate::storage::Storage;
use crate::table::Rows;
use crate::{GameRecord, Player, Progress, Settings, games};

#[derive(Default)]
pub(crate) struct Contents {
    pub settings: Option<Settings>,
    pub games: Vec<GameRecord>,
    /// Values that have been checked, by key. Each has a [`Format`].
    pub values: Vec<(String, Value)>,
    /// Texts that nothing here can use, by the key that they were found under.
    pub unusable: Vec<(String, String)>,
}

impl Contents {
    pub fn add(&mut self, key: String, record: &impl Record) {
        self.values.push((key, record::write(record)));
    }

    /// Adds rows of the first player's progress.
    pub fn add_progress<P: Progress>(&mut self, rows: Vec<P>) {
        let mut parts = BTreeMap::<String, Vec<P>>::new();
        for row in rows {
            parts.entry(row.part()).or_default().push(row);
        }
        for (part, rows) in parts {
            self.add(keys::progress::<P>(Player::FIRST, &part), &Rows::of(rows));
        }
    }

    /// Results come before games, since they are small and matter most on a disk that fills up.
    pub fn merge_into(self, storage: &mut Storage) {
        if let Some(settings) = self.settings
            && settings != storage.read(keys::SETTINGS).unwrap_or_default()
        {
            storage.write(keys::SETTINGS, &settings);
        }
        for (key, value) in &self.values {
            if let Some(format) = Format::of_key(key) {
                (format.merge)(storage, key, value);
            }
        }
        games::merge_all(storage, self.games);
        for (key, text) in &self.unusable {
            storage.set_aside(key, text);
        }
    }
}
