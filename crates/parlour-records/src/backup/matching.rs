//! Finding out who each of a backup's players is on this device. Nobody is taken for anyone else without proof.

use crate::contents::Contents;
use crate::keys::{self, Format};
use crate::storage::Storage;
use crate::{DEFAULT_NAME, Disk, GameRecord, Player, Profile, Refused, games, players};

/// A backup has a player whom this device does not know, and who may be one of those here.
#[derive(Clone, Debug, PartialEq)]
pub struct Stranger {
    /// With the name from the backup's settings, if they never gave another.
    pub profile: Profile,
    /// How many games of theirs the backup has.
    pub game_count: usize,
    /// When they played the latest of those.
    pub last_played: Option<u64>,
    /// Who they may be. There is at least one.
    pub candidates: Vec<Player>,
}

/// Who one of a backup's players is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Identity {
    SameAs(Player),
    SomeoneNew,
}

/// One of a backup's players. There is no identity for one who has nothing to bring.
pub(super) struct MatchedPlayer {
    pub profile: Profile,
    pub identity: Option<Identity>,
}

/// Each of the `answers` names a stranger by their number in the backup.
///
/// # Errors
/// The first stranger who has no answer.
pub(super) fn match_players(
    storage: &mut Storage,
    contents: &Contents,
    stored_games: &[GameRecord],
    answers: &[(Player, Identity)],
) -> Result<Vec<MatchedPlayer>, Box<Stranger>> {
    let here = players::all(storage);
    let mut matches = Vec::new();
    for profile in contents.players() {
        let known = match profile.known_as.is_empty() {
            true => holder_of_all(storage, contents, &profile, &here, stored_games),
            false => known_by_id(&profile, &here),
        };
        matches.push(MatchedPlayer { profile, identity: known.map(Identity::SameAs) });
    }
    let mut is_vacant =
        matches.iter().all(|one| one.identity.is_none()) && players::is_vacant(storage, stored_games);
    for index in 0..matches.len() {
        let MatchedPlayer { profile, identity: None } = &matches[index] else { continue };
        let is_free = |id: &Player| matches.iter().all(|one| one.identity != Some(Identity::SameAs(*id)));
        let candidates: Vec<Player> = here.iter().map(|player| player.id).filter(is_free).collect();
        let games = || contents.games.iter().filter(|game| game.player == profile.id && game.has_move());
        let has_progress = contents.keys_of(profile.id).any(players::is_earned);
        // The id of a player who has done nothing is not taken over, as two different people may yet play under it.
        matches[index].identity = if profile.name.is_none() && !has_progress && games().next().is_none() {
            None
        } else if std::mem::take(&mut is_vacant) {
            Some(Identity::SameAs(here[0].id))
        } else if candidates.is_empty() {
            Some(Identity::SomeoneNew)
        } else {
            // Another tab may have removed the player whom an answer names.
            let is_possible =
                |answer: &Identity| !matches!(answer, Identity::SameAs(id) if !candidates.contains(id));
            let given = answers.iter().filter(|answer| answer.0 == profile.id).map(|answer| answer.1);
            let Some(answer) = given.rev().find(is_possible) else {
                return Err(Box::new(Stranger {
                    profile: with_name(profile.clone(), contents),
                    game_count: games().count(),
                    last_played: games().map(|game| game.saved_at).max(),
                    candidates,
                }));
            };
            Some(answer)
        };
    }
    Ok(matches)
}

/// A player who never gave a name goes by the one in the settings, which on this device is someone else's.
pub(super) fn with_name(profile: Profile, contents: &Contents) -> Profile {
    let in_settings = contents.settings.as_ref().map_or(DEFAULT_NAME, |settings| &settings.name);
    Profile { name: profile.name.or_else(|| Some(in_settings.to_owned())), ..profile }
}

/// Another device may have joined two players who are apart here, and only a person can say whose that progress is.
/// Whoever they name then has every id of both, and so is known the next time.
fn known_by_id(arriving: &Profile, here: &[Profile]) -> Option<Player> {
    let only_one = |fits: &dyn Fn(&Profile) -> bool| {
        let mut players = here.iter().filter(|player| fits(player));
        players.next().filter(|_| players.next().is_none()).map(|player| player.id)
    };
    only_one(&|player| player.known_as == arriving.known_as)
        .or_else(|| only_one(&|player| arriving.known_as.iter().all(|id| player.known_as.contains(id))))
        .or_else(|| only_one(&|player| arriving.known_as.iter().any(|id| player.known_as.contains(id))))
}

/// Version 1 had no ids for players. Its backup is known to be someone's only if they have all of it already.
fn holder_of_all(
    storage: &mut Storage,
    contents: &Contents,
    arriving: &Profile,
    here: &[Profile],
    stored_games: &[GameRecord],
) -> Option<Player> {
    let (removals, mut owner) = (games::Removals::read(storage), None);
    for game in contents.games.iter().filter(|game| game.player == arriving.id && game.has_move()) {
        match games::with_id(stored_games, &game.id) {
            Some(stored) if stored.is_red_in_match() != game.is_red_in_match() => return None,
            Some(stored) if owner.is_some_and(|owner| owner != stored.player) => return None,
            Some(stored) => owner = Some(stored.player),
            None if removals.covers(game) => {}
            None => return None,
        }
    }
    // The owner of the games is tried first, because a later version of one of those games would continue theirs.
    let mut players = owner.into_iter().chain(here.iter().map(|player| player.id));
    players.find(|&player| !would_add_progress(storage, contents, arriving.id, player))
}

fn would_add_progress(storage: &mut Storage, contents: &Contents, arriving: Player, player: Player) -> bool {
    let mut values = contents.values.iter();
    values.any(|(key, value)| {
        let is_theirs = keys::owner(key) == Some(arriving) && players::is_earned(key);
        let Some(format) = Format::of_key(key).filter(|_| is_theirs) else { return false };
        let mut trial = Storage::new(Box::new(NoDisk));
        trial.put(key, storage.text(&keys::with_owner(key, player)));
        let changes_before = trial.change_count;
        (format.merge)(&mut trial, key, value);
        trial.change_count > changes_before
    })
}

/// A disk that refuses every write. Storage then keeps the writes in memory, so a merge can be tried out
/// without effect.
struct NoDisk;

impl Disk for NoDisk {
    fn get(&self, _: &str) -> Option<String> {
        None
    }

    fn set(&self, _: &str, _: Option<&str>) -> Result<(), Refused> {
        Err(Refused)
    }

    fn keys(&self) -> Vec<String> {
        Vec::new()
    }
}
