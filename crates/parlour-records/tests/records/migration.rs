//! Version 1 as the releases really wrote it, from storage and from their backups.

use parlour_core::connect_four::Colour;
use parlour_core::hi_q::Start;
use parlour_records::GameId::{ConnectFour, HiQ, MatchThree};
use parlour_records::*;
use serde_json::{Value, json};

use crate::support::*;

const FIRST_BACKUP: &str = include_str!("fixtures/557e267/backup.json");
const SECOND_BACKUP: &str = include_str!("fixtures/8e69f79/backup.json");
/// These were written for tests, and have every list and some values that play does not reach.
const EVERY_KEY: &str = include_str!("fixtures/stored-v1.tsv");
const EVERY_KEY_BACKUP: &str = include_str!("fixtures/backup-v1.json");
const ADDITIONS: &str = include_str!("fixtures/stored-v1-additions.tsv");

fn migrated(table: &str) -> Store {
    TestDisk::holding(&rows(table)).open()
}

fn list(name: &str) -> List {
    match name.split_once('.').unwrap() {
        ("hi-q", start) => List::Pegs(start.parse().unwrap()),
        (_, "two-player") => List::TwoPlayer,
        (_, "timed") => List::Timed,
        (_, "relaxed") => List::Relaxed,
        (_, level) => List::Computer(level["level-".len()..].parse().unwrap()),
    }
}

/// Each old value of one of the `kinds`, as the rest of its key and its entries.
fn old_values(table: &str, kinds: &[&str]) -> Vec<(String, Vec<Value>)> {
    let value = |(key, text): (String, String)| {
        let name = kinds.iter().find_map(|kind| key.strip_prefix(&format!("parlour.{kind}.")))?;
        let value = parsed(&text);
        Some((name.to_owned(), value["entries"].as_array().cloned().unwrap_or(vec![value])))
    };
    rows(table).into_iter().filter_map(value).collect()
}

fn progress<P: Progress>(store: &mut Store) -> Value {
    json!(store.progress::<P>())
}

#[test]
fn storage_and_its_backup_give_the_same_with_nothing_set_aside_or_left_over() {
    for (table, backup, copies) in [
        (FIRST_RELEASE, FIRST_BACKUP, 0),
        (SECOND_RELEASE, SECOND_BACKUP, 0),
        (EVERY_KEY, EVERY_KEY_BACKUP, 1),
    ] {
        let (disk, other) = (TestDisk::holding(&rows(table)), TestDisk::default());
        let mut store = disk.open();
        assert_eq!((troubles(&mut store), store.set_aside_count()), (vec![], copies));
        assert!(disk.keys().iter().all(|key| is_version_two_key(key)), "{:?}", disk.keys());
        assert!(matches!(
            other.open().import(backup),
            Ok(Imported { changed: true, is_kept: true, unusable_parts: 0, .. })
        ));
        assert_eq!(other.contents(), disk.contents());
        assert_eq!(store.import(backup).map(|done| done.changed), Ok(false));
    }
}

#[test]
fn every_score_and_attempt_comes_through_in_its_place() {
    for (table, count) in [(FIRST_RELEASE, 10), (SECOND_RELEASE, 10), (EVERY_KEY, 17)] {
        let (mut store, lists) = (migrated(table), old_values(table, &["scores"]));
        assert_eq!(lists.iter().map(|(_, entries)| entries.len()).sum::<usize>(), count);
        for (name, entries) in lists {
            assert_eq!(json!(store.entries(list(&name))), json!(entries), "{name}");
        }
        for (start, mut entries) in old_values(table, &["attempts.hi-q"]) {
            entries.sort_by_key(|entry| entry["id"].to_string());
            let attempt = |old: &Value| {
                let score = &old["mark"]["pegs"];
                json!({ "id": old["id"], "start": start, "pegs": score["pegs"], "is_perfect": score["centre"], "when": old["when"] })
            };
            assert_eq!(
                json!(store.progress_in::<PegAttempt>(&start)),
                entries.iter().map(attempt).collect::<Value>()
            );
        }
    }
    let best = migrated(SECOND_RELEASE).entries(List::Pegs(Start::Standard)).remove(0);
    assert_eq!(
        (&*best.name, best.score),
        ("Renée", Score::Pegs { pegs: 1, centre: true, assisted: false, ms: 8592 })
    );
}

