//! Closing or reloading a page loses nothing.

use parlour_app::shell::ShellMessage;

use super::*;

for_every_game!(
    a_game_comes_back_in_a_new_tab_and_plays_on,
    a_finished_game_keeps_its_result_and_its_one_entry_through_a_reload,
    new_game_has_a_way_back_even_after_a_reload,
    bringing_a_game_back_keeps_the_one_that_it_replaces,
    stored_data_stops_growing_and_the_player_is_told_what_gave_way,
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
    bring_back(&mut tab);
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
        tab.send(ShellMessage::ShowSettings);
        let [other] = &settings(&tab).unfinished[..] else { panic!("one other game is unfinished") };
        assert!(other.details.to_string().starts_with(details), "{}", other.details);
        bring_back(&mut tab);
        assert_eq!(shown(&tab).move_count, move_count);
    }
}

fn stored_data_stops_growing_and_the_player_is_told_what_gave_way<P: TestGame>() {
    let browser = Browser::new();
    let mut tab = browser.open::<P>("");
    let mut size_after_games = |count| {
        for _ in 0..count {
            P::begin(&mut tab);
            P::make_move(&mut tab);
            P::abandon(&mut tab);
        }
        (browser.contents().values().map(String::len).sum::<usize>(), tab.notices())
    };
    let ((full, no_news), (later, news)) = (size_after_games(8), size_after_games(3));
    // One more game would add 200 characters; the digits of seeds and times may differ.
    assert!(later < full + 50, "{full} grew to {later}");
    assert_eq!(no_news, "");
    assert!(news.contains("no room for another unfinished game"), "{news}");
    assert!(browser.contents().keys().all(|key| key.starts_with("parlour.")));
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
    bring_back(&mut tab);
    assert_eq!(position(&tab), left);
}
