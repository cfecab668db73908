//! Version 2 as it was released. These fixtures never change; a later version gets its own.

use parlour_records::*;
use serde::de::DeserializeOwned;

use crate::support::*;

#[test]
fn the_stored_fixture_opens_whole_and_unchanged() {
    let disk = TestDisk::holding(&rows(STORED));
    let mut store = disk.open();
    assert_eq!(store.export(), BACKUP);
    assert_eq!((troubles(&mut store), disk.writes()), (vec![], 0));
    for game in parsed(BACKUP)["games"].as_array().unwrap() {
        let game: GameRecord = serde_json::from_value(game.clone()).unwrap();
        assert_eq!(store.find_game(game.game(), &game.id), Some(game));
    }
}

#[test]
fn its_backup_imports_as_exactly_those_values() {
    let disk = TestDisk::default();
    let done = disk.open().import(BACKUP);
    assert!(matches!(done, Ok(Imported { changed: true, is_kept: true, unusable_parts: 0, .. })));
    assert_eq!(disk.contents(), rows(STORED));
}

/// Serde names them all when it refuses another, so a new one needs no list to be kept up here.
fn variants<T: DeserializeOwned>() -> Vec<String> {
    let refusal = serde_json::from_str::<T>("\"?\"").err().unwrap().to_string();
    let names: Vec<String> = refusal.split('`').skip(3).step_by(2).map(str::to_owned).collect();
    assert!(names.len() >= 2, "{refusal}");
    names
}

#[test]
fn the_fixture_has_every_mode_and_every_kind_of_result() {
    for (field, names) in [
        ("mode", variants::<Mode>()),
        ("source", variants::<ExerciseSource>()),
        ("level", variants::<JourneyLevel>()),
        ("stage", variants::<GameStage>()),
        ("outcome", variants::<Outcome>()),
        ("standing", variants::<Standing>()),
        ("unranked", variants::<UnrankedReason>()),
        ("mark", variants::<Score>()),
        ("summary", variants::<DaySummary>()),
        ("result", variants::<ComputerResult>()),
        ("result", variants::<PuzzleOutcome>()),
    ] {
        for name in names {
            let forms = [format!(r#""{field}":"{name}""#), format!(r#""{field}":{{"{name}":"#)];
            assert!(forms.iter().any(|form| STORED.contains(form)), "{field}: {name}");
        }
    }
}