#[test]
fn every_saved_game_comes_through_under_its_id() {
    for (table, count) in [(FIRST_RELEASE, 18), (SECOND_RELEASE, 24), (EVERY_KEY, 7), (ADDITIONS, 10)] {
        let mut store = migrated(table);
        assert_eq!(GameId::ALL.map(|game| store.games_underway(game).len()).iter().sum::<usize>(), count);
        for (name, saves) in old_values(table, &["save", "variant", "shelf", "extra-shelf", "previous"]) {
            let game = GameId::from_slug(name.trim_end_matches(".linked")).unwrap();
            for old in saves {
                let record = store.find_game(game, old["id"].as_str().unwrap()).unwrap();
                let new = json!(record);
                for field in ["round", "place", "saved_at", "stage", "day"] {
                    assert_eq!(new[field], old[field], "{old}");
                }
                let is_ranked = record.standing == Standing::Ranked;
                assert_eq!(
                    json!([record.elapsed_ms, record.is_assisted, is_ranked]),
                    json!([old["elapsed_ms"], old["assisted"], old["ranked"]])
                );
                if old["mode"].is_object() && old["mode"]["variant"].is_null() {
                    assert_eq!(new["mode"], old["mode"]);
                }
            }
        }
    }
}

#[test]
fn solo_games_and_variants_get_their_modes_and_standings() {
    let mut store = migrated(SECOND_RELEASE);
    let quick = json!({ "red": { "name": "Zoë", "wins": 2 }, "black": { "name": "Björn", "wins": 1, "is_warned": true } });
    let journey = json!({ "level": { "number": 3 }, "earns_stars": true, "earlier_losses": 2 });
    let course = json!({ "id": "catalyst", "number": 4, "is_guided": true });
    let casual = Standing::Unranked(UnrankedReason::Casual);
    for (game, id, mode, standing) in [
        (ConnectFour, "bc783e4f8aba1bed", json!({ "quick": quick }), casual),
        (MatchThree, "bcd735cb635348d3", json!({ "journey": journey }), casual),
        (MatchThree, "e2e40c119982c97c", json!("relaxed"), Standing::Ranked),
        (MatchThree, "00fa33147c730839", json!("timed"), Standing::Unranked(UnrankedReason::FromLink)),
        (HiQ, "4bcee46ff17f13a7", json!({ "course": course }), casual),
        (HiQ, "822e8a1e11bb2c5d", json!("pegs"), casual),
        (HiQ, "b62d5d5741d63199", json!("pegs"), Standing::Ranked),
    ] {
        let record = store.find_game(game, id).unwrap();
        assert_eq!((json!(record.mode), record.standing), (mode, standing));
    }
    let tries = store.games_of_day(ConnectFour, "2026-03-05".parse().unwrap());
    assert_eq!((&*tries[0].id, tries[0].standing), ("9ed309fafabeb1d2", Standing::Today));
}

#[test]
fn plain_addresses_open_the_games_that_they_did() {
    for (table, ids) in [
        (FIRST_RELEASE, ["0245796415e732ae", "3c6f36198758601d", "16d331daf46f502a"]),
        (SECOND_RELEASE, ["bc783e4f8aba1bed", "e2e40c119982c97c", "822e8a1e11bb2c5d"]),
    ] {
        let mut store = migrated(table);
        assert_eq!(GameId::ALL.map(|game| store.current_game(game).unwrap().id), ids);
    }
}

#[test]
fn settings_come_through_with_the_language() {
    let first = Settings {
        sound: false,
        music: true,
        vibration: true,
        theme: Theme::Dark,
        motion: Motion::Reduced,
        turn_dialogs: false,
        letter_keys: true,
        coach: false,
        level: 4,
        computer_starts: false,
        name: "José".to_owned(),
        language: None,
        migrated: None,
    };
    assert_eq!(migrated(FIRST_RELEASE).settings(), first);
    assert_eq!(
        migrated(SECOND_RELEASE).settings(),
        Settings { coach: true, language: Some("fr".into()), ..first }
    );
}

