//! Records that have been read from a backup or from version 1, and wait to be merged into storage.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::keys::{self, Format};
use crate::record::{self, Record};
use crate::storage::Storage;
use crate::table::Rows;
use crate::{GameRecord, Player, Profile, Progress, Settings, games, players};

#[derive(Clone, Default)]
pub(crate) struct Contents {
    pub settings: Option<Settings>,
    /// As a backup lists them. They are matched with those here before the rest is merged.
    pub profiles: Vec<Profile>,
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

    /// Everyone who is listed or has anything here, apart from those who were removed. The first player may be
    /// neither.
    pub fn players(&self) -> Vec<Profile> {
        let with_progress = self.values.iter().filter_map(|(key, _)| keys::owner(key));
        let owners = with_progress.chain(self.games.iter().map(|game| game.player));
        players::listed(self.profiles.clone(), std::iter::once(Player::FIRST).chain(owners))
    }

    pub fn keys_of(&self, player: Player) -> impl Iterator<Item = &str> {
        self.values.iter().map(|(key, _)| key.as_str()).filter(move |key| keys::owner(key) == Some(player))
    }

    /// Gives what each pair's first number has to its second, and drops what belongs to anyone else.
    pub fn renumber(&mut self, numbers: &[(Player, Player)]) {
        let new_number = |old: Player| numbers.iter().find(|pair| pair.0 == old).map(|pair| pair.1);
        self.games.retain_mut(|game| new_number(game.player).map(|new| game.player = new).is_some());
        self.values.retain_mut(|(key, _)| {
            let Some(old) = keys::owner(key) else { return true };
            new_number(old).map(|new| *key = keys::with_owner(key, new)).is_some()
        });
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
