//! Today's three games in a row, everyone's results, and travel.

use parlour_app::Effect;
use parlour_app::days::{DayMark, DayStep};
use parlour_app::home::DayState;
use parlour_app::session::Standing;
use parlour_app::shell::ShellMessage;
use parlour_records::Player;

use super::days::{open_today, play_out, streak};
use super::players::{add_player, switch_to};
use super::*;
use crate::browser::{DAY, TODAY};

for_every_game!(a_game_begun_on_its_day_counts_in_the_next_time_zone);

fn play_today<P: TestGame>(browser: &Browser) -> Tab<P> {
    let mut tab = browser.open::<P>("");
    open_today(&mut tab);
    play_out(&mut tab);
    tab
}

#[test]
fn each_of_todays_games_leads_to_one_that_is_left_and_the_third_to_the_result() {
    let browser = Browser::new();
    let mut pegs = play_today::<HiQ>(&browser);
    let step = |pegs: &Tab<HiQ>| pegs.page().play().game().session().day_step();
    assert_eq!(step(&pegs), Some(DayStep::Game(GameId::ConnectFour)));
    play_today::<ConnectFour>(&browser);
    pegs.hear_other_tabs();
    assert_eq!(step(&pegs), Some(DayStep::Game(GameId::MatchThree)));
    play_today::<MatchThree>(&browser);
    pegs.hear_other_tabs();
    pegs.send(ShellMessage::from(step(&pegs).unwrap()));
    assert_eq!(pegs.effects.last(), Some(&Effect::GoTo("index.html#dialog=result".to_owned())));
    assert!(browser.open::<Home>("dialog=result").page().shows_result);
    pegs.wait(DAY);
    assert_eq!(step(&pegs), None);
}

#[test]
fn the_next_game_opens_for_the_player_of_this_page() {
    let browser = Browser::new();
    let mut tab = play_today::<HiQ>(&browser);
    add_player(&mut browser.open::<Home>(""), "Bob");
    tab.hear_other_tabs();
    tab.send(ShellMessage::OpenToday(GameId::ConnectFour));
    assert_eq!(browser.store().player(), Player::FIRST);
}

#[test]
fn a_lost_level_shows_as_lost_and_starts_no_streak() {
    let mut tab = Browser::new().open::<MatchThree>(&format!("level={TODAY}"));
    MatchThree::carry_on(&mut tab);
    crate::match_three::journey::give_up(&mut tab);
    let home = tab.browser.open::<Home>("");
    let games = home.page().day_games(home.app.context(), tab.browser.today());
    assert_eq!((&games.games[1].state, streak(&tab.browser)), (&DayState::Lost, 0));
    assert!(games.to_share.unwrap().to_string().contains("🔴➖ 💎❌ 🟢➖\nMar 4, 2026. Match-3: Lost.\n"));
}

#[test]
fn everyones_results_stand_side_by_side_once_the_one_who_looks_has_played_that_game() {
    let browser = Browser::new();
    let seen = || {
        let home = browser.open::<Home>("");
        let mark = |mark: &Option<DayMark>| match mark {
            None => '?',
            Some(DayMark::Unplayed) => '-',
            Some(_) => 'x',
        };
        let rows = home.page().household_day(browser.today()).into_iter().flat_map(|day| &day.rows);
        rows.map(|row| row.marks.iter().map(mark).collect()).collect::<Vec<String>>().join(" ")
    };
    play_today::<HiQ>(&browser);
    play_today::<ConnectFour>(&browser);
    assert_eq!(seen(), "");
    add_player(&mut browser.open::<Home>(""), "Bob");
    assert_eq!(seen(), "?-? ---");
    play_today::<HiQ>(&browser);
    assert_eq!(seen(), "?-x --x");
    switch_to(&mut browser.open::<Home>(""), Player::FIRST);
    assert_eq!(seen(), "x-x --x");
}

#[test]
fn a_date_that_travel_skips_ends_no_streak_and_one_that_was_missed_does() {
    const LOS_ANGELES: i32 = -8;
    // Monday's game is finished at 21:00 in Los Angeles.
    for (zone, date, hour, goes_on) in [
        (11, "2026-03-11", 8.0, true),
        (11, "2026-03-11", 22.0, true),
        (11, "2026-03-12", 8.0, false),
        (1, "2026-03-11", 7.0, true),
        (1, "2026-03-11", 20.0, false),
        (LOS_ANGELES + 1, "2026-03-11", 0.5, false),
        (LOS_ANGELES, "2026-03-11", 0.5, false),
    ] {
        let browser = Browser::new();
        browser.travel_to(LOS_ANGELES, "2026-03-09", 21.0);
        play_today::<HiQ>(&browser);
        browser.travel_to(zone, date, hour);
        let before = u32::from(goes_on);
        assert_eq!(streak(&browser), before, "{zone} {date} {hour}");
        for days in 1..=2 {
            play_today::<HiQ>(&browser);
            browser.skip(DAY);
            assert_eq!(streak(&browser), before + days, "{zone} {date} {hour}");
        }
        assert_eq!(browser.open::<Home>("").page().day("2026-03-10".parse().unwrap()).played, None);
    }
}

fn a_game_begun_on_its_day_counts_in_the_next_time_zone<P: TestGame>() {
    // From New York to Chicago, where that day has yet to begin, and to London, where it is over.
    for (begun_at, (zone, date, hour)) in [(0.3, (-6, "2026-03-05", 23.7)), (21.0, (0, "2026-03-07", 4.0))] {
        let browser = Browser::new();
        browser.travel_to(-5, "2026-03-06", begun_at);
        let mut tab = browser.open::<P>("");
        open_today(&mut tab);
        P::make_move(&mut tab);
        tab.hide();
        browser.travel_to(zone, date, hour);
        tab.show();
        P::carry_on(&mut tab);
        P::finish(&mut tab);
        browser.travel_to(zone, "2026-03-07", 9.0);
        assert_eq!((shown(&tab).standing, streak(&browser)), (Standing::Today, 1));
    }
}