#[test]
fn days_that_were_kept_as_words_become_data() {
    let mut store = migrated(FIRST_RELEASE);
    let mut summaries = |game| -> Vec<DaySummary> {
        let days = store.progress::<Day>().into_iter().filter(|day| day.game() == game);
        days.map(|day| day.result.unwrap().summary).collect()
    };
    let puzzles = [(3, 0, false, 37_000), (3, 1, false, 67_000), (4, 0, true, 67_000), (4, 2, false, 70_000)];
    let puzzle = |(win_in, slips, assisted, ms)| DaySummary::Puzzle { win_in, slips, assisted, ms };
    assert_eq!(summaries(ConnectFour), puzzles.map(puzzle));
    let timed = |(score, level)| DaySummary::Timed { score, level };
    assert_eq!(summaries(MatchThree), [(5110, 2), (90, 1), (330, 1)].map(timed));
    let finishes =
        [(1, true, false, 1000), (8, false, false, 0), (1, true, true, 2000), (5, false, true, 1000)];
    let pegs = |(pegs, centre, assisted, ms)| DaySummary::Pegs { pegs, centre, assisted, ms };
    assert_eq!(summaries(HiQ), finishes.map(pegs));
    assert_eq!(progress::<Streak>(&mut store), json!([{ "id": "2026-03-04", "days": 4 }]));

    for (words, summary) in [
        ("17 swaps, par 9", DaySummary::Level { swaps: 17, par: 9, assisted: false }),
        ("1 swap with help, par 9", DaySummary::Level { swaps: 1, par: 9, assisted: true }),
        ("0 points, level 1", timed((0, 1))),
        ("1 peg left in 1:02:03, with help", pegs((1, false, true, 3_723_000))),
        ("Perfect in 99999999999:00", DaySummary::Done),
    ] {
        let score = json!({ "day": { "day": 20516, "streak": 1, "merit": 1, "words": words } });
        let value = json!({ "version": 1, "entries": [{ "when": 1, "mark": score }] });
        let days = migrated(&format!("parlour.days.hi-q\t{value}")).progress::<Day>();
        assert_eq!(days[0].result.unwrap().summary, summary);
    }
}

#[test]
fn days_that_were_kept_as_data_keep_every_detail() {
    let mut store = migrated(SECOND_RELEASE);
    let days = store.progress::<Day>();
    assert_eq!(days.len(), 15);
    for (game, entries) in old_values(SECOND_RELEASE, &["progress.days"]) {
        for old in entries {
            let day =
                days.iter().find(|day| day.game().slug() == game && old["id"] == day.date().to_string());
            let result = day.unwrap().result.unwrap();
            assert_eq!(json!(result.summary), old["data"]);
            assert_eq!(json!([u8::from(!result.is_late), result.merit, -(result.when as i64)]), old["rank"]);
        }
    }
    let helped: Vec<_> =
        days.iter().filter(|day| day.was_helped).map(|day| (day.date().day(), day.game())).collect();
    assert_eq!(helped, [(6, ConnectFour), (6, MatchThree), (6, HiQ), (7, HiQ), (8, ConnectFour)]);
    assert_eq!(
        progress::<Streak>(&mut store),
        json!([{ "id": null, "days": 5 }, { "id": "2026-03-04", "days": 5 }, { "id": "2026-03-06", "days": 3 }])
    );
}

#[test]
fn connect_fours_wins_rating_mistakes_and_lessons_come_through() {
    let mut store = migrated(SECOND_RELEASE);
    let games = store.progress::<ComputerGame>();
    assert_eq!(
        games.iter().map(|game| (&*game.id, game.level, game.result)).collect::<Vec<_>>(),
        [
            ("a8942de35d7d48c9", 2, ComputerResult::Won),
            ("b9b2a6bb0815416c", 1, ComputerResult::WonWithHelp),
            ("be68b67cdf820f8b", 3, ComputerResult::Lost),
            ("e51f6367506f5216", 1, ComputerResult::Won),
        ]
    );
    let attempts = [
        (116321142, Some(PuzzleOutcome::Missed), 1772615199904),
        (604140191, Some(PuzzleOutcome::Solved), 1772735525716),
        (814803878, None, 1772735527291),
        (906743665, Some(PuzzleOutcome::Solved), 1772615192344),
    ];
    let attempts = attempts.map(|(seed, result, when)| {
        let id = PuzzleName { is_defence: false, length: 2, seed };
        PuzzleAttempt { id, result, when, is_finished: result.is_some(), rating_before: None }
    });
    assert_eq!(store.progress::<PuzzleAttempt>(), attempts);
    assert_eq!(
        progress::<Mistake>(&mut store),
        json!([{ "id": "moves=", "played": "7", "right": "4", "is_solved": false, "changes": 0, "when": 1772615227126u64 }])
    );
    assert_eq!(progress::<LessonTick>(&mut store), json!([{ "id": "block" }]));
}

#[test]
fn a_rating_whose_first_puzzles_are_gone_starts_where_it_stood() {
    let attempt =
        |n: u32| json!({ "id": format!("hold 3 {n}"), "rank": [1], "when": 10 + n, "data": 1234 + n });
    let value = json!({ "version": 1, "entries": (0..300).rev().map(attempt).collect::<Value>() });
    let attempts =
        migrated(&format!("parlour.progress.connect-four-puzzles\t{value}")).progress::<PuzzleAttempt>();
    let starts: Vec<_> =
        attempts.iter().filter_map(|attempt| Some((attempt.when, attempt.rating_before?))).collect();
    assert_eq!((attempts.len(), starts), (300, vec![(10, 1234)]));
}

