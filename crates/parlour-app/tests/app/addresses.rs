//! Every screen has an address, on which Back, Forward and a reload agree.

use parlour_app::connect_four::entry::{EntryMessage, Field};
use parlour_app::connect_four::review::ReviewMessage;
use parlour_app::connect_four::solo::SoloMessage;
use parlour_app::connect_four::training::{Choice, TrainingMessage};
use parlour_app::connect_four::{self, ConnectFourPage};
use parlour_app::hi_q::{self, HiQPage};
use parlour_app::home::{self, Home};
use parlour_app::input::Key;
use parlour_app::match_three::MatchThreePage;
use parlour_app::match_three::journey::JourneyMessage;
use parlour_app::shell::ShellMessage;
use parlour_app::{Message, Page};
use parlour_records::GameId;

use crate::browser::{Browser, SECOND};
use crate::connect_four::steps::{
    drop_tokens, enter_player, enter_players, entry, open, open_review, review, settle,
};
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
fn a_dialog_that_was_closed_by_its_button_costs_no_press() {
    let mut tab = in_first_level();
    for message in [
        ShellMessage::ShowHelp,
        ShellMessage::CloseDialog,
        ShellMessage::ShowGames,
        ShellMessage::CloseDialog,
    ] {
        tab.send(message);
    }
    assert_eq!(screens_going_back(&mut tab), ["map", "title"]);
}

#[test]
fn what_a_link_opened_is_left_at_once() {
    assert_eq!(screens_going_back(&mut Browser::new().open::<MatchThreePage>("level=1")), [""; 0]);

    let mut tab = Browser::new().open::<MatchThreePage>("");
    tab.send(ShellMessage::OpenToday(GameId::MatchThree));
    assert_eq!(screens_going_back(&mut tab), ["title"]);
}

#[test]
fn forward_reopens_what_back_closed() {
    let mut tab = in_first_level();
    tab.back();
    tab.forward();
    assert!(tab.page().screen().starts_with("level "));
    assert_eq!(screens_going_back(&mut tab), ["map", "title"]);
}

#[test]
fn a_puzzle_gives_way_to_its_menu_and_takes_its_address_along() {
    let mut tab = Browser::new().open::<ConnectFourPage>("");
    tab.send(connect_four::Message::ShowTraining);
    tab.send(TrainingMessage::Open(Choice::RatedPuzzle));
    assert!(tab.page().keymap().is_some());
    tab.back();
    assert!(matches!(&tab.page().screen, connect_four::Screen::Training(menu) if menu.exercise.is_none()));
    tab.back();
    assert!(matches!(tab.page().screen, connect_four::Screen::Entry(_)));
    assert_eq!((tab.location.fragment.as_str(), tab.has_left), ("", false));
}

