//! What stars build, the map, and the endings.

use parlour_app::match_three::journey::{Chapter, Map, Milestone};
use parlour_app::sound::Sound;

use super::*;

fn map(tab: &Page) -> &Map {
    let Some(JourneyScreen::Map(map)) = journey(tab.page()) else { panic!("no map shows") };
    map
}

/// Wins a level with three stars, and waits for all that follows.
fn win_level(browser: &Browser, number: u32) -> Page {
    let mut tab = start(browser, &format!("level={number}"));
    win(&mut tab);
    assert!(!result(&tab).advance.as_ref().unwrap().is_shown);
    tab.wait(3000);
    assert!(result(&tab).advance.as_ref().unwrap().is_shown);
    tab
}

#[test]
fn the_fifth_star_builds_something_once_and_a_screen_reader_hears_it() {
    let browser = Browser::new();
    for (number, news, is_new, is_first_win) in [
        (1, "2 more stars build a cherry tree.", false, true),
        (2, "Your stars have built a cherry tree!", true, true),
        (2, "4 more stars build a cart of gems.", false, false),
    ] {
        let tab = win_level(&browser, number);
        assert!(tab.spoken().ends_with(news), "{}", tab.spoken());
        assert_eq!(tab.times_heard(Sound::Built), usize::from(is_new));
        assert_eq!(result(&tab).advance.as_ref().unwrap().is_first_win, is_first_win);
    }
    let tab: Page = browser.open("screen=map");
    assert!(map(&tab).chapter().description().to_string().ends_with("Built so far: a cherry tree."));
}

#[test]
fn going_back_for_a_third_star_builds_too_and_the_map_leads_there() {
    let browser = after_wins([3, 2, 3, 1]);
    assert_eq!(map(&browser.open("screen=map")).level_to_improve(), Some(2));
    assert_eq!(result(&win_level(&browser, 2)).advance.as_ref().unwrap().new_thing, Some(2));
    assert_eq!(map(&browser.open("screen=map&chapter=3")).level_to_improve(), Some(4));
    win_level(&browser, 4);
    assert_eq!(map(&browser.open("screen=map")).level_to_improve(), None);
}

#[test]
fn a_level_a_chapter_and_the_journey_end_differently() {
    for (number, headline, words) in [
        (9, "Level complete!", "more star"),
        (10, "Chapter complete!", "A cold wind blows"),
        (60, "Journey complete!", "you gathered 121 of 180 stars"),
    ] {
        let mut tab = win_level(&after_wins(vec![2; number as usize - 1]), number);
        assert!(tab.spoken().contains(words), "{}", tab.spoken());
        tab.reload();
        assert_eq!(result(&tab).headline().to_string(), headline);
        let milestone = &result(&tab).advance.as_ref().unwrap().milestone;
        assert_eq!(matches!(milestone, Milestone::Journey(chapters) if chapters.len() == 6), number == 60);
    }
}

#[test]
fn the_map_opens_at_the_next_level_and_its_address_keeps_any_other_chapter() {
    let mut tab: Page = after_wins([1; 13]).open("screen=map");
    assert_eq!(map(&tab).chapter().number, 2);
    tab.send(JourneyMessage::ShowChapter(1));
    tab.reload();
    assert_eq!((map(&tab).chapter().number, tab.history_length()), (1, 1));
    tab.send(JourneyMessage::OpenLevel(3));
    tab.send(JourneyMessage::ShowMap);
    assert_eq!(tab.location.fragment, "screen=map&chapter=1");
    tab.follow("screen=map&chapter=40");
    assert_eq!(map(&tab).chapter().number, Chapter::PLACES);
}

#[test]
fn every_place_and_thing_has_a_picture() {
    let folder = format!("{}/../../images/journey", env!("CARGO_MANIFEST_DIR"));
    for place in ["workshop", "lake", "warehouse", "dungeon", "tower", "wood"] {
        for thing in (1..=Chapter::THINGS).map(|number| format!("-{number}")).chain([String::new()]) {
            assert!(std::fs::exists(format!("{folder}/{place}{thing}.svg")).unwrap(), "{place}{thing}");
        }
    }
}
