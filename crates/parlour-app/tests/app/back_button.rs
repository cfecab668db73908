//! The browser's Back closes inner screens one by one, and then leaves the page.

use parlour_app::connect_four::solo::SoloMessage;
use parlour_app::connect_four::training::{Choice, TrainingMessage};
use parlour_app::connect_four::{self, ConnectFourPage};
use parlour_app::hi_q::{self, HiQPage};
use parlour_app::match_three::MatchThreePage;
use parlour_app::match_three::journey::JourneyMessage;
use parlour_app::shell::ShellMessage;
use parlour_app::{Page, match_three};
use parlour_records::GameId;

use crate::browser::Browser;
use crate::tab::{Tab, TestPage};

/// The first word of the screen's name after each press of Back, until the page is left.
fn screens_going_back<P: TestPage>(tab: &mut Tab<P>) -> Vec<String> {
    let press = || {
        tab.back();
        (!tab.has_left).then(|| tab.page().screen().split(' ').next().unwrap().to_owned())
    };
    std::iter::from_fn(press).take(9).collect()
}

fn in_first_level() -> Tab<MatchThreePage> {
    let mut tab = Browser::new().open("");
    for message in [JourneyMessage::ShowMap, JourneyMessage::OpenLevel(1), JourneyMessage::Play] {
        tab.send(message);
    }
    tab
}

#[test]
fn a_level_gives_way_to_the_map_and_the_map_to_the_title() {
    assert_eq!(screens_going_back(&mut in_first_level()), ["map", "title"]);
}

#[test]
fn a_reload_changes_nothing() {
    let mut tab = in_first_level();
    tab.reload();
    assert_eq!(screens_going_back(&mut tab), ["map", "title"]);
}

#[test]
fn screens_that_were_closed_by_their_buttons_cost_no_press() {
    let mut tab = in_first_level();
    tab.send(JourneyMessage::ShowMap);
    assert_eq!(screens_going_back(&mut tab), ["title"]);

    let mut tab = in_first_level();
    tab.send(match_three::Message::NewGame);
    assert_eq!(screens_going_back(&mut tab), [""; 0]);
}

#[test]
fn what_a_link_opened_is_left_at_once() {
    assert_eq!(screens_going_back(&mut Browser::new().open::<MatchThreePage>("level=1")), [""; 0]);

    let mut tab = Browser::new().open::<MatchThreePage>("");
    tab.send(ShellMessage::OpenToday(GameId::MatchThree));
    assert_eq!(screens_going_back(&mut tab), ["title"]);
}

#[test]
fn forward_leaves_the_screen_alone() {
    let mut tab = in_first_level();
    tab.back();
    tab.forward();
    assert!(tab.page().screen().starts_with("map"));
    assert_eq!(screens_going_back(&mut tab), ["title"]);
}

#[test]
fn a_puzzle_gives_way_to_its_menu_and_takes_its_address_along() {
    let mut tab = Browser::new().open::<ConnectFourPage>("");
    tab.send(connect_four::Message::ShowTraining);
    tab.send(TrainingMessage::Open(Choice::RatedPuzzle));
    assert!(tab.page().keymap().is_some());
    tab.back();
    assert!(matches!(&tab.page().screen, connect_four::Screen::Training(menu) if menu.drill.is_none()));
    tab.back();
    assert!(matches!(tab.page().screen, connect_four::Screen::Entry(_)));
    assert_eq!((tab.location.fragment.as_str(), tab.has_left), ("", false));
}

#[test]
fn the_boards_and_the_editor_close_and_a_link_from_them_is_a_step_of_its_own() {
    let mut tab = Browser::new().open::<HiQPage>("");
    let game = tab.page().screen();
    tab.send(hi_q::Message::ShowPicker);
    tab.send(hi_q::Message::OpenEditor);
    tab.back();
    assert_eq!((tab.page().screen(), tab.has_left), (game, false));

    tab.send(hi_q::Message::ShowPicker);
    tab.send(ShellMessage::OpenToday(GameId::HiQ));
    assert!(tab.location.fragment.starts_with("daily="));
    tab.back();
    assert_eq!((tab.location.fragment.as_str(), tab.page().play().game().pegs().count()), ("", 32));
    tab.back();
    assert!(tab.has_left);
}

#[test]
fn a_dialog_closes_before_the_screen_under_it() {
    let mut tab = in_first_level();
    tab.send(ShellMessage::ShowSettings);
    assert_eq!(screens_going_back(&mut tab), ["level", "map", "title"]);

    let mut tab = Browser::new().open::<ConnectFourPage>("");
    tab.send(connect_four::Message::ShowSoloMenu);
    tab.send(SoloMessage::ShowTopTen(true));
    assert_eq!(screens_going_back(&mut tab), ["solo", "entry"]);
}

#[test]
fn a_timed_puzzle_gives_way_to_its_menu_too() {
    let mut tab = Browser::new().open::<ConnectFourPage>("");
    tab.send(connect_four::Message::ShowTraining);
    tab.send(TrainingMessage::StartPuzzle(2));
    assert_eq!(screens_going_back(&mut tab), ["training", "entry"]);
}

#[test]
fn going_two_entries_back_closes_two_screens() {
    let mut tab = in_first_level();
    tab.back_by(2);
    assert!(tab.page().screen().starts_with("title"));
}