#[test]
fn the_boards_and_the_editor_close_and_a_link_from_them_is_a_step_of_its_own() {
    let mut tab = Browser::new().open::<HiQPage>("");
    tab.send(hi_q::Message::ShowPicker(hi_q::Section::Boards));
    tab.send(hi_q::Message::OpenEditor);
    tab.back();
    assert!(tab.page().setups().shown().is_none() && tab.page().shown_dialog().is_none() && !tab.has_left);

    tab.send(hi_q::Message::ShowPicker(hi_q::Section::Boards));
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

/// Sends each message, which must lead to a screen of its own, and then goes all the way back and forward again.
/// With `reloads`, every entry is loaded afresh too, as it is when the browser keeps no pages.
fn check_walk<P: TestPage>(steps: &[(Message, &str)]) {
    let name = |tab: &Tab<P>| {
        tab.location.fragment.split("continue=").next().unwrap().trim_end_matches('&').to_owned()
    };
    for reloads in [false, true] {
        let mut tab = Browser::new().open::<P>("");
        let mut visited = vec![String::new()];
        for (message, address) in steps {
            tab.send(message.clone());
            assert_eq!(name(&tab), *address);
            visited.push(tab.location.fragment.clone());
        }
        let backwards = (0..steps.len()).rev().map(|index| (index, Tab::back as fn(&mut Tab<P>)));
        for (index, press) in
            backwards.chain((1..=steps.len()).map(|index| (index, Tab::forward as fn(&mut Tab<P>))))
        {
            press(&mut tab);
            if reloads {
                tab.reload();
            }
            assert_eq!((&tab.location.fragment, tab.history_length()), (&visited[index], visited.len()));
        }
    }
}

#[test]
fn back_forward_and_a_reload_agree_on_every_menu() {
    check_walk::<ConnectFourPage>(&[
        (connect_four::Message::ShowSoloMenu.into(), "screen=opponents"),
        (SoloMessage::Start.into(), ""),
        (connect_four::Message::ShowFriends.into(), "screen=friends"),
        (connect_four::Message::ShowTraining.into(), "practice=menu"),
        (TrainingMessage::Open(Choice::lesson("block")).into(), "lesson=block"),
        (TrainingMessage::Open(Choice::RatedPuzzle).into(), "practice=puzzles"),
        (ShellMessage::ShowSettings.into(), "practice=puzzles&dialog=settings"),
    ]);
    check_walk::<MatchThreePage>(&[
        (JourneyMessage::ShowMap.into(), "screen=map"),
        (JourneyMessage::OpenLevel(1).into(), "level=1&screen=card"),
        (ShellMessage::ShowGames.into(), "level=1&screen=card&games&of=match-3"),
    ]);
    check_walk::<HiQPage>(&[
        (
            hi_q::Message::ChooseHole(hi_q::ClassicBoard::Triangle).into(),
            "screen=hole&board=triangle&empty=a1",
        ),
        (hi_q::Message::PlaySetup.into(), ""),
        (hi_q::Message::OpenEditor.into(), "screen=editor"),
        (hi_q::Message::ShowTemplates.into(), "screen=editor"),
    ]);
    check_walk::<Home>(&[(home::Message::OpenCalendar.into(), "dialog=calendar.2026-03-04")]);
}

#[test]
fn opening_a_link_adds_no_entry() {
    for link in [
        "lesson=block",
        "drill=odd&side=defence&seed=5",
        "practice=puzzles",
        "moves=4453",
        "puzzle=1&in=2",
        "games",
        "nonsense",
    ] {
        let mut tab = open(link);
        tab.wait(5 * SECOND);
        assert_eq!(tab.history_length(), 1, "{link}");
    }
}

#[test]
fn a_reload_of_the_plain_address_opens_the_game_that_has_been_begun_since() {
    let mut idle = open("");
    let mut other = idle.browser.open::<ConnectFourPage>("");
    enter_players(&mut other);
    idle.reload();
    assert_eq!(idle.location.fragment, other.location.fragment);
}

#[test]
fn back_from_player_twos_form_shows_player_ones_as_it_was_typed() {
    let mut tab = open("");
    enter_player(&mut tab, "Alice", "1990-01-01");
    tab.send(EntryMessage::Typed(Field::Name, "Bo".to_owned()));
    tab.back();
    assert_eq!((entry(&tab).form().name.as_str(), tab.has_left), ("Alice", false));
    tab.forward();
    assert_eq!(entry(&tab).form().name, "Bo");

    // Birthdays are never stored, so after a reload the first form has to be filled in again.
    tab.reload();
    enter_player(&mut tab, "Bob", "1991-01-01");
    assert_eq!(entry(&tab).form().name, "");
    enter_player(&mut tab, "Alice", "1990-01-01");
    assert_eq!(entry(&tab).form().name, "Bob");
}

/// The game under review, the line on the board, how much of it shows, and the card's words.
fn review_place(tab: &Tab<ConnectFourPage>) -> (String, String, usize, String) {
    let (variation, card) = (&review(tab).variation, connect_four::review::Card::of(review(tab)));
    let words = format!("{} {}", card.heading, card.words);
    (variation.game.round.to_text(), variation.line.round.to_text(), variation.line.round.place(), words)
}

fn check_reload_keeps_the_place(tab: &mut Tab<ConnectFourPage>) {
    tab.wait(30 * SECOND);
    let before = review_place(tab);
    tab.reload();
    settle(tab);
    assert_eq!(review_place(tab), before, "{}", tab.location.fragment);
}

#[test]
fn a_side_line_adds_to_the_address_and_never_replaces_the_game() {
    let mut tab = open("moves=4544545455212212");
    tab.send(ReviewMessage::GoTo(4));
    tab.key(Key::Character('7'));
    assert_eq!(tab.location.fragment, "moves=4544545455212212&line=45447");
    check_reload_keeps_the_place(&mut tab);
    for message in [ReviewMessage::BestLine, ReviewMessage::GoTo(7), ReviewMessage::BackToGame] {
        tab.send(message);
        check_reload_keeps_the_place(&mut tab);
    }
    assert_eq!((tab.location.fragment.as_str(), tab.history_length()), ("moves=4544545455212212&at=4", 1));
}

#[test]
fn a_reload_keeps_the_reviews_question_and_its_reason() {
    let mut tab = open("");
    enter_players(&mut tab);
    drop_tokens(&mut tab, "3344556");
    open_review(&mut tab);
    settle(&mut tab);
    assert!(review(&tab).activity.is_secret());
    check_reload_keeps_the_place(&mut tab);
    tab.send(ReviewMessage::Explain);
    settle(&mut tab);
    check_reload_keeps_the_place(&mut tab);

    tab.send(ReviewMessage::TryAgain);
    settle(&mut tab);
    tab.back();
    assert_eq!(review_place(&tab).0, "moves=3344556", "trying again keeps the game under review");
}

#[test]
fn a_place_that_makes_no_sense_still_opens_the_game() {
    for place in [
        "at=99",
        "at=x",
        "line=9",
        "line=1111111",
        "show=reason&after=50",
        "show=best&after=18446744073709551615",
        "show=x",
        "show=slip",
        "show=decision",
        "show=guess&column=9",
    ] {
        let tab = open(&format!("moves=4453&{place}"));
        assert_eq!((review_place(&tab).0.as_str(), tab.notices().as_str()), ("moves=4453", ""), "{place}");
    }
}

#[test]
fn a_reload_keeps_the_deal_that_the_map_chose() {
    let mut tab = in_first_level();
    crate::match_three::journey::carry_on(&mut tab);
    crate::match_three::journey::win(&mut tab);
    let deals = (0..8).map(|_| {
        tab.send(JourneyMessage::ShowMap);
        tab.send(JourneyMessage::OpenLevel(1));
        let deal = tab.page().links();
        tab.reload();
        assert_eq!(tab.page().links(), deal);
        deal[0].fragment.clone()
    });
    assert!(deals.collect::<std::collections::BTreeSet<_>>().len() > 1);
}
