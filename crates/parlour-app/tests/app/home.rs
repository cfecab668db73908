//! The home page: what is waiting, today's games, streaks and the calendar.

use parlour_app::connect_four::ConnectFourPage;
use parlour_app::days::FinishedDay;
use parlour_app::games::Thumbnail;
use parlour_app::hi_q::HiQPage;
use parlour_app::home::{DayBoard, DayGame, DayState, Home, Message, Played};
use parlour_app::match_three::MatchThreePage;
use parlour_app::session::Standing;
use parlour_app::shell::{SettingsMessage, ShellMessage};
use parlour_app::{App, BrowserEvent, Device, HistoryEntry};
use parlour_core::connect_four::ConnectFour;
use parlour_core::hi_q::HiQ;
use parlour_core::journey::Journey;
use parlour_core::{Date, Round};
use parlour_records::{Day, DayResult, DaySummary, GameId, Mistake, Streak};

use crate::browser::{Browser, DAY, HOUR, SECOND, TODAY};
use crate::games::TestGame;
use crate::languages::{browser_in, choose};
use crate::tab::Tab;

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

fn days_ago(browser: &Browser, days: i32) -> Date {
    Date::from_days(browser.today().days() - days).unwrap()
}

fn day_game<P: TestGame>(home: &Tab<Home>, date: Date) -> DayGame {
    let games = home.page().day_games(home.app.context(), date).games;
    games.into_iter().find(|game| Some(game.game) == P::GAME).unwrap()
}

fn follow<P: TestGame>(browser: &Browser, address: &str) -> Tab<P> {
    let (page, fragment) = address.split_once('#').unwrap();
    assert_eq!(page, format!("{}.html", P::GAME.unwrap().slug()));
    let mut tab = browser.open::<P>(fragment);
    P::carry_on(&mut tab);
    tab
}

/// Opens a day's game by the home page's link, and makes one move.
fn begin_day<P: TestGame>(browser: &Browser, date: Date) -> Tab<P> {
    let mut tab = follow::<P>(browser, &day_game::<P>(&browser.open(""), date).address);
    P::make_move(&mut tab);
    tab
}

fn finish_day<P: TestGame>(browser: &Browser, date: Date) {
    P::finish(&mut begin_day::<P>(browser, date));
}

fn begin_own<P: TestGame>(tab: &mut Tab<P>) -> String {
    tab.browser.skip(SECOND);
    P::begin(tab);
    P::make_move(tab);
    tab.page().shown().unwrap().id
}

fn streak_line(browser: &Browser) -> String {
    browser.open::<Home>("").page().daily_results.as_ref().unwrap().streak_line(browser.today()).to_string()
}

fn result<P: TestGame>(home: &Tab<Home>, date: Date) -> (String, bool) {
    let DayState::Finished(FinishedDay { result, is_late, .. }) = day_game::<P>(home, date).state else {
        panic!("the game of {date} is not finished")
    };
    (result.to_string(), is_late)
}

fn to_share(home: &Tab<Home>, date: Date) -> Option<String> {
    home.page().day_games(home.app.context(), date).to_share.map(|strip| strip.to_string())
}

#[test]
fn a_first_visit_leads_with_the_games_and_stores_nothing() {
    let mut home = Browser::new().open::<Home>("");
    home.wait(SECOND);
    assert!(!home.page().is_returning() && home.page().games.iter().all(|card| !card.is_underway));
    assert_eq!(to_share(&home, date(TODAY)), None);
    assert_eq!(streak_line(&home.browser), "Finish one to start a streak.");
    assert!(home.browser.contents().is_empty());
}

