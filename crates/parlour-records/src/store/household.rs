//! The players on this device, and backups, which hold them all.

use super::Store;
use crate::players::{self, ThisDevice};
use crate::record::LATEST_TIME;
use crate::{
    Backup, BackupError, GameFilter, Holdings, Identity, Imported, Player, Profile, Stranger, backup, games,
    keys,
};

impl Store {
    /// Whose games and progress this tab reads and writes.
    pub fn player(&self) -> Player {
        self.player
    }

    /// Everyone who plays here, in the order in which they came. There is always someone.
    pub fn players(&mut self) -> Vec<Profile> {
        players::all(&mut self.storage)
    }

    /// Whom a page that opened now would be for.
    pub fn chosen_player(&mut self) -> Player {
        players::chosen(&mut self.storage)
    }

    /// Has pages open for `player` from now on. Returns whether the disk has taken that.
    pub fn choose_player(&mut self, player: Player) -> bool {
        if self.chosen_player() != player {
            ThisDevice::change(&mut self.storage, |device| device.player = Some(player));
        }
        [keys::THIS_DEVICE, keys::PLAYERS].iter().all(|key| self.storage.is_saved(key))
    }

    /// Makes this tab play as `player`, without changing any other tab.
    pub fn play_as(&mut self, player: Player) {
        self.player = player;
    }

    /// `random` becomes the id by which every device knows the new player.
    pub fn add_player(&mut self, name: &str, picture: &str, random: u64, now: u64) -> Player {
        let latest = self.players().last().map_or(0, |player| player.since);
        let id = players::new_number(&mut self.storage, random);
        let profile = Profile { since: now.max(latest + 1).min(LATEST_TIME), ..Profile::unnamed(id) };
        players::save(&mut self.storage, profile.identified(random).edited(name, picture));
        id
    }

    pub fn edit_player(&mut self, player: Player, name: &str, picture: &str) {
        if let Some(profile) = self.players().into_iter().find(|profile| profile.id == player) {
            players::save(&mut self.storage, profile.edited(name, picture));
        }
    }

    /// Removes a player with their games and progress, unless they are the last. The top 10s stay as they are.
    pub fn remove_player(&mut self, player: Player) {
        players::remove(&mut self.storage, player);
    }

    pub fn holdings(&mut self, player: Player) -> Holdings {
        let games = games::all_by_id(&mut self.storage);
        players::holdings(&mut self.storage, player, &games)
    }

    /// The player's stars in Match-3's journey and its puzzles.
    pub fn star_count(&mut self) -> u32 {
        players::star_count(&mut self.storage, self.player)
    }

    /// Whether anyone has finished a game or earned anything.
    pub fn has_something_to_lose(&mut self) -> bool {
        self.storage.keys(keys::OF_PLAYERS).iter().any(|key| players::is_earned(key))
            || !self.storage.keys(keys::TOP_TENS).is_empty()
            || self.latest_games(GameFilter::default(), 3).len() == 3
    }

    pub fn has_answered_install_offer(&mut self) -> bool {
        ThisDevice::read(&mut self.storage).has_answered_install_offer
    }

    pub fn answer_install_offer(&mut self) {
        ThisDevice::change(&mut self.storage, |device| device.has_answered_install_offer = true);
    }

    /// Gives an id to each player who has none yet, so that other devices know them in every later backup.
    pub fn identify_players(&mut self, mut random: impl FnMut() -> u64) {
        for profile in self.players().into_iter().filter(|profile| profile.known_as.is_empty()) {
            players::save(&mut self.storage, profile.identified(random()));
        }
    }

    /// Everything that is stored, as the text of a backup.
    pub fn export(&mut self) -> String {
        backup::export(&mut self.storage)
    }

    /// Merges a backup into what is stored. `answers` say who its strangers are, and `random` chooses the
    /// numbers of new players.
    ///
    /// # Errors
    /// The next stranger, about whom the player must be asked. Nothing is changed.
    pub fn merge_backup(
        &mut self,
        backup: &Backup,
        answers: &[(Player, Identity)],
        random: u64,
        now: u64,
    ) -> Result<Imported, Box<Stranger>> {
        backup::merge(&mut self.storage, backup, answers, (random, now))
    }

    /// Reads and merges a backup of the same people, taking each stranger for the first player who is left.
    ///
    /// # Errors
    /// The file is wrong. Nothing is changed.
    pub fn import(&mut self, file: &str) -> Result<Imported, BackupError> {
        let (backup, mut answers) = (Backup::read(file)?, Vec::new());
        loop {
            match self.merge_backup(&backup, &answers, 0, 0) {
                Ok(imported) => return Ok(imported),
                Err(stranger) => {
                    answers.push((stranger.profile.id, Identity::SameAs(stranger.candidates[0])))
                }
            }
        }
    }
}
