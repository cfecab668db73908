use fastrand::Rng;
use parlour_core::hi_q::Start;
use parlour_records::{Entry, GameId, LONGEST_NAME_BYTES, List, Mark, Progress, ProgressEntry};

use crate::play::{LISTS, random_entry};
use crate::support::{TestDisk, day, entry, ids, new_store, troubles, win};

const ATTEMPTS: List = List::Attempts(Start::Standard);

fn pegs(pegs: u32, centre: bool, assisted: bool, ms: u32) -> Mark {
    Mark::Pegs { pegs, centre, assisted, ms }
}

fn assert_order(list: List, best_first: &[Mark]) {
    for seed in 0..20 {
        let mut entries: Vec<Entry> =
            best_first.iter().zip(0..).map(|(mark, n)| entry(9 - n, 5, mark.clone())).collect();
        Rng::with_seed(seed).shuffle(&mut entries);
        let mut store = new_store();
        entries.into_iter().for_each(|entry| assert!(store.submit(list, entry).is_some()));
        assert_eq!(store.entries(list).into_iter().map(|entry| entry.mark).collect::<Vec<_>>(), best_first);
    }
}

#[test]
fn each_top_ten_has_its_own_order() {
    let wins = [0, 83_000, 83_001, u32::MAX].map(|ms| Mark::Win { ms });
    assert_order(List::TwoPlayer, &wins);
    assert_order(List::Computer(5), &wins);
    assert_order(
        List::Timed,
        &[(900, 1), (800, 2), (0, 1)].map(|(score, level)| Mark::Timed { score, level, ms: score }),
    );
    let relaxed = [(10, true, 400), (10, true, 401), (10, false, 300), (9, false, 20)];
    assert_order(
        List::Relaxed,
        &relaxed.map(|(level, won, swaps)| Mark::Relaxed { level, won, swaps, score: swaps }),
    );
    let given_up = [(330, 4), (330, 5), (90, 1)];
    assert_order(
        List::Relaxed,
        &given_up.map(|(score, swaps)| Mark::Relaxed { level: 1, won: false, swaps, score }),
    );
    let finishes = [
        pegs(1, true, false, 8),
        pegs(1, true, false, 9),
        pegs(1, true, true, 3),
        pegs(1, false, false, 2),
        pegs(2, false, false, 1),
    ];
    assert_order(List::Pegs(Start::Standard), &finishes);
}

#[test]
fn on_a_tie_the_earlier_entry_stays_ahead_even_if_the_clock_was_set_back() {
    for (list, mark) in [
        (List::TwoPlayer, Mark::Win { ms: 5 }),
        (List::Computer(1), Mark::Win { ms: 5 }),
        (List::Timed, Mark::Timed { score: 5, level: 1, ms: 5 }),
        (List::Relaxed, Mark::Relaxed { level: 1, won: false, swaps: 5, score: 5 }),
        (List::Pegs(Start::Standard), pegs(2, false, false, 5)),
    ] {
        let mut store = new_store();
        for (id, when) in [("c", 500), ("b", 900), ("a", 100)] {
            store.submit(list, entry(id, when, mark.clone()));
        }
        assert_eq!(ids(&mut store, list), ["c", "b", "a"]);
    }
}

#[test]
fn attempts_are_the_latest_twenty_whatever_the_clock_does() {
    let mut store = new_store();
    for number in 0..25 {
        store.submit(ATTEMPTS, entry(number, 900 - u64::from(number), pegs(1 + number % 7, false, false, 5)));
    }
    assert_eq!(ids(&mut store, ATTEMPTS), (5..25).rev().map(|number| number.to_string()).collect::<Vec<_>>());
}

#[test]
fn a_full_list_is_written_only_for_a_faster_win() {
    let disk = TestDisk::default();
    let mut store = disk.open();
    (0..10).for_each(|number| assert!(store.submit(List::TwoPlayer, win(number, 100 + number)).is_some()));
    let before = (disk.contents(), disk.writes());
    assert_eq!(store.submit(List::TwoPlayer, win("slower", 110)), None);
    assert_eq!(store.submit(List::TwoPlayer, win("!level", 109)), None);
    assert_eq!((disk.contents(), disk.writes()), before);

    store.submit(List::TwoPlayer, win("faster", 108));
    assert_eq!(ids(&mut disk.open(), List::TwoPlayer)[7..], ["7", "8", "faster"]);
}

