//! Random play, with a crash between every two writes.

use fastrand::Rng;
use parlour_records::{GameRecord, Store};

use crate::support::*;

enum Step {
    Play(GameRecord),
    Remove(GameRecord),
    Restore(GameRecord),
    Import(String),
}

impl Step {
    fn random(rng: &mut Rng, stored: &[GameRecord], removed: &mut Vec<GameRecord>, now: u64) -> Self {
        let version = |rng: &mut Rng, saved_at| {
            let id = rng.u8(..5);
            let record = if rng.bool() { finished(id) } else { underway(id, "44") };
            GameRecord { saved_at, elapsed_ms: rng.u32(..), ..record }
        };
        match (rng.u8(..6), rng.choice(stored)) {
            (0, Some(record)) => {
                removed.push(record.clone());
                Self::Remove(record.clone())
            }
            (1, _) if !removed.is_empty() => Self::Restore(removed.remove(0)),
            (2, _) => Self::Import(backup_of_games(&[now, now / 2, now - 1].map(|when| version(rng, when)))),
            _ => {
                let record = version(rng, 0);
                let saved_at = stored.iter().find(|old| old.id == record.id).map_or(0, |old| old.saved_at);
                Self::Play(GameRecord { saved_at, ..record })
            }
        }
    }

    fn take(&self, store: &mut Store, now: u64) {
        match self {
            Self::Play(record) => drop(play(store, record.clone(), now)),
            Self::Remove(record) => store.remove_game(record),
            Self::Restore(record) => store.restore_game(record),
            Self::Import(backup) => drop(store.import(backup).unwrap()),
        }
    }
}

#[test]
fn a_crash_between_any_two_writes_leaves_each_game_as_it_was_before_or_after() {
    for seed in 0..20 {
        let (mut rng, mut contents, mut removed) = (Rng::with_seed(seed), Contents::new(), Vec::new());
        for now in (1..25).map(|number| number * WEEK / 3) {
            let whole = TestDisk::holding(&contents);
            let before = games(&mut whole.open());
            let step = Step::random(&mut rng, &before, &mut removed, now);
            step.take(&mut whole.open(), now);
            let (after, mut next) = (games(&mut whole.open()), whole.contents());
            for count in 0..whole.writes() {
                let disk = TestDisk::holding(&contents);
                disk.crash_after(count);
                step.take(&mut disk.open(), now);
                let left = games(&mut disk.reopen());
                for id in (0..5).map(|id| id.to_string()) {
                    let [before, left, after] =
                        [&before, &left, &after].map(|games| games.iter().find(|game| game.id == id));
                    assert!(left == before || left == after, "seed {seed}, {now}, write {count}: {left:?}");
                }
                // Play goes on from some of the crashes, so that what they leave behind meets every step.
                if rng.u8(..6) == 0 {
                    next = disk.contents();
                }
            }
            contents = next;
        }
    }
}
