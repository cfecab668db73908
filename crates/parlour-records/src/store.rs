use parlour_core::Date;

use crate::key::{self, Key};
use crate::save_key::Location;
use crate::saving::{self, SaveWriter};
use crate::storage::Storage;
use crate::{
    BackupError, Disk, Entry, GameId, Imported, List, Progress, ProgressEntry, Save, Settings, Slot, Trouble,
    export, import, list, progress, set_aside, settings, streak,
};

/// A player's stored data, as one tab sees it. Every call reads afresh, because other tabs write too.
pub struct Store {
    storage: Storage,
    writer: SaveWriter,
}

impl Store {
    /// Opens a store, and finds out at once whether anything will be kept.
    pub fn new(disk: impl Disk + 'static) -> Self {
        Self { storage: Storage::new(Box::new(disk)), writer: SaveWriter::default() }
    }

    /// The next trouble that the player has not been told of. Each kind comes once.
    pub fn next_trouble(&mut self) -> Option<Trouble> {
        self.storage.next_trouble()
    }

    /// The settings, or their defaults.
    pub fn settings(&mut self) -> Settings {
        settings::read(&mut self.storage)
    }

    /// Changes some settings, keeping what other tabs did to the rest, and returns the result.
    /// A change that could not be read back is not made.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) -> Settings {
        settings::change(&mut self.storage, change)
    }

    /// The game in a slot.
    pub fn load(&mut self, game: GameId, slot: Slot) -> Option<Save> {
        saving::load(&mut self.storage, game, slot)
    }

    /// Whether a slot holds this game, and no later state of it.
    pub fn holds(&mut self, game: GameId, slot: Slot, save: &Save) -> bool {
        self.writer.wrote_last(&mut self.storage, game, slot, &save.id)
            || self.load(game, slot).is_some_and(|held| held.id == save.id && held.saved_at <= save.saved_at)
    }

    /// Writes a game to a slot. Another game in progress there moves to the shelf.
    ///
    /// A save whose fields could not be read back is not written, and is reported as [`Trouble::NotKept`].
    pub fn save(&mut self, game: GameId, slot: Slot, save: &Save) {
        self.writer.save(&mut self.storage, game, slot, save);
    }

    /// Empties a slot. A game in progress there moves to the shelf.
    pub fn vacate(&mut self, game: GameId, slot: Slot) {
        self.writer.vacate(&mut self.storage, game, slot);
    }

    /// Makes a game the player's own, wherever it was.
    pub fn adopt(&mut self, game: GameId, save: &Save) {
        self.writer.adopt(&mut self.storage, game, save);
    }

    /// Puts back an unfinished game that another tab overwrote, on the shelf or in place of an older version,
    /// unless it or a later version is stored. Returns whether it wrote.
    pub fn ensure_stored(&mut self, game: GameId, save: &Save) -> bool {
        self.writer.ensure_stored(&mut self.storage, game, save)
    }

    /// The games in progress that this tab has pushed off a full shelf since the last call.
    pub fn take_dropped_games(&mut self) -> Vec<Save> {
        self.writer.take_dropped()
    }

    /// The unfinished games that lost their slot, the latest first.
    pub fn shelf(&mut self, game: GameId) -> Vec<Save> {
        saving::read(&mut self.storage, game, |location| location != Location::Previous).shelf()
    }

    /// Every unfinished game, in a slot or on the shelf, the latest first.
    pub fn unfinished(&mut self, game: GameId) -> Vec<Save> {
        saving::read(&mut self.storage, game, |location| location != Location::Previous).unfinished()
    }

    /// The latest version of a game, wherever it is.
    pub fn find(&mut self, game: GameId, id: &str) -> Option<Save> {
        saving::read(&mut self.storage, game, |_| true).find(id).cloned()
    }

    /// The game, finished or not, that last lost the player's own slot after a move or to another set-up.
    /// It is `None` while that game has the slot again.
    pub fn previous(&mut self, game: GameId) -> Option<Save> {
        saving::read(&mut self.storage, game, |_| true).previous().cloned()
    }

    /// Sets aside a game that the page cannot replay.
    pub fn set_aside_save(&mut self, game: GameId, id: &str) {
        saving::set_aside(&mut self.storage, game, id);
    }

    /// The entries of a list, in its order.
    pub fn entries(&mut self, list: List) -> Vec<Entry> {
        list::entries(&mut self.storage, list)
    }

    /// Merges entries into a list, which is written only if that changes it. Returns whether it did.
    ///
    /// Entries that could not be read back are left out. Custom starts and unknown levels have no list.
    pub fn merge(&mut self, list: List, others: &[Entry]) -> bool {
        list::merge(&mut self.storage, list, others, None)
    }

    /// Offers a result that was just made. Returns the game's entry if it has a place in the list.
    pub fn submit(&mut self, list: List, entry: Entry) -> Option<Entry> {
        list::submit(&mut self.storage, list, entry)
    }

    /// Changes the name of an entry, and returns the entry.
    pub fn rename(&mut self, list: List, id: &str, name: &str) -> Option<Entry> {
        list::rename(&mut self.storage, list, id, name)
    }

    /// Empties every top 10, and nothing else.
    pub fn clear_scores(&mut self) {
        list::clear_scores(&mut self.storage);
    }

    /// Records a finish of the game of `date`, keeping the one with the most `merit`.
    pub fn finish_day(&mut self, game: GameId, date: Date, merit: u32, words: &str, when: u64) {
        streak::finish_day(&mut self.storage, game, date, merit, words, when);
    }

    /// The best result in the game of `date`, in words.
    pub fn day_result(&mut self, game: GameId, date: Date) -> Option<String> {
        streak::day_result(self.entries(List::Days(game)), date)
    }

    /// How many days in a row were finished. A streak that reached yesterday is still alive.
    pub fn streak(&mut self, game: GameId, today: Date) -> u32 {
        streak::current(&self.entries(List::Days(game)), today)
    }

    /// The entries of one kind of progress, the latest first.
    pub fn progress(&mut self, progress: Progress) -> Vec<ProgressEntry> {
        progress::entries(&mut self.storage, progress)
    }

    /// The entry with this id.
    pub fn progress_entry(&mut self, progress: Progress, id: &str) -> Option<ProgressEntry> {
        self.progress(progress).into_iter().find(|entry| entry.id == id)
    }

    /// Stores an entry, unless it is too large or the one with its id wins. Returns whether it did.
    pub fn advance(&mut self, progress: Progress, entry: ProgressEntry) -> bool {
        progress::advance(&mut self.storage, progress, entry)
    }

    /// How many copies of unreadable text are kept.
    pub fn set_aside_count(&self) -> usize {
        self.storage.keys(set_aside::PREFIX).len()
    }

    /// Removes those copies, and cuts damaged values down to their sound parts so that none is copied again.
    pub fn remove_set_aside(&mut self) {
        self.storage.remove_copies();
        for key in self.storage.keys(key::PREFIX).iter().filter_map(|name| Key::parse(name)) {
            key.repair(&mut self.storage);
        }
        // Repairing sets aside the damage that nothing had read yet.
        self.storage.remove_copies();
    }

    /// Everything that is stored, as a backup.
    pub fn export(&mut self) -> export::Export {
        export::export(&mut self.storage)
    }

    /// Merges a backup into what is stored.
    ///
    /// # Errors
    /// The file is wrong. Nothing is changed.
    pub fn import(&mut self, file: &[u8]) -> Result<Imported, BackupError> {
        import::import(&mut self.storage, file)
    }
}
