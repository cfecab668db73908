use serde::{Deserialize, Serialize};

use super::Player;
use crate::keys;
use crate::record::Record;
use crate::storage::Storage;

/// What is true of this browser alone, and so is in no backup.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct ThisDevice {
    /// Who was last chosen to play.
    pub player: Option<Player>,
    /// Whether the offer to install has been taken up or turned down.
    pub has_answered_install_offer: bool,
}

impl ThisDevice {
    pub fn read(storage: &mut Storage) -> Self {
        storage.read(keys::THIS_DEVICE).unwrap_or_default()
    }

    pub fn change(storage: &mut Storage, change: impl FnOnce(&mut Self)) {
        let before = Self::read(storage);
        let mut after = before.clone();
        change(&mut after);
        if after != before {
            storage.write(keys::THIS_DEVICE, &after);
        }
    }
}

impl Record for ThisDevice {
    fn merge(&mut self, other: Self) {
        *self = other;
    }
}