#[test]
fn stars_bests_ticks_verdicts_and_the_drawing_come_through() {
    let mut store = migrated(SECOND_RELEASE);
    let level = |(number, stars, losses)| LevelProgress { id: JourneyLevel::Number(number), stars, losses };
    assert_eq!(store.progress::<LevelProgress>(), [(1, 2, 0), (2, 3, 0), (3, 0, 2)].map(level));
    let best = |(id, moves, ms): (&str, _, _)| BoardBest {
        id: id.to_owned(),
        finish: PegFinish { pegs: 1, is_perfect: true, is_assisted: false, moves, ms },
    };
    assert_eq!(store.progress::<BoardBest>(), [("english", 18, 8592), ("triangle", 13, 2097)].map(best));
    assert_eq!(progress::<CourseTick>(&mut store), json!([{ "id": "there-and-back" }]));
    let drawing = &progress::<EditorDrawing>(&mut store)[0];
    assert_eq!(
        ["holes", "pegs", "finish"].map(|field| &drawing[field]),
        ["e2 c3 d3 e3 f3 g3 c4 d4 e4 e5", "c3 d3 f3 e4 e5", "e3"]
    );
    let verdicts = store.progress::<PegVerdict>();
    assert_eq!(
        verdicts.iter().map(|verdict| (&*verdict.id, verdict.found, verdict.perfect)).collect::<Vec<_>>(),
        [("a1580279bcdaaad3", 1, Some(true)), ("ac748bc8e057b1fd", 1, Some(true))]
    );
}

#[test]
fn friends_matches_come_through() {
    let matches = migrated(SECOND_RELEASE).friend_matches();
    let channel = json!({ "relay": "http://127.0.0.1:9", "key": "7df8d7f00a827abcd3b591f5aa0890ca" });
    let (earlier, resigned) = (json!([{ "moves": "1212121" }]), json!({ "red": false, "black": true }));
    assert_eq!(
        matches
            .iter()
            .map(|game| json!([game.id, game.round, json!(game.mode)["friend"]]))
            .collect::<Value>(),
        json!([
            ["c23dee3c8e0066b00a884637", "moves=4", { "red": "Björn", "black": null, "side": "red", "channel": channel }],
            ["a752b3da713a4b593a311aae", "moves=34", { "red": "Inés", "black": "Noël", "side": "red", "is_watching": true }],
            ["ca0e4ed03abafa9220d1337f", "moves=435", { "red": "Søren", "black": "José", "side": "black" }],
            ["de82570a5391e87672025239", "moves=44&first=black",
                { "red": "Zoë", "black": "Amélie", "side": "red", "earlier": earlier, "resigned": resigned }],
        ])
    );
    assert_eq!((matches[3].stage, matches[3].outcome), (GameStage::Over, Some(Outcome::Win(Colour::Red))));
}

#[test]
fn a_move_that_the_relay_has_yet_to_take_is_still_owed() {
    let table = SECOND_RELEASE.replacen(r#""watching":false"#, r#""watching":false,"unsent":true"#, 1);
    assert_eq!(json!(migrated(&table).friend_matches()[0].mode)["friend"]["is_unsent"], true);
}

#[test]
fn a_removed_match_stays_removed_whatever_a_backups_clock_said() {
    let (mut store, id) = (migrated(SECOND_RELEASE), "4706a5489a99ebf996da63b3");
    let data = json!({ "link": format!("game={id}&red=Al&from=red") });
    let entry = json!({ "id": id, "rank": [0, 0], "when": 1_900_000_000_000u64, "data": data });
    let backup = old_backup_of(
        json!({ "parlour.progress.connect-four.friends": { "version": 1, "entries": [entry] } }),
    );
    assert_eq!(store.import(&backup).map(|done| done.changed), Ok(false));
    let mut other = new_store();
    other.import(&backup).unwrap();
    assert!(other.find_friend_match(id).is_some());
}

#[test]
fn a_damaged_or_unknown_value_is_set_aside_and_its_sound_entries_come_through() {
    let (key, mut contents) = ("parlour.scores.connect-four.two-player", rows(EVERY_KEY));
    let cut = contents[key][..contents[key].find("c3").unwrap()].to_owned();
    let unknown = rows(ADDITIONS).remove("parlour.progress.journey").unwrap();
    contents
        .extend([(key.to_owned(), cut.clone()), ("parlour.progress.journey".to_owned(), unknown.clone())]);
    let disk = TestDisk::holding(&contents);
    let mut store = disk.open();
    assert_eq!(ids(&mut store, List::TwoPlayer), ["c1", "c2"]);
    assert_eq!(troubles(&mut store), [Trouble::SetAside]);
    assert!(disk.has_set_aside(&cut) && disk.has_set_aside(&unknown));
    assert!(disk.keys().iter().all(|key| is_version_two_key(key)));
}
