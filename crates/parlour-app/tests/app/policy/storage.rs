//! Storage that is blocked, full or damaged.

use parlour_app::shell::{Setting, ShellMessage};
use parlour_records::Theme;

use super::*;

for_every_game!(
    a_game_is_played_to_its_end_without_storage_and_says_so,
    without_storage_settings_and_the_way_back_last_for_the_visit,
    a_page_opens_with_any_one_value_damaged_and_sets_it_aside,
    a_later_versions_list_is_neither_used_nor_overwritten,
    a_damaged_list_is_never_lost_to_a_new_entry,
    storage_that_fills_in_mid_game_is_noticed_and_a_damaged_value_stays_in_place,
);

type Spoil = fn(&str) -> String;

/// Ways to spoil a stored value, and whether the first of a list's two entries can still be read.
const DAMAGE: [(Spoil, bool); 2] =
    [(|text| text[..text.len() - 40].to_owned(), true), (|_| "[7,\"seven\"]".to_owned(), false)];

fn is_set_aside(browser: &Browser, text: &str) -> bool {
    let is_copy = |key: &str| key.starts_with("parlour.set-aside.");
    browser.contents().iter().any(|(key, copy)| is_copy(key) && copy == text)
}

/// The key and text of a top 10 with two entries.
fn stored_list<P: TestGame>() -> (String, String) {
    let browser = Browser::new();
    browser.open::<Home>("");
    for _ in 0..2 {
        P::abandon(&mut finished::<P>(&browser));
    }
    browser.contents().into_iter().find(|(key, _)| key.contains("top-10")).unwrap()
}

fn a_game_is_played_to_its_end_without_storage_and_says_so<P: TestGame>() {
    let browser = Browser::new();
    browser.refuse_writes(true);
    assert!(browser.open::<P>("").notices().contains("scores will not be kept"));
    assert_eq!(listed_names(&finished::<P>(&browser)).len(), 1);
}

fn without_storage_settings_and_the_way_back_last_for_the_visit<P: TestGame>() {
    let browser = Browser::new();
    browser.refuse_writes(true);
    let mut tab = underway::<P>(&browser);
    let left = position(&tab);
    P::abandon(&mut tab);
    in_settings(&mut tab, SettingsMessage::Change(Setting::Theme(Theme::Dark)));
    tab.back_to_last_game();
    assert_eq!((position(&tab), tab.app.context().settings().theme), (left, Theme::Dark));
}

fn a_page_opens_with_any_one_value_damaged_and_sets_it_aside<P: TestGame>() {
    let browser = Browser::new();
    P::abandon(&mut underway::<P>(&browser));
    let mut tab = underway::<P>(&browser);
    in_settings(&mut tab, SettingsMessage::Change(Setting::Theme(Theme::Dark)));
    tab.follow(P::LINK);
    P::carry_on(&mut tab);
    P::make_move(&mut tab);
    tab.hide();
    let mut sound = browser.contents();
    sound
        .retain(|key, _| ["parlour.game.", "recent-games", "settings"].iter().any(|read| key.contains(read)));
    assert_eq!(sound.len(), 5);
    for (key, (spoil, _)) in sound.keys().flat_map(|key| DAMAGE.map(|damage| (key, damage))) {
        browser.restore(&sound);
        browser.put(key, &spoil(&sound[key]));
        let mut tab = browser.open::<P>("");
        tab.send(ShellMessage::ShowGames);
        assert!(tab.notices().contains("set aside") && is_set_aside(&browser, &spoil(&sound[key])), "{key}");
        let contents = browser.contents();
        let is_intact = |(other, text): (&String, &String)| {
            other == key || other.contains("recent") || contents[other] == *text
        };
        assert!(sound.iter().all(is_intact), "{key}");
    }
}

fn a_damaged_list_is_never_lost_to_a_new_entry<P: TestGame>() {
    let (key, text) = stored_list::<P>();
    for (spoil, salvages) in DAMAGE {
        let browser = Browser::new();
        browser.put(&key, &spoil(&text));
        assert_eq!(listed_names(&finished::<P>(&browser)).len(), if salvages { 2 } else { 1 });
        assert!(is_set_aside(&browser, &spoil(&text)));
    }
}

fn storage_that_fills_in_mid_game_is_noticed_and_a_damaged_value_stays_in_place<P: TestGame>() {
    let (key, _) = stored_list::<P>();
    let mut tab = underway::<P>(&Browser::new());
    tab.browser.put(&key, "not a list");
    tab.browser.refuse_writes(true);
    P::finish(&mut tab);
    assert!(tab.notices().contains("scores will not be kept"));
    assert_eq!((listed_names(&tab).len(), tab.browser.contents()[&key].as_str()), (1, "not a list"));
}

#[test]
fn the_settings_can_remove_what_was_set_aside() {
    let browser = Browser::new();
    browser.put("parlour.set-aside.settings.00000000", "{");
    let mut tab = browser.open::<Home>("");
    tab.send(ShellMessage::ShowSettings);
    assert_eq!(settings(&tab).set_aside_count, 1);
    in_settings(&mut tab, SettingsMessage::RemoveSetAside);
    assert_eq!((settings(&tab).set_aside_count, browser.contents().len()), (0, 0));
}

fn a_later_versions_list_is_neither_used_nor_overwritten<P: TestGame>() {
    let (browser, (key, text)) = (Browser::new(), stored_list::<P>());
    let later = text.replace("\"version\":2", "\"version\":3");
    browser.put(&key, &later);
    let tab = finished::<P>(&browser);
    assert_eq!((listed_names(&tab).len(), &browser.contents()[&key]), (1, &later));
    assert!(tab.notices().starts_with("A newer Parlour has stored some of your data."));
}
