//! Merges a backup that has been checked into what is stored, each player's part into that player's.

use super::import::Backup;
use super::matching::{Identity, MatchedPlayer, Stranger, match_players, with_name};
use crate::record::LATEST_TIME;
use crate::storage::Storage;
use crate::{Holdings, Player, Profile, Settings, games, keys, players, set_aside};

/// What an import did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    /// Whether anything differs from before.
    pub changed: bool,
    /// False if storage refused some of it, which then lasts for this visit only.
    pub is_kept: bool,
    /// How many values this release cannot use. They are set aside.
    pub unusable_parts: usize,
    /// One for each of the backup's players.
    pub arrivals: Vec<PlayerImport>,
}

/// What an import brought for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerImport {
    pub player: Player,
    /// Whether the import added the player.
    pub is_new: bool,
    pub gained: Holdings,
    /// Whether any of their progress changed, also of a kind that `gained` does not count.
    pub has_progressed: bool,
}

/// `random` chooses the numbers of new players.
pub(crate) fn merge(
    storage: &mut Storage,
    backup: &Backup,
    answers: &[(Player, Identity)],
    (random, now): (u64, u64),
) -> Result<Imported, Box<Stranger>> {
    players::clear_after_removed(storage, |_| true);
    let games_before = games::all_by_id(storage);
    let matches = match_players(storage, &backup.contents, &games_before, answers)?;
    let (mut contents, changes_before) = (backup.contents.clone(), storage.change_count);

    // The players come first, so that after a crash a second import finds them by their ids.
    let (here, is_vacant) = (players::all(storage), players::is_vacant(storage, &games_before));
    let (mut numbers, mut before) = (Vec::new(), Vec::new());
    for MatchedPlayer { profile, identity } in matches {
        let number_in_backup = profile.id;
        let profile = match identity {
            None => continue,
            Some(Identity::SameAs(id)) => {
                let since = here.iter().find(|player| player.id == id).map_or(0, |player| player.since);
                Profile { id, since, ..profile }
            }
            Some(Identity::SomeoneNew) => Profile {
                id: players::new_number(storage, random),
                since: if profile.since == 0 { now.min(LATEST_TIME) } else { profile.since },
                ..with_name(profile, &contents)
            },
        };
        let player = profile.id;
        numbers.push((number_in_backup, player));
        let (holdings, texts) =
            (players::holdings(storage, player, &games_before), players::progress_texts(storage, player));
        before.push((player, identity == Some(Identity::SomeoneNew), holdings, texts));
        if profile.name.is_some() || !profile.known_as.is_empty() {
            players::save(storage, profile);
        }
    }
    // A player without a name goes by the one in the settings, and must not be given someone else's.
    let is_passed_over =
        |player: &Profile| player.name.is_none() && numbers.iter().all(|&(_, number)| number != player.id);
    if let Some(settings) = &mut contents.settings {
        let current = storage.read::<Settings>(keys::SETTINGS).unwrap_or_default();
        settings.migrated = current.migrated;
        if !is_vacant && here.iter().any(is_passed_over) {
            settings.name = current.name;
        }
    }
    contents.renumber(&numbers);
    games::give_matches_their_ids(&mut contents.games, &games_before);
    // A game belongs to whoever began it.
    contents.games.retain(|game| {
        games::with_id(&games_before, &game.id).is_none_or(|stored| stored.player == game.player)
    });

    let unusable_parts = contents.unusable.len();
    contents.merge_into(storage);
    for (key, text) in &backup.copies {
        set_aside::import(storage, key, text.clone());
    }
    let changed = storage.change_count > changes_before;
    // An earlier import of the same file may have left changes that the disk has room for now.
    storage.save_again();

    let games = games::all_by_id(storage);
    let arrival = |(player, is_new, holdings, texts)| PlayerImport {
        player,
        is_new,
        gained: players::holdings(storage, player, &games).since(holdings),
        has_progressed: players::progress_texts(storage, player) != texts,
    };
    let arrivals = before.into_iter().map(arrival).collect();
    Ok(Imported { changed, is_kept: storage.is_all_saved(), unusable_parts, arrivals })
}
