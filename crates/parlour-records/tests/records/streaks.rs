use fastrand::Rng;
use parlour_records::GameId::{HiQ, MatchThree};
use parlour_records::{List, Store};

use crate::support::{day, new_store};

fn after(days: impl IntoIterator<Item = usize>) -> Store {
    let mut store = new_store();
    days.into_iter().for_each(|number| store.finish_day(HiQ, day(number), 1, "Done", 1));
    store
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let mut store = after([1, 2, 4, 5, 6]);
    assert_eq!([2, 3, 4, 6, 7, 8].map(|today| store.streak(HiQ, day(today))), [2, 2, 1, 3, 3, 0]);
    assert_eq!(store.streak(MatchThree, day(6)), 0);
}

#[test]
fn a_streak_outlasts_the_entries_that_are_kept() {
    let mut store = after(300..=400);
    assert_eq!((store.entries(List::Days(HiQ)).len(), store.streak(HiQ, day(400))), (60, 101));
}

#[test]
fn a_day_counts_once_and_keeps_its_best_result() {
    let mut store = after([1]);
    for (merit, words) in [(5, "Good"), (9, "Best"), (9, "As good"), (7, "Worse")] {
        store.finish_day(HiQ, day(2), merit, words, 1);
    }
    assert_eq!([2, 3].map(|number| store.day_result(HiQ, day(number))), [Some("Best".to_owned()), None]);
    assert_eq!(store.streak(HiQ, day(2)), 2);
}

#[test]
fn long_streaks_from_two_devices_join() {
    let (mut old, mut new) = (after(1..=70), after(71..=140));
    new.import(old.export().text.as_bytes()).unwrap();
    old.import(new.export().text.as_bytes()).unwrap();
    assert_eq!([old.streak(HiQ, day(140)), new.streak(HiQ, day(140))], [140, 140]);
}

#[test]
fn days_shared_between_two_devices_count_as_on_one() {
    for seed in 0..12 {
        let mut rng = Rng::with_seed(seed);
        let played: Vec<usize> = (1..=40).filter(|_| rng.u8(..12) > 0).collect();
        let mut devices = [new_store(), new_store()];
        for &number in played.iter().chain(&played) {
            devices[rng.usize(..2)].finish_day(HiQ, day(number), rng.u32(..3), "Done", 1);
        }
        let [mut one, mut two] = devices;
        one.import(two.export().text.as_bytes()).unwrap();
        let last = played[played.len() - 1];
        let run = (1..=last).rev().take_while(|number| played.contains(number)).count();
        assert_eq!(one.streak(HiQ, day(last)) as usize, run, "seed {seed}");
    }
}
