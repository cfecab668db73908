use fastrand::Rng;
use parlour_core::hi_q::Start;
use parlour_records::{LONGEST_NAME_BYTES, List, PegAttempt, Score, TopTenEntry};

use crate::support::*;

fn pegs(pegs: u32, centre: bool, assisted: bool, ms: u32) -> Score {
    Score::Pegs { pegs, centre, assisted, ms }
}

fn assert_order(list: List, best_first: &[Score]) {
    for seed in 0..20 {
        let mut entries: Vec<TopTenEntry> =
            best_first.iter().zip(0..).map(|(score, n)| entry(9 - n, 5, score.clone())).collect();
        Rng::with_seed(seed).shuffle(&mut entries);
        let mut store = new_store();
        entries.into_iter().for_each(|entry| store.submit(list, entry));
        assert_eq!(store.entries(list).into_iter().map(|entry| entry.score).collect::<Vec<_>>(), best_first);
    }
}

#[test]
fn each_top_ten_has_its_own_order() {
    let wins = [0, 83_000, 83_001, u32::MAX].map(|ms| Score::Win { ms });
    assert_order(List::TwoPlayer, &wins);
    assert_order(List::Computer(5), &wins);
    assert_order(
        List::Timed,
        &[(900, 1), (800, 2), (0, 1)].map(|(score, level)| Score::Timed { score, level, ms: score }),
    );
    let relaxed = [(10, true, 400), (10, true, 401), (10, false, 300), (9, false, 20)];
    assert_order(
        List::Relaxed,
        &relaxed.map(|(level, won, swaps)| Score::Relaxed { level, won, swaps, score: swaps }),
    );
    let given_up = [(330, 4), (330, 5), (90, 1)];
    assert_order(
        List::Relaxed,
        &given_up.map(|(score, swaps)| Score::Relaxed { level: 1, won: false, swaps, score }),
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
    for (list, score) in [
        (List::TwoPlayer, Score::Win { ms: 5 }),
        (List::Computer(1), Score::Win { ms: 5 }),
        (List::Timed, Score::Timed { score: 5, level: 1, ms: 5 }),
        (List::Relaxed, Score::Relaxed { level: 1, won: false, swaps: 5, score: 5 }),
        (List::Pegs(Start::Standard), pegs(2, false, false, 5)),
    ] {
        let mut store = new_store();
        for (id, when) in [("c", 500), ("b", 900), ("a", 100)] {
            store.submit(list, entry(id, when, score.clone()));
        }
        assert_eq!(ids(&mut store, list), ["c", "b", "a"]);
    }
}

#[test]
fn attempts_are_the_latest_twenty() {
    let mut store = new_store();
    for when in 0..25 {
        store.add_progress(PegAttempt {
            id: format!("{when:02}"),
            start: Start::Plus,
            pegs: 2,
            is_perfect: false,
            when,
        });
    }
    assert!(store.progress::<PegAttempt>().iter().map(|attempt| attempt.when).eq(5..25));
}

#[test]
fn a_full_list_is_written_only_for_a_faster_win() {
    let disk = TestDisk::default();
    let mut store = disk.open();
    (0..10).for_each(|number| store.submit(List::TwoPlayer, win(number, 100 + number)));
    let before = (disk.contents(), disk.writes());
    store.submit(List::TwoPlayer, win("slower", 110));
    store.submit(List::TwoPlayer, win("!level", 109));
    assert_eq!((disk.contents(), disk.writes()), before);

    store.submit(List::TwoPlayer, win("faster", 108));
    assert_eq!(ids(&mut disk.open(), List::TwoPlayer)[7..], ["7", "8", "faster"]);
}

#[test]
fn a_game_has_one_entry_which_is_its_best() {
    let (mut store, list) = (new_store(), List::Pegs(Start::Standard));
    store.submit(list, entry("game", 1, pegs(4, false, false, 50)));
    store.rename(list, "game", "Bob");
    let best = entry("game", 2, pegs(2, false, true, 70));
    store.submit(list, best.clone());
    store.submit(list, entry("game", 3, pegs(3, false, true, 90)));
    store.submit(list, entry("game", 0, best.score.clone()));
    assert_eq!(store.entries(list), [TopTenEntry { name: "Bob".to_owned(), renames: 1, ..best }]);
}

#[test]
fn the_latest_name_wins_and_a_bad_one_is_refused() {
    let mut store = new_store();
    store.submit(List::TwoPlayer, win("game", 5));
    store.rename(List::TwoPlayer, "game", "Zoë");
    let stale = store.export();
    for name in ["<b>Al</b>", "", " \t", &"x".repeat(LONGEST_NAME_BYTES + 1)] {
        store.rename(List::TwoPlayer, "game", name);
    }
    store.rename(List::TwoPlayer, "another", "Bob");
    store.import(&stale).unwrap();
    assert_eq!(
        store.entries(List::TwoPlayer),
        [TopTenEntry { name: "<b>Al</b>".to_owned(), renames: 2, ..win("game", 5) }]
    );
}

#[test]
fn nothing_is_written_that_could_not_be_read_back() {
    let disk = TestDisk::default();
    let mut store = disk.open();
    store.submit(List::Timed, win("another game", 5));
    store.submit(List::TwoPlayer, win("", 5));
    assert_eq!(store.change_settings(|settings| settings.name.clear()).name, "Player");
    assert_eq!(disk.size(), 0);

    store.submit(List::TwoPlayer, entry("after 9999", u64::MAX, Score::Win { ms: 5 }));
    store.submit(List::TwoPlayer, win("its tie", 5));
    assert_eq!((store.entries(List::TwoPlayer).len(), troubles(&mut store)), (2, vec![]));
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
fn an_entry_that_another_tab_wiped_out_at_the_same_instant_is_put_back() {
    let (disk, apart) = (TestDisk::default(), TestDisk::default());
    let mut store = disk.open();
    store.submit(List::TwoPlayer, win("one", 6));
    apart.open().submit(List::TwoPlayer, win("two", 5));
    disk.put(WINS, &apart.contents()[WINS]);
    store.hear_other_tabs();
    assert_eq!(ids(&mut disk.open(), List::TwoPlayer), ["two", "one"]);
}

#[test]
fn clearing_scores_empties_the_top_tens_and_changes_nothing_else() {
    let mut contents = rows(STORED);
    let disk = TestDisk::holding(&contents);
    disk.open().clear_scores();
    contents.retain(|key, _| !key.contains("top-10"));
    assert_eq!(disk.contents(), contents);
}
