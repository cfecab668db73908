//! The keys under which one game's saves are stored.

use serde_json::Value;

use crate::format::{
    Fault, Format, MOST_ENTRIES, read_entries, require, salvage_entries, versioned, versioned_entries,
};
use crate::shelf::{Shelf, StoredSave};
use crate::{GameId, Save, Slot, unknown_fields};

/// What a key holds. The first release reads only `Slot` and `Shelf`, so no variant is ever put there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Location {
    Slot(Slot),
    VariantSlot(Slot),
    Shelf,
    /// Shelved variants, and the games beyond the number that the first release keeps.
    ExtraShelf,
    Previous,
}

impl Location {
    /// A game moves between these, so a disk that took only some of their writes would lose it.
    pub(crate) const WRITTEN_TOGETHER: [Self; 6] = [
        Self::Slot(Slot::Linked),
        Self::VariantSlot(Slot::Linked),
        Self::Shelf,
        Self::ExtraShelf,
        Self::Slot(Slot::Own),
        Self::VariantSlot(Slot::Own),
    ];

    pub(crate) fn of(slot: Slot, save: &Save) -> Self {
        if save.is_variant() { Self::VariantSlot(slot) } else { Self::Slot(slot) }
    }

    pub(crate) fn slot(self) -> Option<Slot> {
        match self {
            Self::Slot(slot) | Self::VariantSlot(slot) => Some(slot),
            _ => None,
        }
    }

    pub(crate) fn is_shelf(self) -> bool {
        matches!(self, Self::Shelf | Self::ExtraShelf)
    }
}

/// The format of one key. Its contents are one save, or any number on a shelf.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct SaveKey {
    pub(crate) game: GameId,
    pub(crate) location: Location,
}

impl SaveKey {
    pub(crate) fn all(game: GameId) -> impl Iterator<Item = Self> {
        let locations = Location::WRITTEN_TOGETHER.into_iter().chain([Location::Previous]);
        locations.map(move |location| Self { game, location })
    }

    fn read_save(self, value: &Value) -> Result<StoredSave, Fault> {
        let save = Save::read(self.game, value)?;
        require(!save.is_variant() || !matches!(self.location, Location::Slot(_) | Location::Shelf), "mode")?;
        let is_linked = self.location.slot().map_or(value["linked"] == true, |slot| slot == Slot::Linked);
        Ok(StoredSave { save, is_linked })
    }

    /// The value with the unknown fields of `same_key`, and those that its saves have in `any_key`.
    pub(crate) fn write_from(self, saves: &[StoredSave], same_key: &[&Value], any_key: &[&Value]) -> Value {
        let mut value = if self.location.is_shelf() {
            let mut value = versioned_entries(&saves.iter().map(shelf_entry).collect::<Vec<_>>());
            unknown_fields::keep_at_top(&mut value, same_key);
            value
        } else {
            versioned(saves.first().map(|stored| &stored.save))
        };
        unknown_fields::keep_by_id(&mut value, any_key);
        value
    }
}

fn shelf_entry(stored: &StoredSave) -> Value {
    let mut entry = serde_json::to_value(&stored.save).unwrap_or_default();
    if stored.is_linked {
        entry["linked"] = true.into();
    }
    entry
}

impl Format for SaveKey {
    type Contents = Vec<StoredSave>;

    fn key(&self) -> String {
        let kind = match self.location {
            Location::Slot(_) => "save",
            Location::VariantSlot(_) => "variant",
            Location::Shelf => "shelf",
            Location::ExtraShelf => "extra-shelf",
            Location::Previous => "previous",
        };
        let suffix = if self.location.slot() == Some(Slot::Linked) { ".linked" } else { "" };
        format!("parlour.{kind}.{}{suffix}", self.game.slug())
    }

    fn read(&self, value: &Value) -> Result<Vec<StoredSave>, Fault> {
        if self.location.is_shelf() {
            Ok(Shelf::new(read_entries(value, MOST_ENTRIES, |save| self.read_save(save))?).games().to_vec())
        } else {
            Ok(vec![self.read_save(value)?])
        }
    }

    fn write(&self, saves: &Vec<StoredSave>) -> Value {
        self.write_from(saves, &[], &[])
    }

    fn write_keeping(&self, saves: &Vec<StoredSave>, sources: &[&Value]) -> Value {
        self.write_from(saves, sources, sources)
    }

    fn salvage(&self, text: &str) -> Option<Vec<StoredSave>> {
        let sound = || salvage_entries(text, MOST_ENTRIES, |save| self.read_save(save));
        self.location.is_shelf().then(|| Shelf::new(sound()).games().to_vec())
    }
}