fn each_waiting_game_opens_itself<P: TestGame>() {
    let browser = Browser::new();
    let mut tab = browser.open::<P>("");
    let shelved = begin_own(&mut tab);
    P::abandon(&mut tab);
    let own = begin_own(&mut tab);
    browser.skip(SECOND);
    tab.follow(P::LINK);
    P::carry_on(&mut tab);
    P::make_move(&mut tab);
    let linked = tab.page().shown().unwrap().id;

    let home = browser.open::<Home>("");
    assert!(home.page().is_returning());
    assert!(home.page().games.iter().all(|card| card.is_underway == (Some(card.game) == P::GAME)));
    let addresses: Vec<_> = home.page().waiting.shown().iter().map(|game| game.address.clone()).collect();
    assert_eq!(addresses.len(), 3);
    for (address, id) in addresses.iter().zip([linked, own, shelved]) {
        let mut opened = follow::<P>(&browser, address);
        assert_eq!((&opened.page().shown().unwrap().id, &*opened.notices()), (&id, ""));
        opened.reload();
        assert_eq!(browser.store().current_game(P::GAME.unwrap()).unwrap().id, id);
    }
    assert_eq!(browser.store().games_underway(P::GAME.unwrap()).len(), 3);
}

#[test]
fn a_waiting_game_opens_from_its_slot_from_a_link_or_from_the_shelf() {
    each_waiting_game_opens_itself::<ConnectFourPage>();
    each_waiting_game_opens_itself::<MatchThreePage>();
    each_waiting_game_opens_itself::<HiQPage>();
}

#[test]
fn a_game_that_is_gone_says_so_and_leaves_the_players_own() {
    let mut tab = Browser::new().open::<HiQPage>("");
    let id = begin_own(&mut tab);
    tab.follow("continue=elsewhere");
    assert_eq!((&tab.page().shown().unwrap().id, &tab.location.fragment), (&id, &format!("continue={id}")));
    assert_eq!(tab.notices(), "That game is not stored in this browser.");
}

#[test]
fn more_than_three_waiting_games_are_one_press_away() {
    let mut tab = Browser::new().open::<HiQPage>("");
    for _ in 0..5 {
        begin_own(&mut tab);
        HiQPage::abandon(&mut tab);
    }
    let mut home = tab.browser.open::<Home>("");
    assert_eq!((home.page().waiting.shown().len(), home.page().waiting.hidden_count()), (3, 2));
    home.send(Message::ShowAllWaiting);
    home.hear_other_tabs();
    assert_eq!((home.page().waiting.shown().len(), home.page().waiting.hidden_count()), (5, 0));
}

#[test]
fn the_pictures_are_of_the_boards_that_the_links_open() {
    let browser = Browser::new();
    let mut home = Tab::<Home>::open_with(&browser, Default::default(), crate::tab::Worker::Waits);
    home.wait(SECOND);
    assert!(day_game::<HiQPage>(&home, date(TODAY)).board.is_none(), "only the worker searches");
    home.set_worker(crate::tab::Worker::Answers);
    home.send(Message::OpenCalendar);
    for date in [date(TODAY), date("2026-03-02")] {
        home.send(Message::ChooseDay(date));
        home.wait(SECOND);
        let (tokens, pegs) = (day_game::<ConnectFourPage>(&home, date), day_game::<HiQPage>(&home, date));
        let (Some(DayBoard::ConnectFour(pictured_tokens)), Some(DayBoard::HiQ(pictured_pegs))) =
            (tokens.board, pegs.board)
        else {
            panic!("a board is missing")
        };
        let round = follow::<ConnectFourPage>(&browser, &tokens.address).page().shown().unwrap().round;
        assert_eq!(Round::<ConnectFour>::from_text(&round).unwrap().game(), &pictured_tokens);
        let round = follow::<HiQPage>(&browser, &pegs.address).page().shown().unwrap().round;
        let opened = Round::<HiQ>::from_text(&round).unwrap();
        assert_eq!(*opened.game(), pictured_pegs);
        let level = day_game::<MatchThreePage>(&home, date);
        let Some(DayBoard::MatchThree { board, par }) = level.board else { panic!("the level is missing") };
        let round = follow::<MatchThreePage>(&browser, &level.address).page().shown().unwrap().round;
        assert_eq!(Round::<Journey>::from_text(&round).unwrap().game().board(), &*board);
        assert_eq!(level.challenge.to_string(), format!("Par is {par} swaps"));
    }
}

