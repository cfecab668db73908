use super::*;

#[test]
fn a_win_opens_the_next_level_and_no_other() {
    let browser = Browser::new();
    let mut tab: Page = browser.open("");
    tab.send(JourneyMessage::ShowMap);
    tab.send(JourneyMessage::OpenLevel(2));
    assert!(matches!(journey(tab.page()), Some(JourneyScreen::Map(_))));
    tab.send(JourneyMessage::OpenLevel(1));
    carry_on(&mut tab);
    win(&mut tab);
    tab.reload();
    assert_eq!((result(&tab).stars_shown, result(&tab).next_level()), (3, Some(2)));
    let stars = stars(&browser);
    assert_eq!((stars.of(1), stars.has_reached(2), stars.has_reached(3)), (3, true, false));
}

#[test]
fn a_link_earns_stars_only_from_the_start_of_a_level_that_was_reached() {
    for (link, total) in [("level=1&deal=3", 3), ("level=7", 0), ("level=1&moves=hint", 0)] {
        let mut tab = start(&Browser::new(), link);
        win(&mut tab);
        assert_eq!(
            (stars(&tab.browser).total(), result(&tab).next_level().is_some()),
            (total, total > 0),
            "{link}"
        );
    }
}

#[test]
fn a_win_that_earns_no_stars_shows_and_promises_none() {
    let mut tab = start(&Browser::new(), "level=11");
    win(&mut tab);
    tab.wait(2000);
    let result = result(&tab);
    assert_eq!((result.is_won(), result.stars_shown, result.offers_show_me), (true, 0, false));
    let won_in = parlour_app::text::journey_won_in(result.session().game().swaps_used());
    assert_eq!(result.summary(), won_in);
    assert!(!tab.spoken().contains("star"), "{}", tab.spoken());
}

#[test]
fn stars_travel_in_a_backup() {
    let (mut tab, other) = (start(&Browser::new(), "level=1"), Browser::new());
    win(&mut tab);
    other.store().import(&tab.browser.store().export()).unwrap();
    assert_eq!(stars(&other).of(1), 3);
}

#[test]
fn a_level_goes_on_after_a_reload_and_after_a_visit_to_the_map() {
    let mut tab: Page = Browser::new().open("");
    tab.send(JourneyMessage::ShowMap);
    tab.send(JourneyMessage::OpenLevel(1));
    carry_on(&mut tab);
    make_move(&mut tab);
    let board = level(&tab).board();
    tab.reload();
    assert_eq!(level(&tab).board(), board);

    tab.send(Message::NewGame);
    assert_eq!(tab.shell().last_game.as_ref().unwrap().title.to_string(), "Journey, level 1");
    tab.send(JourneyMessage::ShowMap);
    tab.send(JourneyMessage::OpenLevel(1));
    assert!(card(&tab).is_underway());
    carry_on(&mut tab);
    assert_eq!(level(&tab).board(), board);
}
