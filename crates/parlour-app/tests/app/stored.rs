//! What the pages show of version 1's data. `stored-v1.tsv` is all that one browser held after five days of play,
//! and the records crate has what each release really wrote.
//!
//! Each row is a key, a tab and the text that the pages wrote. Never change a row: a new format gets a new file.

use parlour_app::HistoryEntry;
use parlour_app::connect_four::friend::FriendScreen;
use parlour_app::connect_four::training::{Choice, TrainingMessage};
use parlour_app::connect_four::{self, ConnectFourPage};
use parlour_app::hi_q::HiQPage;
use parlour_app::home::{DayState, Home};
use parlour_app::input::Key;
use parlour_app::match_three::journey::{JourneyMessage, JourneyScreen};
use parlour_app::match_three::{self, MatchThreePage};
use parlour_records::{GameId, JourneyLevel, LevelProgress};

use crate::browser::{Browser, DAY, HOUR, SECOND};
use crate::languages::browser_in;
use crate::tab::{Tab, TestPage, Worker};

/// The fixture's last day of play, on which the tests open it.
const LAST_DAY: &str = "2026-03-08";

fn rows() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("stored-v1.tsv").lines().map(|row| row.split_once('\t').unwrap())
}

/// Runs `check` on the fixture's own bytes, and again in a browser that has imported their backup.
fn check_stored_and_imported(check: impl Fn(&Browser)) {
    let (stored, imported) = (Browser::new(), Browser::new());
    rows().for_each(|(key, text)| stored.put(key, text));
    let data = serde_json::Map::from_iter(
        rows().map(|(key, text)| (key.to_owned(), serde_json::from_str(text).unwrap())),
    );
    let backup = serde_json::json!({ "format": "parlour-backup", "version": 1, "data": data });
    imported.store().import(&backup.to_string()).unwrap();
    for browser in [stored, imported] {
        browser.skip(4 * DAY + HOUR);
        check(&browser);
        assert_eq!(browser.store().set_aside_count(), 0);
    }
}

/// Some facts are stored twice, and one copy would hide it if the other could not be read.
fn remove_keys(browser: &Browser, prefix: &str) {
    let mut contents = browser.contents();
    contents.retain(|key, _| !key.starts_with(prefix));
    browser.restore(&contents);
}

fn journey(tab: &Tab<MatchThreePage>) -> &JourneyScreen {
    let match_three::Screen::Journey(screen) = &tab.page().screen else { panic!("no journey shows") };
    screen
}

fn training(tab: &Tab<ConnectFourPage>) -> &connect_four::training::Training {
    let connect_four::Screen::Training(training) = &tab.page().screen else { panic!("no training shows") };
    training
}

#[test]
fn each_page_opens_without_a_notice() {
    check_stored_and_imported(|browser| {
        let notices = [
            browser.open::<Home>("").notices(),
            browser.open::<ConnectFourPage>("").notices(),
            browser.open::<MatchThreePage>("").notices(),
            browser.open::<HiQPage>("").notices(),
        ];
        assert_eq!(notices, [""; 4]);
    });
}

#[test]
fn each_kind_of_days_result_shows_from_its_data() {
    check_stored_and_imported(|browser| {
        let home = browser.open::<Home>("");
        let result = |game: GameId, date: &str| {
            let games = home.page().day_games(home.app.context(), date.parse().unwrap()).games;
            let state = games.into_iter().find(|day_game| day_game.game == game).unwrap().state;
            let DayState::Finished(day) = state else { panic!("the game of {date} is not finished") };
            format!("{}{}", day.result, if day.is_late { " (late)" } else { "" })
        };
        let results = [
            result(GameId::ConnectFour, "2026-03-04"),
            result(GameId::MatchThree, "2026-03-05"),
            result(GameId::MatchThree, "2026-03-06"),
            result(GameId::ConnectFour, "2026-03-07"),
            result(GameId::HiQ, LAST_DAY),
        ];
        assert_eq!(
            results,
            [
                "Win in 3 solved in 0:08, first try",
                "9 swaps, par 9",
                "30 points, level 1",
                "Win in 4 solved in 0:09, first try (late)",
                "6 pegs left in 0:01, with help"
            ]
        );
    });
}