#[test]
fn todays_game_shows_as_begun_in_its_own_place_and_waits_with_the_others_after_midnight() {
    let browser = Browser::new();
    let mut home = browser.open::<Home>("");
    begin_day::<HiQPage>(&browser, date(TODAY));
    home.hear_other_tabs();
    assert_eq!(day_game::<HiQPage>(&home, date(TODAY)).state, DayState::Begun);
    assert!(home.page().is_returning() && home.page().waiting.is_empty());
    home.wait(12 * HOUR + 60 * SECOND);
    assert_eq!(home.page().waiting.shown()[0].title.to_string(), "Hi-Q of Mar 4, 2026");
    assert!(day_game::<HiQPage>(&home, browser.today()).board.is_some());
}

#[test]
fn a_timed_game_from_an_old_daily_link_waits_with_the_others_and_still_counts() {
    let browser = Browser::new();
    let mut tab = follow::<MatchThreePage>(&browser, &format!("match-3.html#daily={TODAY}"));
    MatchThreePage::make_move(&mut tab);
    let mut home = browser.open::<Home>("");
    assert_eq!(day_game::<MatchThreePage>(&home, date(TODAY)).state, DayState::Open);
    MatchThreePage::finish(&mut follow(&browser, &home.page().waiting.shown()[0].address));
    home.hear_other_tabs();
    assert!(result::<MatchThreePage>(&home, date(TODAY)).0.ends_with(" points, level 1"));
}

#[test]
fn any_game_keeps_the_streak_alive_and_the_best_outlasts_it() {
    let browser = Browser::new();
    finish_day::<HiQPage>(&browser, browser.today());
    assert_eq!(streak_line(&browser), "1 day so far. Come back tomorrow.");
    browser.skip(DAY);
    assert_eq!(streak_line(&browser), "1 day so far. Finish one to keep it going.");
    finish_day::<MatchThreePage>(&browser, browser.today());
    assert_eq!(streak_line(&browser), "2 days in a row, your best yet.");
    browser.skip(2 * DAY);
    assert_eq!(streak_line(&browser), "Finish one to start a new streak. Your best is 2.");
    finish_day::<HiQPage>(&browser, browser.today());
    assert_eq!(streak_line(&browser), "1 day so far. Your best is 2.");

    let home = browser.open::<Home>("");
    let week: Vec<_> = home.page().week(browser.today()).map(|day| day.played.is_some()).collect();
    assert_eq!(week, [false, false, true, true, false, true, false]);
}

#[test]
fn a_streak_counts_days_in_any_of_the_games_and_late_games_push_no_result_out() {
    let browser = Browser::new();
    for days in 1..=360 {
        store_day(
            &browser,
            [GameId::HiQ, GameId::MatchThree][days as usize % 2],
            days_ago(&browser, days),
            DaySummary::Done,
        );
    }
    finish_day::<HiQPage>(&browser, days_ago(&browser, 1));
    finish_day::<HiQPage>(&browser, browser.today());
    assert_eq!(streak_line(&browser), "361 days in a row, your best yet.");
    assert_eq!(result::<HiQPage>(&browser.open(""), days_ago(&browser, 360)), ("Done".to_owned(), false));
    browser.skip(2 * DAY);
    assert_eq!(streak_line(&browser), "Finish one to start a new streak. Your best is 361.");
}

/// Stores a result that was made on its day.
fn store_day(browser: &Browser, game: GameId, date: Date, summary: DaySummary) {
    let mut store = browser.store();
    store.add_progress(Day::new(game, date).finished(DayResult {
        summary,
        merit: 0,
        is_late: false,
        when: 0,
    }));
    store.add_progress(Streak { id: Some(date), days: 1 });
}

fn a_late_game_is_marked_and_leaves_the_streak<P: TestGame>() {
    let browser = Browser::new();
    let yesterday = days_ago(&browser, 1);
    let begun = begin_day::<P>(&browser, yesterday).page().shown().unwrap().id;
    let mut tab = follow::<P>(&browser, &day_game::<P>(&browser.open(""), yesterday).address);
    assert_eq!(tab.page().shown().unwrap().id, begun, "a second visit goes on with it");
    P::finish(&mut tab);
    let home = browser.open::<Home>("");
    assert_eq!(home.page().day(yesterday).played, Some(Played::Late));
    assert!(result::<P>(&home, yesterday).1);
    assert!(to_share(&home, yesterday).unwrap().contains("(played late).\nhttps:"));
    assert_eq!(streak_line(&browser), "Finish one to start a streak.");
    assert!(!browser.contents().keys().any(|key| key.starts_with("parlour.days.")));
}

