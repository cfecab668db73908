use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::games::COMPUTER_LEVELS;
use crate::record::{Fault, Record, is_default, read_if_sound, require};
use crate::top_ten::{DEFAULT_NAME, is_valid_name};

/// The choices that hold for all games. `www/loader.js` reads the theme and the language too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Whether sound effects play.
    pub sound: bool,
    /// Whether music plays.
    pub music: bool,
    /// Whether big moves vibrate a device that can.
    #[serde(skip_serializing_if = "Clone::clone")]
    pub vibration: bool,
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
    /// Whether the computer was last chosen to move first.
    #[serde(skip_serializing_if = "is_default")]
    pub computer_starts: bool,
    /// The name last used in a top 10.
    pub name: String,
    /// The code of the language that was chosen, or `None` to follow the browser.
    pub language: Option<String>,
    /// While a migration waits for room: the checksum of the old settings that these have taken in already.
    #[serde(skip_serializing_if = "is_default")]
    pub migrated: Option<u32>,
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
            vibration: true,
            theme: Theme::System,
            motion: Motion::System,
            turn_dialogs: true,
            letter_keys: true,
            coach: true,
            level: 2,
            computer_starts: false,
            name: DEFAULT_NAME.to_owned(),
            language: None,
            migrated: None,
        }
    }
}

impl Record for Settings {
    /// Choices cannot be added up, so a backup's replace those that are here.
    fn merge(&mut self, other: Self) {
        *self = other;
    }

    fn check(&self) -> Result<(), Fault> {
        require(is_valid_name(&self.name), "name")?;
        require(COMPUTER_LEVELS.contains(&self.level), "level")
    }

    fn salvage(text: &str) -> Option<Self> {
        // A text that was cut short is closed after its last whole field.
        let closed = text.rmatch_indices(',').take(16).map(|(comma, _)| format!("{}}}", &text[..comma]));
        let mut value: Value = std::iter::once(text.to_owned())
            .chain(closed)
            .find_map(|text| serde_json::from_str(&text).ok())?;
        value.as_object_mut()?.retain(|name, field| read_if_sound::<Self>(&json!({ name: field })).is_some());
        read_if_sound(&value)
    }
}