#[test]
fn the_streaks_show_and_the_best_outlasts_its_run() {
    check_stored_and_imported(|browser| {
        let streaks = || {
            let home = browser.open::<Home>("");
            let streaks = &home.page().daily_results.as_ref().unwrap().streaks;
            [streaks.on("2026-03-06".parse().unwrap()), streaks.on(browser.today()), streaks.best()]
        };
        assert_eq!(streaks(), [3, 1, 3]);
    });
}

#[test]
fn the_language_is_the_chosen_one() {
    check_stored_and_imported(|browser| {
        let mut browser = browser.clone();
        browser.languages = browser_in(&["en"]).languages;
        assert_eq!(browser.open::<Home>("").shell().language.shown, "fr");
    });
}

#[test]
fn a_new_try_at_a_helped_day_begins_with_help() {
    check_stored_and_imported(|browser| {
        let tab = browser.open::<HiQPage>(&format!("daily={LAST_DAY}"));
        let game = tab.page().play().game();
        assert_eq!(game.jump_count(), 0);
        assert_eq!(game.standing_label(tab.app.context()).unwrap().to_string(), "With help");
    });
}

#[test]
fn the_coachs_verdict_shows_before_the_worker_answers() {
    check_stored_and_imported(|browser| {
        let location =
            HistoryEntry { fragment: "continue=39a62695ca733b6a".to_owned(), ..HistoryEntry::default() };
        let tab = Tab::<HiQPage>::open_with(browser, location, Worker::Waits);
        assert_eq!(tab.page().play().coach().line().heading.to_string(), "Perfect is still on");
    });
}

#[test]
fn the_journey_has_its_stars_its_losses_and_its_unfinished_level() {
    check_stored_and_imported(|browser| {
        let mut tab = browser.open::<MatchThreePage>("");
        tab.send(JourneyMessage::ShowMap);
        let JourneyScreen::Map(map) = journey(&tab) else { panic!("no map shows") };
        assert_eq!((map.stars.of(1), map.stars.total(), map.stars.next_level()), (3, 3, Some(2)));

        tab.send(JourneyMessage::OpenLevel(2));
        let JourneyScreen::Card(card) = journey(&tab) else { panic!("no card shows") };
        assert_eq!((card.session().game().swaps_used(), card.offers_show_me), (1, true));
        assert_eq!(card.note(tab.app.context()), None, "the try earns stars");

        // The save's own count of losses shows only in the count that one more loss makes.
        remove_keys(browser, "parlour.player.1.levels");
        tab.hear_other_tabs();
        tab.send(JourneyMessage::Play);
        tab.send(parlour_app::match_three::PlayMessage::Pause);
        tab.send(JourneyMessage::TryAgain);
        assert_eq!(
            browser.store().progress::<LevelProgress>(),
            [LevelProgress { id: JourneyLevel::Number(2), stars: 0, losses: 3 }]
        );
    });
}

#[test]
fn the_rating_the_lesson_and_the_mistakes_show() {
    check_stored_and_imported(|browser| {
        browser.skip(3 * DAY);
        let mut tab = browser.open::<ConnectFourPage>("practice=menu");
        let menu = training(&tab);
        assert_eq!((menu.rating, menu.is_done("block"), menu.due_mistakes()), (872, true, 1));
        tab.send(TrainingMessage::Open(Choice::Mistake));
        let words = training(&tab).exercise.as_ref().unwrap().words();
        assert_eq!(words.to_string(), "You were red in this game, and played A.");
        tab.key(Key::Character('4'));
        tab.wait(5 * SECOND);
        assert!(training(&tab).exercise.as_ref().unwrap().is_solved());
    });
}

#[test]
fn each_opponent_has_its_record() {
    check_stored_and_imported(|browser| {
        let mut tab = browser.open::<ConnectFourPage>("");
        tab.send(connect_four::Message::ShowSoloMenu);
        let connect_four::Screen::Solo(menu) = &tab.page().screen else { panic!("no opponents show") };
        let records = Vec::from_iter(menu.records.iter().map(|record| record.words().to_string()));
        assert_eq!(records[0], "1 won · 0 drawn · 0 lost");
        assert_eq!(records[1..], ["0 won · 0 drawn · 1 lost"; 4]);
    });
}

#[test]
fn the_quick_game_goes_on_with_its_name_its_score_and_its_warning() {
    check_stored_and_imported(|browser| {
        let tab = browser.open::<ConnectFourPage>("");
        let connect_four::Screen::Quick(quick) = &tab.page().screen else { panic!("no quick game shows") };
        assert_eq!(
            [quick.table.banner().unwrap(), quick.score(), quick.remark().unwrap()]
                .map(|text| text.to_string()),
            ["Zoë's turn", "1–0", "Watch out: Black threatens four in column A."]
        );
    });
}