#[test]
fn a_past_day_is_marked_as_late_and_leaves_the_streak_alone() {
    a_late_game_is_marked_and_leaves_the_streak::<ConnectFourPage>();
    a_late_game_is_marked_and_leaves_the_streak::<MatchThreePage>();
    a_late_game_is_marked_and_leaves_the_streak::<HiQPage>();
}

#[test]
fn a_late_game_does_not_replace_the_days_own_result() {
    let browser = Browser::new();
    store_day(
        &browser,
        GameId::HiQ,
        date(TODAY),
        DaySummary::Pegs { pegs: 5, centre: false, assisted: false, ms: 60_000 },
    );
    browser.skip(3 * DAY);
    finish_day::<HiQPage>(&browser, date(TODAY));
    assert_eq!(result::<HiQPage>(&browser.open(""), date(TODAY)), ("5 pegs left in 1:00".to_owned(), false));
}

#[test]
fn tomorrows_game_earns_nothing_and_counts_when_its_day_comes() {
    let browser = Browser::new();
    let tomorrow = days_ago(&browser, -1);
    finish_day::<HiQPage>(&browser, tomorrow);
    browser.skip(DAY);
    assert_eq!(day_game::<HiQPage>(&browser.open(""), tomorrow).state, DayState::Open);
    assert_eq!(begin_day::<HiQPage>(&browser, tomorrow).page().shown().unwrap().standing, Standing::Today);
}

#[test]
fn one_short_result_has_each_finished_game_and_the_streak() {
    let browser = Browser::new();
    store_day(&browser, GameId::HiQ, days_ago(&browser, 1), DaySummary::Done);
    store_day(
        &browser,
        GameId::HiQ,
        date(TODAY),
        DaySummary::Pegs { pegs: 1, centre: true, assisted: false, ms: 41_000 },
    );
    store_day(&browser, GameId::MatchThree, date(TODAY), DaySummary::Timed { score: 90, level: 1 });
    assert_eq!(
        to_share(&browser.open(""), date(TODAY)).unwrap(),
        "Parlour #428\n🔴➖ 💎✅ 🟢⭐⭐⭐ 🔥2\n\
         Mar 4, 2026. Match-3: 90 points, level 1. Hi-Q: Perfect in 0:41. Streak: 2 days.\n\
         https://example.org/parlour/"
    );
}

#[test]
fn a_result_is_stored_alike_in_every_language_and_worded_when_shown() {
    let [english, french] = [["en"], ["fr"]].map(|preferred| {
        let browser = browser_in(&preferred);
        finish_day::<HiQPage>(&browser, date(TODAY));
        browser
    });
    assert_eq!(english.contents(), french.contents());
    let mut home = english.open::<Home>("");
    assert!(result::<HiQPage>(&home, date(TODAY)).0.contains(" left in 0:"));
    choose(&mut home, Some("fr"));
    assert!(result::<HiQPage>(&home, date(TODAY)).0.starts_with("Billes : "));
}

