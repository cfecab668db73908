use serde::{Deserialize, Serialize};

use crate::record::{Fault, Record, is_default, require, require_id, require_time};
use crate::table::Row;
use crate::top_ten::is_valid_name;

/// The player who owns a game or a record of progress, by their number on this device. On another device the
/// same person may have another number, and the same number may be someone else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Player(pub(crate) u32);

impl Player {
    pub const FIRST: Self = Self(1);

    pub fn number(self) -> u32 {
        self.0
    }
}

/// Who a player is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub id: Player,
    /// The random ids by which every device knows this person, in order. There are several once the players of two
    /// devices have been found to be one, and none before the first player's first backup.
    pub(crate) known_as: Vec<String>,
    /// The first player may never have given one.
    pub name: Option<String>,
    /// The name of a picture. Pages have one of their own for a name that they do not know.
    pub picture: String,
    /// How often the name or the picture was changed, so that a merge keeps the latest.
    pub(crate) edits: u32,
    /// When the player was added, which orders the list.
    pub(crate) since: u64,
    /// The number stays taken, so that a tab which has not heard of the removal writes to nobody else's keys.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) is_removed: bool,
}

impl Profile {
    pub(crate) fn unnamed(id: Player) -> Self {
        let picture = String::new();
        Self { id, known_as: Vec::new(), name: None, picture, edits: 0, since: 0, is_removed: false }
    }

    pub(crate) fn removed(id: Player) -> Self {
        Self { is_removed: true, ..Self::unnamed(id) }
    }

    /// Gives the player an id, unless they have one.
    #[must_use]
    pub(crate) fn identified(mut self, random: u64) -> Self {
        if self.known_as.is_empty() {
            self.known_as.push(format!("{random:016x}"));
        }
        self
    }

    #[must_use]
    pub(crate) fn edited(self, name: &str, picture: &str) -> Self {
        let (name, picture) = (Some(name.to_owned()), picture.to_owned());
        Self { name, picture, edits: self.edits.saturating_add(1), ..self }
    }
}

impl Record for Profile {
    fn merge(&mut self, other: Self) {
        if self.is_removed || other.is_removed {
            *self = Self::removed(self.id);
            return;
        }
        for id in other.known_as {
            if let Err(place) = self.known_as.binary_search(&id) {
                self.known_as.insert(place, id);
            }
        }
        self.since = self.since.min(other.since);
        if (other.edits, &other.name, &other.picture) > (self.edits, &self.name, &self.picture) {
            (self.edits, self.name, self.picture) = (other.edits, other.name, other.picture);
        }
    }

    fn check(&self) -> Result<(), Fault> {
        let are_ids = self.known_as.iter().all(|id| require_id(id).is_ok());
        require(are_ids && self.known_as.is_sorted_by(|one, next| one < next), "known_as")?;
        require(self.name.as_deref().is_none_or(is_valid_name), "name")?;
        require(self.picture.len() <= 64, "picture")?;
        require_time(self.since, "since")
    }
}

impl Row for Profile {
    type Id = Player;

    fn id(&self) -> &Player {
        &self.id
    }
}
