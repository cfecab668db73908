//! Which games give way, and how a game comes back.

use fastrand::Rng;
use parlour_records::GameId::HiQ;
use parlour_records::Slot::{Linked, Own};
use parlour_records::{Save, Stage, Store};

use crate::play::random_slot;
use crate::saves::unfinished;
use crate::support::{TestDisk, new_store, underway, variant};

fn dropped(store: &mut Store) -> Vec<String> {
    store.take_dropped_games().into_iter().map(|save| save.id).collect()
}

#[test]
fn links_push_off_only_each_other() {
    let mut store = new_store();
    (0..9).for_each(|number| store.save(HiQ, Own, &underway(format!("own {number}"), number)));
    (10..14).for_each(|number| store.save(HiQ, Linked, &underway(number, number)));
    assert_eq!(dropped(&mut store), ["10", "11"]);
    assert_eq!(
        (store.shelf(HiQ).len(), &unfinished(&mut store)[1], dropped(&mut store)),
        (9, &"12".to_owned(), vec![])
    );
}

#[test]
fn short_games_give_way_before_long_ones_even_if_those_are_undone() {
    let mut store = new_store();
    store.save(HiQ, Own, &Save { round: "moves=d2-d4,d5-d3".to_owned(), place: 0, ..underway("long", 1) });
    (2..=11).for_each(|number| store.save(HiQ, Own, &underway(number, number)));
    assert_eq!(dropped(&mut store), ["2", "3"]);
}

#[test]
fn every_game_is_listed_or_reported_and_the_shelf_stays_small() {
    for seed in 0..10 {
        let (mut store, mut rng) = (new_store(), Rng::with_seed(seed));
        let (mut own, mut reported) = (Vec::new(), 0);
        for number in 0..40 {
            let slot = random_slot(&mut rng);
            let left = store.load(HiQ, slot);
            store.save(
                HiQ,
                slot,
                &if rng.bool() { underway(number, number) } else { variant(number, number) },
            );
            own.extend((slot == Own).then(|| number.to_string()));
            let (dropped, shelf) = (dropped(&mut store), store.shelf(HiQ));
            reported += dropped.len();
            assert!(slot == Own || dropped.iter().all(|id| !own.contains(id)), "seed {seed}");
            assert!(shelf.len() <= 9 && left.is_none_or(|left| shelf.contains(&left)), "seed {seed}");
            assert_eq!(unfinished(&mut store).len() + reported, number as usize + 1, "seed {seed}");
        }
    }
}

#[test]
fn an_overwritten_game_is_put_back_once() {
    let mut store = new_store();
    store.save(HiQ, Own, &underway("other", 5));
    for (save, writes) in [
        (underway("lost", 2), true),
        (underway("lost", 2), false),
        (underway("lost", 1), false),
        (underway("lost", 3), true),
        (underway("other", 6), true),
        (Save { stage: Stage::Over, ..underway("ended", 7) }, false),
    ] {
        assert_eq!(store.ensure_stored(HiQ, &save), writes, "{save:?}");
    }
    assert_eq!(
        (store.load(HiQ, Own), store.shelf(HiQ)),
        (Some(underway("other", 6)), vec![underway("lost", 3)])
    );
    assert_eq!((store.find(HiQ, "lost"), store.find(HiQ, "ended")), (Some(underway("lost", 3)), None));

    store.save(HiQ, Own, &Save { stage: Stage::Over, ..underway("other", 8) });
    store.vacate(HiQ, Own);
    assert!(!store.ensure_stored(HiQ, &underway("other", 6)));
}

#[test]
fn the_previous_game_outlasts_a_reload_and_an_untouched_board() {
    let disk = TestDisk::default();
    let fresh =
        |id, round: &str| Save { stage: Stage::Fresh, place: 0, round: round.to_owned(), ..underway(id, 2) };
    let finished = Save { stage: Stage::Over, ..underway("finished", 1) };
    for save in [&finished, &fresh("a", ""), &fresh("b", "")] {
        disk.open().save(HiQ, Own, save);
    }
    assert_eq!(disk.open().previous(HiQ), Some(finished));
    disk.open().save(HiQ, Own, &fresh("puzzle", "start=d2,d3"));
    disk.open().save(HiQ, Own, &fresh("c", ""));
    let puzzle = disk.open().previous(HiQ).unwrap();
    assert_eq!(puzzle.id, "puzzle");
    disk.open().adopt(HiQ, &puzzle);
    assert_eq!(disk.open().previous(HiQ).unwrap().id, "c");
}
