//! Today's games: which day they are, and their streaks.

use parlour_app::Effect;
use parlour_app::session::{Standing, UnrankedReason};
use parlour_app::shell::ShellMessage;

use super::*;
use crate::browser::{DAY, HOUR, SECOND, TODAY};

for_every_game!(
    today_is_the_day_of_the_press,
    a_streak_grows_day_by_day_and_a_past_day_does_not_keep_it_alive,
    a_game_in_play_at_midnight_counts_and_one_left_overnight_does_not,
    a_finished_daily_opens_as_done,
    a_shared_daily_counts_for_the_friend,
);

pub fn open_today<P: TestGame>(tab: &mut Tab<P>) {
    tab.send(ShellMessage::OpenToday(game_id::<P>()));
    P::carry_on(tab);
}

pub fn play_out<P: TestGame>(tab: &mut Tab<P>) {
    P::make_move(tab);
    P::finish(tab);
}

pub fn streak(browser: &Browser) -> u32 {
    browser.open::<Home>("").page().daily_results.as_ref().unwrap().streaks.on(browser.today())
}

fn today_is_the_day_of_the_press<P: TestGame>() {
    let browser = Browser::new();
    let (mut tab, mut home) = (browser.open::<P>(""), browser.open::<Home>(""));
    browser.skip(20 * HOUR);
    open_today(&mut tab);
    let link = if game_id::<P>().slug() == "match-3" { "level=2026-03-05" } else { "daily=2026-03-05" };
    assert_eq!((tab.location.fragment.as_str(), shown(&tab).standing), (link, Standing::Today));
    home.send(ShellMessage::OpenToday(game_id::<P>()));
    assert!(home.effects.contains(&Effect::GoTo(format!("{}.html#{link}", game_id::<P>().slug()))));
}

fn a_streak_grows_day_by_day_and_a_past_day_does_not_keep_it_alive<P: TestGame>() {
    let mut tab = Browser::new().open::<P>("");
    for days in 1..=2 {
        open_today(&mut tab);
        play_out(&mut tab);
        tab.browser.skip(DAY);
        assert_eq!(streak(&tab.browser), days);
    }
    tab.browser.skip(DAY);
    tab.follow("daily=2026-03-06");
    P::carry_on(&mut tab);
    play_out(&mut tab);
    assert_eq!(
        (shown(&tab).standing, streak(&tab.browser)),
        (Standing::Unranked(UnrankedReason::AnotherDay), 0)
    );
}

fn a_game_in_play_at_midnight_counts_and_one_left_overnight_does_not<P: TestGame>() {
    for (away_ms, days) in [(600 * SECOND, 1), (8 * HOUR, 0)] {
        let browser = Browser::new();
        browser.skip(12 * HOUR - 60 * SECOND);
        let mut tab = browser.open::<P>("");
        open_today(&mut tab);
        tab.hide();
        browser.skip(away_ms);
        tab.show();
        P::carry_on(&mut tab);
        play_out(&mut tab);
        assert_eq!(streak(&browser), days);
    }
}

fn a_finished_daily_opens_as_done<P: TestGame>() {
    let mut tab = Browser::new().open::<P>(&format!("daily={TODAY}"));
    P::carry_on(&mut tab);
    play_out(&mut tab);
    let (browser, result) = (tab.browser.clone(), position(&tab));
    let mut visit = browser.open::<P>(&format!("daily={TODAY}"));
    // Match-3 offers another try first.
    if game_id::<P>() == GameId::MatchThree {
        visit.back_to_last_game();
    }
    assert_eq!(position(&visit), result);
    browser.skip(DAY);
    tab.reload();
    assert_eq!(shown(&tab).standing, Standing::Today, "it counted when it ended");
}

fn a_shared_daily_counts_for_the_friend<P: TestGame>() {
    let mut tab = Browser::new().open::<P>("");
    open_today(&mut tab);
    P::make_move(&mut tab);
    tab.send(ShellMessage::ShowShare);
    let Some(Dialog::Share(share)) = &tab.shell().dialog else { panic!("the share box is not open") };
    let mut friend = Browser::new().open::<P>(&share.links[0].fragment);
    P::carry_on(&mut friend);
    play_out(&mut friend);
    assert_eq!(streak(&friend.browser), 1);
}