/// A browser with what a release wrote, on the last day of that play.
fn after_release(rows: &str, days_played: u64) -> Browser {
    let browser = Browser::new();
    rows.lines().filter_map(|row| row.split_once('\t')).for_each(|(key, text)| browser.put(key, text));
    browser.skip(days_played * DAY + HOUR);
    browser
}

const FIRST_RELEASE: &str =
    include_str!("../../../parlour-records/tests/records/fixtures/557e267/stored.tsv");
const SECOND_RELEASE: &str =
    include_str!("../../../parlour-records/tests/records/fixtures/8e69f79/stored.tsv");

#[test]
fn every_game_that_a_release_stored_opens_at_its_place() {
    for (rows, days_played, least_count) in [(FIRST_RELEASE, 3, 18), (SECOND_RELEASE, 4, 27)] {
        let browser = after_release(rows, days_played);
        let games = browser.games();
        assert!(games.len() >= least_count, "{}", games.len());
        for game in games {
            let link = format!("continue={}", game.id);
            let (notices, opened) = match game.game() {
                GameId::ConnectFour => opened::<ConnectFourPage>(&browser, &link),
                GameId::MatchThree => opened::<MatchThreePage>(&browser, &link),
                GameId::HiQ => opened::<HiQPage>(&browser, &link),
            };
            assert!(notices.is_empty() && opened.contains(&game.id), "{game:?} opened {opened}. {notices}");
        }
        assert_eq!(browser.store().set_aside_count(), 0);
    }
}

/// The notices other than offers, and the address.
fn opened<P: TestPage>(browser: &Browser, link: &str) -> (String, String) {
    let tab = Tab::<P>::open_with(
        browser,
        HistoryEntry { fragment: link.to_owned(), ..HistoryEntry::default() },
        Worker::Waits,
    );
    let faults = tab.app.context().notices().all().iter().filter(|notice| notice.offer.is_none());
    (faults.map(|notice| notice.text.to_string()).collect(), tab.location.fragment.clone())
}

#[test]
fn the_plain_addresses_open_the_games_that_they_did() {
    for (rows, ids) in [
        (FIRST_RELEASE, ["0245796415e732ae", "3c6f36198758601d", "16d331daf46f502a"]),
        (SECOND_RELEASE, ["bc783e4f8aba1bed", "e2e40c119982c97c", "822e8a1e11bb2c5d"]),
    ] {
        let browser = after_release(rows, 4);
        let pages = [opened::<ConnectFourPage>, opened::<MatchThreePage>, opened::<HiQPage>];
        assert_eq!(pages.map(|open| open(&browser, "").1), ids.map(|id| format!("continue={id}")));
    }
}

#[test]
fn the_pages_show_the_figures_that_the_last_release_did() {
    let browser = after_release(SECOND_RELEASE, 4);
    let mut tab = browser.open::<ConnectFourPage>("practice=menu");
    assert_eq!(
        (training(&tab).rating, training(&tab).due_mistakes(), training(&tab).is_done("block")),
        (848, 1, true)
    );
    tab.send(connect_four::Message::ShowFriends);
    let connect_four::Screen::Friend(FriendScreen::Menu(menu)) = &tab.page().screen else {
        panic!("no friends show")
    };
    assert_eq!(
        Vec::from_iter(menu.matches.iter().map(|stored| stored.details().to_string())),
        ["By link · 3 moves", "Live · 1 move", "By link · 2 moves", "By link · game 2 · 2 moves"]
    );

    let home = browser.open::<Home>("");
    assert_eq!(
        home.page().daily_results.as_ref().unwrap().streak_line(browser.today()).to_string(),
        "5 days in a row, your best yet."
    );
    assert_eq!(
        home.page().waiting.hidden_count(),
        24,
        "24 games, 2 matches and the mistakes, of which 3 show"
    );
    let results = GameId::ALL.map(|game| browser.day_result(game, "2026-03-06").unwrap());
    assert_eq!(
        results,
        ["Win in 4 solved in 1:07, with a hint", "11 swaps with help, par 7", "Perfect in 0:02, with help"]
    );
}