#[test]
fn a_game_has_one_entry_which_is_its_best() {
    for list in [List::Pegs(Start::Standard), ATTEMPTS] {
        let mut store = new_store();
        store.submit(list, entry("game", 1, pegs(4, false, false, 50)));
        store.rename(list, "game", "Bob");
        let best = store.submit(list, entry("game", 2, pegs(2, false, true, 70))).unwrap();
        assert_eq!((best.name.as_str(), best.when, &best.mark), ("Bob", 2, &pegs(2, false, true, 70)));
        store.submit(list, entry("game", 3, pegs(3, false, true, 90)));
        store.submit(list, entry("game", 0, best.mark.clone()));
        assert_eq!(store.entries(list), [best]);
    }
}

#[test]
fn the_latest_name_wins_and_a_bad_one_is_refused() {
    let mut store = new_store();
    store.submit(List::TwoPlayer, win("game", 5));
    let stale = store.rename(List::TwoPlayer, "game", "Zoë").unwrap();
    let latest = store.rename(List::TwoPlayer, "game", "<b>Al</b>").unwrap();
    assert!(!store.merge(List::TwoPlayer, &[stale]));
    for name in ["", " \t", &"x".repeat(LONGEST_NAME_BYTES + 1), &"\u{1}".repeat(200)] {
        assert_eq!(store.rename(List::TwoPlayer, "game", name), None);
    }
    assert_eq!(store.rename(List::TwoPlayer, "another", "Bob"), None);
    assert_eq!(store.entries(List::TwoPlayer), [Entry { name: "<b>Al</b>".to_owned(), ..latest }]);
}

#[test]
fn nothing_is_written_that_could_not_be_read_back() {
    let disk = TestDisk::default();
    let mut store = disk.open();
    assert_eq!(store.submit(List::Timed, win("another game", 5)), None);
    assert_eq!(store.submit(List::Computer(6), win("no such level", 5)), None);
    assert_eq!(store.submit(List::TwoPlayer, win("", 5)), None);
    assert_eq!(store.change_settings(|settings| settings.name.clear()).name, "Player");
    assert_eq!(disk.size(), 0);

    assert!(store.submit(List::TwoPlayer, entry("after 9999", u64::MAX, Mark::Win { ms: 5 })).is_some());
    assert!(store.submit(List::TwoPlayer, win("its tie", 5)).is_some());
    assert_eq!(troubles(&mut store), []);
}

#[test]
fn two_tabs_see_each_others_entries_and_settings() {
    let disk = TestDisk::default();
    let (mut one, mut two) = (disk.open(), disk.open());
    one.submit(List::TwoPlayer, win("one", 6));
    two.submit(List::TwoPlayer, win("two", 5));
    assert_eq!(ids(&mut one, List::TwoPlayer), ["two", "one"]);
    one.change_settings(|settings| settings.music = true);
    assert!(two.change_settings(|settings| settings.sound = false).music);
}

#[test]
fn clearing_scores_empties_the_top_tens_and_changes_nothing_else() {
    let mut store = new_store();
    store.submit(ATTEMPTS, entry("game", 1, pegs(2, false, false, 5)));
    store.finish_day(GameId::HiQ, day(1), 1, "Done", 1);
    let best = ProgressEntry { id: "triangle".to_owned(), rank: vec![1], when: 1, data: ().into() };
    store.advance(Progress { name: "scores.hi-q-boards", room: 20 }, best);
    let without_top_tens = store.export().text;
    store.submit(List::TwoPlayer, win("game", 5));
    store.submit(List::Computer(5), win("game", 5));
    store.submit(List::Pegs(Start::Standard), entry("game", 1, pegs(2, false, false, 5)));
    store.clear_scores();
    assert_eq!(store.export().text, without_top_tens);
}

#[test]
fn merging_commutes_and_is_idempotent() {
    for (seed, list) in (0..60).flat_map(|seed| LISTS.map(|list| (seed, list))) {
        let mut rng = Rng::with_seed(seed);
        let [mut one, mut two] = [(); 2].map(|()| {
            let entries: Vec<Entry> =
                (0..rng.usize(..list.room() * 3)).map(|_| random_entry(&mut rng, list)).collect();
            let mut store = new_store();
            store.merge(list, &entries);
            store
        });
        let (first, second) = (one.entries(list), two.entries(list));
        one.merge(list, &second);
        two.merge(list, &first);
        let merged = one.entries(list);
        assert_eq!(merged, two.entries(list), "seed {seed}, {list:?}");
        assert!((first.len().max(second.len())..=list.room()).contains(&merged.len()));
        assert!(![first, second, merged].iter().any(|again| one.merge(list, again)), "seed {seed}, {list:?}");
    }
}
