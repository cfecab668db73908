//! The people who share a device. Each has their own games and progress, under their number.
//!
//! The first player needs no record: someone who plays alone is number 1 until they add another or make a backup.

mod holdings;
mod profile;
mod this_device;

pub use self::holdings::Holdings;
pub(crate) use self::holdings::{holdings, is_earned, progress_texts, star_count};
pub use self::profile::{Player, Profile};
pub(crate) use self::this_device::ThisDevice;
use crate::storage::Storage;
use crate::table::Rows;
use crate::{GameRecord, games, keys};

/// New players' numbers are random, so that two tabs do not choose the same. They stay short, as every game has one.
const NUMBERS: u64 = 1_000_000;

/// Removed players too.
fn stored(storage: &mut Storage) -> Vec<Profile> {
    storage.read::<Rows<Profile>>(keys::PLAYERS).map(|table| table.entries).unwrap_or_default()
}

/// Everyone who plays here, in the order in which they came. There is always someone.
pub(crate) fn all(storage: &mut Storage) -> Vec<Profile> {
    let stored = stored(storage);
    // A player who has keys is listed even if a damaged list has lost them, so that their progress stays reachable.
    let keys = storage.keys(keys::OF_PLAYERS);
    let numbers = std::iter::once(Player::FIRST).chain(keys.iter().filter_map(|key| keys::owner(key)));
    let mut players = listed(stored.clone(), numbers);
    if players.is_empty() {
        // Nobody is left if two tabs have each removed the other's player, so a new one is added.
        players.push(Profile::unnamed(free_number(&stored, 0)));
    }
    players
}

/// Those of `profiles` who have not been removed, and an unnamed player for each other number, the earliest first.
pub(crate) fn listed(mut profiles: Vec<Profile>, numbers: impl Iterator<Item = Player>) -> Vec<Profile> {
    for number in numbers {
        if profiles.iter().all(|profile| profile.id != number) {
            profiles.push(Profile::unnamed(number));
        }
    }
    let mut players: Vec<Profile> = Vec::new();
    for profile in profiles.into_iter().filter(|profile| !profile.is_removed) {
        let place = players.partition_point(|other| (other.since, other.id) < (profile.since, profile.id));
        players.insert(place, profile);
    }
    players
}

/// Whom a page opens for.
pub(crate) fn chosen(storage: &mut Storage) -> Player {
    let wanted = ThisDevice::read(storage).player.unwrap_or(Player::FIRST);
    if wanted == Player::FIRST && storage.text(keys::PLAYERS).is_none() {
        return wanted;
    }
    let players = all(storage);
    players.iter().find(|player| player.id == wanted).unwrap_or(&players[0]).id
}

/// Whether nobody has played here or given a name, so that there is nothing that an import could mix.
pub(crate) fn is_vacant(storage: &mut Storage, games: &[GameRecord]) -> bool {
    matches!(&all(storage)[..], [only] if only.name.is_none()
        && !games.iter().any(GameRecord::has_move)
        && progress_texts(storage, only.id).is_empty())
}

/// A number that nobody has or has had.
pub(crate) fn new_number(storage: &mut Storage, random: u64) -> Player {
    let mut taken = stored(storage);
    taken.extend(all(storage));
    free_number(&taken, random)
}

fn free_number(taken: &[Profile], random: u64) -> Player {
    let mut number = Player(2 + (random % NUMBERS) as u32);
    while taken.iter().any(|profile| profile.id == number) {
        number.0 += 1;
    }
    number
}

pub(crate) fn save(storage: &mut Storage, profile: Profile) {
    storage.merge(keys::PLAYERS, Rows::of(vec![profile]));
}

/// The player is marked as removed before anything of theirs goes, so the next visit finishes what a crash has left.
pub(crate) fn remove(storage: &mut Storage, player: Player) {
    if all(storage).iter().any(|other| other.id != player) {
        save(storage, Profile::removed(player));
        clear_after_removed(storage, |removed| removed == player);
    }
}

/// Clears away what a crash, or a tab that had not heard of a removal, has left of removed players.
pub(crate) fn finish_removals(storage: &mut Storage) {
    if stored(storage).iter().any(|profile| profile.is_removed) {
        let keys = storage.keys(keys::OF_PLAYERS);
        clear_after_removed(storage, |removed| keys.iter().any(|key| keys::owner(key) == Some(removed)));
    }
}

/// Removes the games and progress of each removed player who is `wanted`. It leaves no mark on the games, so a
/// backup brings them back.
pub(crate) fn clear_after_removed(storage: &mut Storage, wanted: impl Fn(Player) -> bool) {
    for profile in stored(storage) {
        if profile.is_removed && wanted(profile.id) {
            games::discard_all_of(storage, profile.id);
            // These go last, as they are the sign that there is more to do.
            for key in storage.keys(&keys::all_of(profile.id)) {
                storage.put(&key, None);
            }
        }
    }
}
