use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::Progress;
use crate::entry::is_valid_name;
use crate::format::{Fault, Format, deserialize, require, versioned};
use crate::save::LEVELS;
use crate::storage::Storage;

/// What is stored for a player who has given no name, whatever the language. Pages show it translated.
pub const DEFAULT_NAME: &str = "Player";
/// The choice of language. It is a setting, but is stored apart because the first release erases settings that
/// it does not know. The loader reads it too.
pub const LANGUAGE_CHOICE: Progress = Progress { name: "language", room: 1 };

/// The player's choices, for all games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Whether sound effects play.
    pub sound: bool,
    /// Whether music plays.
    pub music: bool,
    /// Light or dark.
    pub theme: Theme,
    /// How much moves.
    pub motion: Motion,
    /// Whether every two-player turn begins with a dialog, or only each game's first.
    pub turn_dialogs: bool,
    /// Whether single letters and digits act as shortcuts, which speech input can trigger by accident.
    pub letter_keys: bool,
    /// Whether Hi-Q shows the best finish that is still possible.
    pub coach: bool,
    /// The computer's last level, from 1.
    pub level: u8,
    /// The name last used in a top 10.
    pub name: String,
}

/// The colours of the pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// As the system says.
    System,
    /// Light.
    Light,
    /// Dark.
    Dark,
}

/// How much moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Motion {
    /// As the system says.
    System,
    /// Only fades.
    Reduced,
    /// Everything.
    Full,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            sound: true,
            music: false,
            theme: Theme::System,
            motion: Motion::System,
            turn_dialogs: true,
            letter_keys: true,
            coach: true,
            level: 2,
            name: DEFAULT_NAME.to_owned(),
        }
    }
}

impl Settings {
    fn check(&self) -> Result<(), Fault> {
        require(is_valid_name(&self.name), "name")?;
        require(LEVELS.contains(&self.level), "level")
    }
}

pub(crate) struct SettingsKey;

impl Format for SettingsKey {
    type Contents = Settings;

    fn key(&self) -> String {
        "parlour.settings".to_owned()
    }

    fn write(&self, settings: &Settings) -> Value {
        versioned(settings)
    }

    fn read(&self, value: &Value) -> Result<Settings, Fault> {
        let settings: Settings = deserialize(value, &self.write(&Settings::default()).to_string())?;
        settings.check().map(|()| settings)
    }

    fn salvage(&self, text: &str) -> Option<Settings> {
        // A text that was cut short is closed after its last whole field.
        let closed = text.rmatch_indices(',').take(16).map(|(comma, _)| format!("{}}}", &text[..comma]));
        let mut value: Value = std::iter::once(text.to_owned())
            .chain(closed)
            .find_map(|text| serde_json::from_str(&text).ok())?;
        value.as_object_mut()?.retain(|name, field| self.read(&json!({ name: field })).is_ok());
        self.read(&value).ok()
    }
}

pub(crate) fn read(storage: &mut Storage) -> Settings {
    storage.read(&SettingsKey).unwrap_or_default()
}

pub(crate) fn change(storage: &mut Storage, change: impl FnOnce(&mut Settings)) -> Settings {
    let before = read(storage);
    let mut after = before.clone();
    change(&mut after);
    if after.check().is_err() {
        return before;
    }
    storage.update(&SettingsKey, &before, &after, None);
    after
}
