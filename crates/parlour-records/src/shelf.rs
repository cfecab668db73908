//! Where saves live. No write destroys a game in progress: one that loses its slot moves to the shelf.

use serde_json::Value;

use crate::entry::LATEST_TIME;
use crate::format::{Fault, Format, MOST_ENTRIES, objects_in, read_entries, sealed, sealed_entries};
use crate::save::SaveFormat;
use crate::{GameId, Save, Stage, Store};

/// How many games the shelf keeps before the oldest gives way to the next.
const SHELF_ROOM: usize = 8;
/// A backup pushes no game off the shelf, so it may fill it further: with all of another device's games.
pub(crate) const SHELF_LIMIT: usize = 2 * SHELF_ROOM + Slot::ALL.len();

/// A place for the game that a page is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// The player's own game, which a page without a link resumes.
    Own,
    /// A game that came from a link.
    Linked,
}

impl Slot {
    pub(crate) const ALL: [Self; 2] = [Self::Own, Self::Linked];

    pub(crate) fn key(self, game: GameId) -> String {
        let suffix = if self == Self::Own { "" } else { ".linked" };
        format!("parlour.save.{}{suffix}", game.slug())
    }
}

pub(crate) struct Shelf(pub(crate) GameId);

impl Shelf {
    pub(crate) fn key(&self) -> String {
        format!("parlour.shelf.{}", self.0.slug())
    }
}

impl Format for Shelf {
    type Contents = Vec<Save>;

    fn read(&self, value: &Value) -> Result<Vec<Save>, Fault> {
        read_entries(value, |save| SaveFormat(self.0).read(save)).map(tidy)
    }

    fn salvage(&self, text: &str) -> Option<Vec<Save>> {
        let sound = objects_in(text).filter_map(|value| SaveFormat(self.0).read(&value).ok());
        Some(tidy(sound.take(MOST_ENTRIES).collect()))
    }
}

impl Store {
    /// The game in a slot.
    pub fn load(&mut self, game: GameId, slot: Slot) -> Option<Save> {
        self.read(&slot.key(game), &SaveFormat(game))
    }

    /// Whether a slot holds this game, and no later state of it.
    pub fn holds(&mut self, game: GameId, slot: Slot, save: &Save) -> bool {
        self.wrote_last(&slot.key(game), save)
            || self.load(game, slot).is_some_and(|held| held.id == save.id && held.saved_at <= save.saved_at)
    }

    fn wrote_last(&mut self, key: &str, save: &Save) -> bool {
        self.drop_overtaken_drafts();
        self.own_save
            .as_ref()
            .is_some_and(|(id, text)| *id == save.id && self.text(key).as_ref() == Some(text))
    }

    /// Writes a game to a slot.
    pub fn save(&mut self, game: GameId, slot: Slot, save: &Save) {
        let key = slot.key(game);
        if !self.wrote_last(&key, save) {
            let displaced = self.load(game, slot).filter(|old| old.id != save.id);
            self.change_shelf(game, displaced, &save.id);
        }
        let text = sealed(Save { saved_at: save.saved_at.min(LATEST_TIME), ..save.clone() }).to_string();
        self.own_save = Some((save.id.clone(), text.clone()));
        self.draft(&key, Some(text));
        self.commit_games(game);
    }

    /// Empties a slot.
    pub fn vacate(&mut self, game: GameId, slot: Slot) {
        if let Some(displaced) = self.load(game, slot) {
            self.change_shelf(game, Some(displaced), "");
            self.draft(&slot.key(game), None);
            self.commit_games(game);
        }
    }

    /// A game moves between these keys, so a disk that took only some of the writes would lose it.
    pub(crate) fn commit_games(&mut self, game: GameId) {
        self.commit(&[&Slot::Linked.key(game), &Shelf(game).key(), &Slot::Own.key(game)]);
    }

    /// The unfinished games that lost their slot, the latest first.
    pub fn shelf(&mut self, game: GameId) -> Vec<Save> {
        self.read(&Shelf(game).key(), &Shelf(game)).unwrap_or_default()
    }

    /// Every unfinished game, in a slot or on the shelf, the latest first.
    pub fn unfinished(&mut self, game: GameId) -> Vec<Save> {
        let mut saves = self.shelf(game);
        for save in Slot::ALL.into_iter().filter_map(|slot| self.load(game, slot)) {
            insert(&mut saves, save);
        }
        saves.retain(|save| save.stage == Stage::Underway);
        saves
    }

    /// Makes a game the player's own, wherever it was.
    pub fn adopt(&mut self, game: GameId, save: &Save) {
        if self.load(game, Slot::Linked).is_some_and(|linked| linked.id == save.id) {
            self.draft(&Slot::Linked.key(game), None);
        }
        self.save(game, Slot::Own, save);
    }

    fn change_shelf(&mut self, game: GameId, arriving: Option<Save>, leaving_id: &str) {
        let before = self.shelf(game);
        let mut after = before.clone();
        after.retain(|save| save.id != leaving_id);
        if let Some(save) = arriving {
            // The game that arrives is the one just left, so it stays even if the clock calls it the oldest.
            let is_new = after.iter().all(|other| other.id != save.id);
            if is_new && save.stage == Stage::Underway && after.len() >= SHELF_ROOM {
                after.pop();
            }
            insert(&mut after, save);
            after = tidy(after);
        }
        if after != before {
            self.draft_shelf(game, &after);
        }
    }

    pub(crate) fn draft_shelf(&mut self, game: GameId, saves: &[Save]) {
        self.draft(&Shelf(game).key(), Some(sealed_entries(saves).to_string()));
    }
}

/// `saves` as a shelf holds them.
pub(crate) fn tidy(saves: Vec<Save>) -> Vec<Save> {
    let mut shelf = Vec::new();
    saves.into_iter().for_each(|save| insert(&mut shelf, save));
    shelf.retain(|save| save.stage == Stage::Underway);
    shelf.truncate(SHELF_LIMIT);
    shelf
}

/// Keeps `saves` latest first, with only the latest version of each game.
pub(crate) fn insert(saves: &mut Vec<Save>, save: Save) {
    if saves.iter().all(|other| other.id != save.id || other.saved_at < save.saved_at) {
        saves.retain(|other| other.id != save.id);
        let place = saves.partition_point(|other| (other.saved_at, &other.id) > (save.saved_at, &save.id));
        saves.insert(place, save);
    }
}
