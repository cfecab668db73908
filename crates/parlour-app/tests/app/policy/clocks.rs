//! Times stay right whatever happens to the calendar or the page.

use parlour_app::shell::ShellMessage;

use super::*;
use crate::browser::{DAY, HOUR, SECOND, TODAY};

for_every_game!(
    the_clock_ignores_a_calendar_that_is_set_back_or_forward,
    the_clock_stands_while_the_page_is_hidden_or_closed,
    the_clock_stands_behind_the_headers_dialogs,
    time_is_saved_as_it_passes_in_case_the_browser_is_killed,
    new_game_keeps_the_last_seconds_of_the_game_that_it_replaces,
);

fn elapsed<P: TestGame>(tab: &Tab<P>) -> u64 {
    shown(tab).elapsed_ms.into()
}

/// The clock as of this moment, which a page otherwise reads only at its ticks.
fn read_clock<P: TestGame>(tab: &mut Tab<P>) -> u64 {
    tab.hear_other_tabs();
    elapsed(tab)
}

fn the_clock_ignores_a_calendar_that_is_set_back_or_forward<P: TestGame>() {
    let mut tab = underway::<P>(&Browser::new());
    for shift in [-365, 730] {
        let before = read_clock(&mut tab);
        tab.browser.shift_calendar(shift * DAY as i64);
        tab.wait(10 * SECOND);
        tab.reload();
        assert_eq!(elapsed(&tab), before + 10 * SECOND);
        P::carry_on(&mut tab);
    }
}

fn the_clock_stands_while_the_page_is_hidden_or_closed<P: TestGame>() {
    let mut tab = underway::<P>(&Browser::new());
    for come_back in [Tab::show, Tab::reload] {
        let before = read_clock(&mut tab);
        tab.hide();
        tab.wait(HOUR);
        come_back(&mut tab);
        assert_eq!(elapsed(&tab), before);
        P::carry_on(&mut tab);
        let resumed = read_clock(&mut tab);
        tab.wait(3 * SECOND);
        assert_eq!(read_clock(&mut tab), resumed + 3 * SECOND);
    }
}

fn the_clock_stands_behind_the_headers_dialogs<P: TestGame>() {
    let mut tab = underway::<P>(&Browser::new());
    for dialog in [ShellMessage::ShowHelp, ShellMessage::ShowSettings, ShellMessage::ShowShare] {
        let before = read_clock(&mut tab);
        tab.send(dialog);
        tab.wait(20 * SECOND);
        tab.send(ShellMessage::CloseDialog);
        assert_eq!(elapsed(&tab), before);
        P::carry_on(&mut tab);
        tab.wait(SECOND);
        assert!(read_clock(&mut tab) >= before + SECOND);
    }
}

fn time_is_saved_as_it_passes_in_case_the_browser_is_killed<P: TestGame>() {
    let mut tab = underway::<P>(&Browser::new());
    tab.wait(30 * SECOND);
    assert!(read_clock(&mut tab) - u64::from(own_save::<P>(&tab.browser).elapsed_ms) <= 5 * SECOND);
}

fn new_game_keeps_the_last_seconds_of_the_game_that_it_replaces<P: TestGame>() {
    let mut tab = underway::<P>(&Browser::new());
    tab.wait(2500);
    let before = read_clock(&mut tab);
    P::abandon(&mut tab);
    tab.back_to_last_game();
    assert_eq!(elapsed(&tab), before);
}

#[test]
fn todays_match_three_wins_no_time_back_by_a_new_visit() {
    let (browser, link) = (Browser::new(), format!("daily={TODAY}"));
    let mut tab = browser.open::<MatchThree>(&link);
    MatchThree::carry_on(&mut tab);
    tab.wait(30 * SECOND);
    tab.hide();
    assert_eq!(elapsed(&browser.open::<MatchThree>(&link)), 30 * SECOND);
}