#[test]
fn stored_summaries_keep_their_meaning() {
    for (stored, words) in [
        (
            r#"{"puzzle":{"win_in":3,"slips":0,"assisted":false,"ms":9000}}"#,
            "Win in 3 solved in 0:09, first try",
        ),
        (r#"{"timed":{"score":1200,"level":2}}"#, "1,200 points, level 2"),
        (r#"{"level":{"swaps":20,"par":18,"assisted":false}}"#, "20 swaps, par 18"),
        (
            r#"{"pegs":{"pegs":2,"centre":false,"assisted":true,"ms":61000}}"#,
            "2 pegs left in 1:01, with help",
        ),
    ] {
        assert_eq!(
            parlour_app::days::summary_text(serde_json::from_str::<DaySummary>(stored).unwrap()).to_string(),
            words
        );
    }
}

#[test]
fn a_later_releases_kind_of_result_still_marks_its_day() {
    let browser = Browser::new();
    let entry = r#"{"id":"2026-03-01","rank":[0,5],"when":0,"data":{"chess":{}}}"#;
    browser.put("parlour.progress.days.hi-q", &format!(r#"{{"version":1,"room":400,"entries":[{entry}]}}"#));
    assert_eq!(result::<HiQPage>(&browser.open(""), date("2026-03-01")), ("Done".to_owned(), true));
}

#[test]
fn the_calendar_reaches_back_a_year_and_never_forward() {
    let mut home = Browser::new().open::<Home>("");
    home.send(Message::OpenCalendar);
    let calendar = |home: &Tab<Home>| home.page().calendar.unwrap();
    let weeks = calendar(&home).weeks();
    assert_eq!((weeks.len(), weeks[0][5], weeks[0][6]), (6, None, Some(date("2026-03-01"))));
    home.send(Message::ChooseDay(date("2026-03-05")));
    home.send(Message::LaterMonth);
    assert_eq!((calendar(&home).chosen, calendar(&home).can_turn_forward()), (date(TODAY), false));
    (0..20).for_each(|_| home.send(Message::EarlierMonth));
    assert_eq!((calendar(&home).chosen, calendar(&home).can_turn_back()), (date("2025-03-31"), false));
    for month in [4, 5, 6, 7, 8, 9, 10, 11, 12, 1, 2, 3] {
        home.send(Message::LaterMonth);
        let weeks = calendar(&home).weeks();
        let days: Vec<Date> = weeks.iter().flatten().flatten().copied().collect();
        assert!(days.iter().zip(1..).all(|(day, number)| (day.month(), day.day()) == (month, number)));
        assert_eq!(Date::from_days(days.last().unwrap().days() + 1).unwrap().day(), 1);
        assert!(
            weeks
                .iter()
                .all(|week| (0..7).all(|at| week[at].is_none_or(|day| usize::from(day.weekday()) == at)))
        );
    }
    assert_eq!(calendar(&home).chosen, date(TODAY));
}

#[test]
fn a_page_with_storage_of_its_own_claims_nothing_about_the_games() {
    let elsewhere = Browser::new();
    finish_day::<HiQPage>(&elsewhere, date(TODAY));
    begin_own(&mut elsewhere.open::<MatchThreePage>(""));
    let browser = Browser::new();
    let device = Device { shares_storage: false, ..browser.new_device() };
    let mut app = App::<Home>::new(browser.clone(), device, browser.now());
    app.update(BrowserEvent::Navigated(HistoryEntry::default()).into(), browser.now());
    let import = SettingsMessage::Import(Ok(elsewhere.store().export()));
    app.update(ShellMessage::Settings(import).into(), browser.now());
    let home = app.page();
    assert!(
        home.daily_results.is_none()
            && !home.is_returning()
            && home.games.iter().all(|card| !card.is_underway)
    );
    assert!(home.day_games(app.context(), date(TODAY)).games.iter().all(|game| game.state == DayState::Open));
}

#[test]
fn a_waiting_game_on_another_board_has_its_picture() {
    let mut tab = Browser::new().open::<HiQPage>("board=triangle");
    HiQPage::make_move(&mut tab);
    let home = tab.browser.open::<Home>("");
    let Some(Thumbnail::Pegs(position)) = &home.page().waiting.shown()[0].board else { panic!("no picture") };
    assert_eq!((position.layout().holes().count(), position.pegs().count()), (15, 13));
}

#[test]
fn mistakes_wait_once_they_are_due() {
    let browser = Browser::new();
    let (played, right) = ("1".parse().unwrap(), vec!["4".parse().unwrap()]);
    let (id, when) = ("moves=41424".to_owned(), browser.now().wall_time);
    browser.store().add_progress(Mistake { id, played, right, is_solved: false, changes: 0, when });
    assert!(browser.open::<Home>("").page().waiting.is_empty());
    browser.skip(3 * DAY);
    let home = browser.open::<Home>("");
    let [due] = home.page().waiting.shown() else { panic!("one thing waits") };
    assert_eq!(
        (&*due.details.to_string(), &*due.address),
        ("1 to put right", "connect-four.html#practice=mistakes")
    );
}
