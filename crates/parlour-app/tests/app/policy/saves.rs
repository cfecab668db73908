//! Closing or reloading a page loses nothing.

use super::*;

for_every_game!(
    a_game_comes_back_in_a_new_tab_and_plays_on,
    a_finished_game_keeps_its_result_and_its_one_entry_through_a_reload,
    new_game_has_a_way_back_even_after_a_reload,
    bringing_a_game_back_keeps_the_one_that_it_replaces,
    no_game_gives_way_to_another,
    a_move_writes_only_its_own_game,
    new_game_has_a_way_back_although_older_games_bear_later_dates,
);

fn a_game_comes_back_in_a_new_tab_and_plays_on<P: TestGame>() {
    let browser = Browser::new();
    let left = position(&underway::<P>(&browser));
    let mut tab = browser.open::<P>("");
    assert_eq!(position(&tab), left);
    P::carry_on(&mut tab);
    P::make_move(&mut tab);
    assert_eq!(own_save::<P>(&browser).place, 2);
}

fn a_finished_game_keeps_its_result_and_its_one_entry_through_a_reload<P: TestGame>() {
    let browser = Browser::new();
    let mut tab = finished::<P>(&browser);
    let (result, entries) = (position(&tab), browser.store().entries(P::LIST));
    assert_eq!(entries.len(), 1);
    tab.reload();
    assert_eq!((position(&tab), browser.store().entries(P::LIST)), (result, entries));
}

fn new_game_has_a_way_back_even_after_a_reload<P: TestGame>() {
    let mut tab = underway::<P>(&Browser::new());
    let left = position(&tab);
    P::abandon(&mut tab);
    tab.reload();
    assert_ne!(position(&tab), left);
    tab.back_to_last_game();
    assert_eq!(position(&tab), left);
    tab.reload();
    assert_eq!(position(&tab), left);
}

fn bringing_a_game_back_keeps_the_one_that_it_replaces<P: TestGame>() {
    let mut tab = underway::<P>(&Browser::new());
    P::make_move(&mut tab);
    P::abandon(&mut tab);
    P::begin(&mut tab);
    P::make_move(&mut tab);
    let unit = match game_id::<P>() {
        GameId::ConnectFour => "move",
        GameId::MatchThree => "swap",
        GameId::HiQ => "jump",
    };
    for (details, move_count) in [(&format!("2 {unit}s"), 2), (&format!("1 {unit} "), 1)] {
        let other = tab.shell().last_game.as_ref().unwrap();
        assert!(other.details.to_string().starts_with(details), "{}", other.details);
        tab.back_to_last_game();
        assert_eq!(shown(&tab).move_count, move_count);
    }
}

fn no_game_gives_way_to_another<P: TestGame>() {
    let mut tab = Browser::new().open::<P>("");
    for _ in 0..25 {
        P::begin(&mut tab);
        P::make_move(&mut tab);
        P::abandon(&mut tab);
    }
    assert_eq!((tab.browser.games().len(), tab.notices().as_str()), (25, ""));
    assert!(tab.browser.contents().keys().all(|key| key.starts_with("parlour.")));
}

fn a_move_writes_only_its_own_game<P: TestGame>() {
    let browser = Browser::new();
    P::abandon(&mut finished::<P>(&browser));
    let mut tab = underway::<P>(&browser);
    let before = browser.contents();
    P::make_move(&mut tab);
    let mut changed = browser.contents();
    // Hi-Q's coach remembers its verdict on the new position.
    changed.retain(|key, text| before.get(key) != Some(text) && !key.ends_with("peg-verdicts"));
    assert_eq!(
        Vec::from_iter(changed.into_keys()),
        [format!("parlour.game.{}.{}", game_id::<P>().slug(), shown(&tab).id)]
    );
}

fn new_game_has_a_way_back_although_older_games_bear_later_dates<P: TestGame>() {
    let browser = Browser::new();
    browser.shift_calendar(365 * crate::browser::DAY as i64);
    for _ in 0..8 {
        P::abandon(&mut underway::<P>(&browser));
    }
    browser.shift_calendar(-365 * crate::browser::DAY as i64);
    let mut tab = underway::<P>(&browser);
    let left = position(&tab);
    P::abandon(&mut tab);
    tab.reload();
    tab.back_to_last_game();
    assert_eq!(position(&tab), left);
}
