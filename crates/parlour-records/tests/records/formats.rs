//! Players hold data in these formats, so the fixtures are never edited. A new version adds its own.

use parlour_core::hi_q::{self, Start};
use parlour_records::GameId::{ConnectFour, HiQ, MatchThree};
use parlour_records::{GameId, List, Mark, Mode, Motion, Progress, Settings, Slot, Stage, Theme};

use crate::support::{BACKUP, TestDisk, stored, stored_additions, troubles};

#[test]
fn version_one_opens_whole_and_reading_writes_nothing() {
    let disk = TestDisk::holding(&stored());
    let mut store = disk.open();
    assert_eq!(store.export().text, BACKUP);
    assert_eq!((troubles(&mut store), disk.contents()), (vec![], stored()));
}

#[test]
fn a_backup_of_version_one_imports_whole() {
    let disk = TestDisk::default();
    assert_eq!(disk.open().import(BACKUP.as_bytes()).map(|done| done.changed), Ok(true));
    assert_eq!(disk.contents(), stored());
}

#[test]
fn settings_and_results_of_version_one_keep_their_meaning() {
    let mut store = TestDisk::holding(&stored()).open();
    let settings = Settings {
        sound: false,
        music: true,
        theme: Theme::Dark,
        motion: Motion::Reduced,
        turn_dialogs: false,
        letter_keys: false,
        coach: false,
        level: 4,
        name: "Zoë 李 🎲".to_owned(),
    };
    assert_eq!(store.settings(), settings);
    let mut best = |list| store.entries(list).remove(0).mark;
    assert_eq!(best(List::TwoPlayer), Mark::Win { ms: 83_000 });
    assert_eq!(best(List::Computer(4)), Mark::Win { ms: 4000 });
    assert_eq!(best(List::Timed), Mark::Timed { score: 12_340, level: 5, ms: 301_000 });
    assert_eq!(best(List::Relaxed), Mark::Relaxed { level: 10, won: true, swaps: 397, score: 64_000 });
    assert_eq!(
        best(List::Pegs(Start::Standard)),
        Mark::Pegs { pegs: 1, centre: true, assisted: false, ms: 61_000 }
    );
    assert_eq!(
        best(List::Attempts(Start::Standard)),
        Mark::Pegs { pegs: 3, centre: false, assisted: true, ms: 45_000 }
    );
    assert_eq!(GameId::ALL.map(|game| store.streak(game, "2026-12-25".parse().unwrap())), [2, 100, 1]);
}

#[test]
fn saves_of_version_one_keep_their_meaning() {
    let mut store = TestDisk::holding(&stored()).open();
    for (game, slot, stage, mode) in [
        (
            ConnectFour,
            Slot::Own,
            Stage::Underway,
            Mode::TwoPlayer { red: "Alice".into(), black: "Bob".into() },
        ),
        (
            ConnectFour,
            Slot::Linked,
            Stage::Underway,
            Mode::Puzzle { seed: 1, win_in: 2, given: 18, slips: 1 },
        ),
        (MatchThree, Slot::Own, Stage::Fresh, Mode::Solo),
        (MatchThree, Slot::Linked, Stage::Over, Mode::Solo),
        (HiQ, Slot::Linked, Stage::Fresh, Mode::PegPuzzle { grade: 1 }),
    ] {
        assert_eq!(store.load(game, slot).map(|save| (save.stage, save.mode)), Some((stage, mode)));
    }
    assert_eq!(store.shelf(ConnectFour)[0].mode, Mode::Computer { level: 5, plays_red: false });
    let round = store.load(HiQ, Slot::Own).unwrap().replay::<hi_q::HiQ>().unwrap();
    assert_eq!((round.to_link().as_str(), round.history().len()), ("moves=d2-d4", 2));
}

#[test]
fn the_added_keys_keep_their_meaning_and_pass_through_a_backup_whole() {
    let disk = TestDisk::holding(&stored_additions());
    let mut store = disk.open();
    for (game, expected) in [(ConnectFour, "quick"), (MatchThree, "journey"), (HiQ, "board")] {
        let own = store.load(game, Slot::Own).unwrap();
        assert!(matches!(own.mode, Mode::Variant { kind, .. } if kind == expected));
        assert_eq!(store.load(game, Slot::Linked).unwrap().origin.as_deref(), Some("link"));
        assert_eq!(store.shelf(game)[0].id, format!("{}-shelved", game.slug()));
        assert_eq!(store.previous(game).unwrap().stage, Stage::Over);
    }
    assert_eq!(store.progress_entry(Progress { name: "journey", room: 60 }, "1").unwrap().rank, [3, 4200]);
    let other = TestDisk::default();
    other.open().import(store.export().text.as_bytes()).unwrap();
    assert_eq!((disk.contents(), other.contents()), (stored_additions(), stored_additions()));
    assert_eq!(troubles(&mut store), []);
}
