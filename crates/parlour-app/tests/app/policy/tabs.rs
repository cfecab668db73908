//! Several tabs of one browser.

use parlour_app::session::{Standing, UnrankedReason};
use parlour_app::shell::{Setting, ShellMessage};
use parlour_records::Theme;

use super::*;
use crate::browser::SECOND;

for_every_game!(
    a_tab_pauses_over_a_newer_save_and_loads_it,
    the_older_version_can_be_kept_too_and_is_unranked_at_once,
    the_newer_save_is_loaded_also_when_it_has_been_put_aside_since,
    closing_a_tab_that_fell_behind_leaves_the_newer_save,
    another_game_in_another_tab_is_the_last_game_and_neither_is_lost,
    games_that_are_written_at_the_same_instant_are_all_saved,
    entries_that_overwrite_each_other_at_the_same_instant_are_both_listed,
    a_game_that_goes_on_beside_another_wins_no_time_back_by_a_reload,
    bringing_a_game_back_does_not_rewind_what_another_tab_has_played_since,
);

/// Plays a move in one tab, and then another in a second tab.
fn overtaken<P: TestGame>() -> (Tab<P>, Tab<P>) {
    let browser = Browser::new();
    let mut first = underway::<P>(&browser);
    first.hide();
    let mut second = browser.open::<P>("");
    P::carry_on(&mut second);
    P::make_move(&mut second);
    second.hide();
    first.show();
    assert!(first.shell().has_conflict);
    (first, second)
}

/// Tabs that were opened before any had a game, each of which then began its own.
fn side_by_side<P: TestGame, const N: usize>(browser: &Browser) -> [Tab<P>; N] {
    [(); N].map(|()| browser.open::<P>("")).map(|mut tab| {
        P::begin(&mut tab);
        P::make_move(&mut tab);
        tab
    })
}

fn a_tab_pauses_over_a_newer_save_and_loads_it<P: TestGame>() {
    let (mut first, second) = overtaken::<P>();
    let paused = shown(&first);
    first.wait(60 * SECOND);
    assert_eq!(shown(&first), paused);
    first.send(ShellMessage::LoadNewerVersion);
    assert_eq!((position(&first), first.shell().has_conflict), (position(&second), false));
    P::carry_on(&mut first);
    P::make_move(&mut first);
    let save = own_save::<P>(&first.browser);
    assert_eq!((save.place, save.standing), (3, Standing::Ranked));
}

fn the_older_version_can_be_kept_too_and_is_unranked_at_once<P: TestGame>() {
    let (mut first, second) = overtaken::<P>();
    first.send(ShellMessage::KeepThisVersion);
    for _ in 0..2 {
        assert_eq!(
            (shown(&first).move_count, shown(&first).standing),
            (1, Standing::Unranked(UnrankedReason::TwoTabs))
        );
        first.reload();
    }
    first.back_to_last_game();
    assert_eq!(position(&first), position(&second));
}

fn the_newer_save_is_loaded_also_when_it_has_been_put_aside_since<P: TestGame>() {
    let (mut first, mut second) = overtaken::<P>();
    let newer = position(&second);
    second.show();
    P::abandon(&mut second);
    first.send(ShellMessage::LoadNewerVersion);
    assert_eq!(position(&first), newer);
}

fn closing_a_tab_that_fell_behind_leaves_the_newer_save<P: TestGame>() {
    let (mut first, second) = overtaken::<P>();
    first.hide();
    assert_eq!(position(&first.browser.open::<P>("")), position(&second));
}

fn another_game_in_another_tab_is_the_last_game_and_neither_is_lost<P: TestGame>() {
    let [mut first, second] = side_by_side::<P, 2>(&Browser::new());
    let own = position(&first);
    first.hear_other_tabs();
    first.back_to_last_game();
    assert_eq!((position(&first), first.notices()), (position(&second), String::new()));
    first.back_to_last_game();
    assert_eq!(position(&first), own);
}

fn games_that_are_written_at_the_same_instant_are_all_saved<P: TestGame>() {
    let browser = Browser::new();
    let mut tabs = side_by_side::<P, 4>(&browser);
    // Each tab reads what was there before, and their writes land one after another.
    let before = browser.contents();
    let mut after = before.clone();
    for tab in &mut tabs {
        browser.restore(&before);
        P::make_move(tab);
        after.extend(browser.contents().into_iter().filter(|(key, text)| before.get(key) != Some(text)));
    }
    browser.restore(&after);
    tabs.iter_mut().for_each(Tab::hear_other_tabs);
    for tab in &tabs {
        assert_eq!(browser.store().find_game(game_id::<P>(), &shown(tab).id).map(|save| save.place), Some(2));
    }
}

fn entries_that_overwrite_each_other_at_the_same_instant_are_both_listed<P: TestGame>() {
    let browser = Browser::new();
    let [mut first, mut second] = side_by_side::<P, 2>(&browser);
    let before = browser.contents();
    P::finish(&mut second);
    let of_second = browser.contents();
    browser.restore(&before);
    P::finish(&mut first);
    browser.restore(&of_second);
    for tab in [&mut first, &mut second] {
        tab.hear_other_tabs();
        assert_eq!(listed_names(tab).len(), 2);
    }
}

fn a_game_that_goes_on_beside_another_wins_no_time_back_by_a_reload<P: TestGame>() {
    let [mut first, _second] = side_by_side::<P, 2>(&Browser::new());
    first.hear_other_tabs();
    P::carry_on(&mut first);
    P::make_move(&mut first);
    let before = shown(&first);
    first.wait(20 * SECOND);
    first.reload();
    assert_eq!(shown(&first), Shown { elapsed_ms: before.elapsed_ms + 20_000, ..before });
}

fn bringing_a_game_back_does_not_rewind_what_another_tab_has_played_since<P: TestGame>() {
    let browser = Browser::new();
    let mut first = underway::<P>(&browser);
    let mut second = browser.open::<P>("");
    P::abandon(&mut first);
    second.hear_other_tabs();
    P::carry_on(&mut second);
    P::make_move(&mut second);
    first.hear_other_tabs();
    first.back_to_last_game();
    assert_eq!(position(&first), position(&second));
}

#[test]
fn a_change_of_settings_reaches_the_other_tab() {
    let browser = Browser::new();
    let (mut game, mut home) = (browser.open::<HiQ>(""), browser.open::<Home>(""));
    in_settings(&mut home, SettingsMessage::Change(Setting::Theme(Theme::Dark)));
    game.hear_other_tabs();
    assert_eq!(game.app.context().settings().theme, Theme::Dark);
}
