use fastrand::Rng;
use parlour_records::GameId::HiQ;
use parlour_records::Slot::{Linked, Own};
use parlour_records::{Save, Stage, Store};

use crate::play::{random_save, random_slot};
use crate::support::{TestDisk, new_store, underway};

pub fn unfinished(store: &mut Store) -> Vec<String> {
    store.unfinished(HiQ).into_iter().map(|save| save.id).collect()
}

#[test]
fn only_a_game_in_progress_moves_to_the_shelf() {
    let mut store = new_store();
    for (id, stage) in
        [("a", Stage::Fresh), ("b", Stage::Underway), ("c", Stage::Over), ("d", Stage::Underway)]
    {
        store.save(HiQ, Own, &Save { stage, ..underway(id, 1) });
    }
    store.vacate(HiQ, Own);
    assert_eq!((store.load(HiQ, Own), store.shelf(HiQ)), (None, vec![underway("d", 1), underway("b", 1)]));
}

#[test]
fn adopting_a_game_moves_it_and_shelves_the_players_own() {
    let mut store = new_store();
    let (own, linked) = (underway("own", 1), underway("linked", 2));
    store.save(HiQ, Own, &own);
    store.save(HiQ, Linked, &linked);
    assert_eq!(store.shelf(HiQ), []);
    store.adopt(HiQ, &linked);
    assert_eq!((store.load(HiQ, Linked), store.shelf(HiQ)), (None, vec![own.clone()]));
    store.adopt(HiQ, &own);
    assert_eq!((store.load(HiQ, Own), store.shelf(HiQ)), (Some(own), vec![linked]));
}

#[test]
fn a_tab_knows_when_another_has_written_to_its_slot() {
    let disk = TestDisk::default();
    let (mut one, mut two) = (disk.open(), disk.open());
    one.save(HiQ, Own, &underway("game", 1));
    assert!(one.holds(HiQ, Own, &underway("game", 1)) && two.holds(HiQ, Own, &underway("game", 1)));
    two.save(HiQ, Own, &underway("game", 2));
    assert!(!one.holds(HiQ, Own, &underway("game", 1)));
    two.save(HiQ, Own, &underway("other", 3));
    one.save(HiQ, Own, &underway("game", 4));
    assert_eq!(unfinished(&mut two), ["game", "other"]);
}

#[test]
fn a_full_shelf_drops_its_oldest_but_never_the_game_just_left() {
    let mut store = new_store();
    (1..=9).for_each(|number| store.save(HiQ, Own, &underway(number, 100 + number)));
    store.save(HiQ, Own, &underway("clock set back", 1));
    store.vacate(HiQ, Own);
    assert_eq!(unfinished(&mut store), ["9", "8", "7", "6", "5", "4", "3", "clock set back"]);
}

#[test]
fn a_clock_beyond_the_year_9999_does_not_spoil_a_save() {
    let disk = TestDisk::default();
    disk.open().save(HiQ, Own, &underway("game", u64::MAX));
    assert_eq!(unfinished(&mut disk.open()), ["game"]);
}

/// What a reload would find is checked after every write, of two tabs, on a disk whose room comes and goes.
#[test]
fn no_write_destroys_an_unfinished_game() {
    for seed in 0..100 {
        let (disk, mut rng) = (TestDisk::default(), Rng::with_seed(seed));
        let mut tabs = [disk.open(), disk.open()];
        let is_tight = seed % 2 == 1;
        let mut ended = Vec::new();
        for step in 0..30 {
            let before = unfinished(&mut disk.open());
            disk.leave_room((is_tight && rng.bool()).then(|| rng.usize(..250)));
            let (tab, slot, id) = (&mut tabs[rng.usize(..2)], random_slot(&mut rng), rng.u32(..8));
            let save = Save { saved_at: step, ..random_save(&mut rng, id) };
            match (rng.u8(..5), rng.choice(tab.unfinished(HiQ))) {
                (0, _) => tab.vacate(HiQ, slot),
                (1, Some(shelved)) => tab.adopt(HiQ, &shelved),
                _ => {
                    ended.extend((save.stage != Stage::Underway).then(|| save.id.clone()));
                    tab.save(HiQ, slot, &save);
                }
            }
            let after = unfinished(&mut disk.open());
            assert!(
                before.iter().all(|id| after.contains(id) || ended.contains(id)),
                "seed {seed}, step {step}"
            );
        }
    }
}
