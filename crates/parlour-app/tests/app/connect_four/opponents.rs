//! The record against each level, and the suggestion of the next.

use parlour_app::connect_four::ending::EndingMessage;
use parlour_app::connect_four::review::ReviewMessage;
use parlour_app::connect_four::solo::SoloMenu;
use parlour_app::connect_four::{Message, Screen};
use parlour_core::connect_four::Colour;
use parlour_records::{ComputerGame, ComputerResult};

use super::steps::*;

fn menu(tab: &mut GameTab) -> &SoloMenu {
    tab.send(Message::ShowSoloMenu);
    let Screen::Solo(menu) = &tab.page().screen else { panic!("the opponents do not show") };
    menu
}

fn store_wins_against_beginner(tab: &GameTab, count: u64) {
    let mut store = tab.browser.store();
    for when in 0..count {
        store.add_progress(ComputerGame {
            id: format!("{:x}-game-{when}", when % 16),
            level: 1,
            result: ComputerResult::Won,
            when,
        });
    }
}

#[test]
fn a_game_counts_once_and_a_second_try_from_its_review_does_not() {
    let mut tab = open("");
    play_computer(&mut tab, 5, Colour::Red);
    lose(&mut tab);
    tab.reload();
    tab.send(EndingMessage::Review);
    tab.send(ReviewMessage::TryAgain);
    lose(&mut tab);
    let records = Vec::from_iter(menu(&mut tab).records.iter().map(|record| record.words().to_string()));
    assert_eq!(records[3..], ["Not played yet", "0 won · 0 drawn · 1 lost"]);
}

#[test]
fn clearing_scores_keeps_the_records() {
    let mut tab = open("");
    store_wins_against_beginner(&tab, 2);
    tab.browser.store().clear_scores();
    assert_eq!(menu(&mut tab).records[0].wins, 2);
}

#[test]
fn two_tabs_games_both_count() {
    let mut tab = open("");
    let mut other: GameTab = tab.browser.open("");
    for tab in [&mut tab, &mut other] {
        play_computer(tab, 5, Colour::Black);
    }
    for tab in [&mut tab, &mut other] {
        lose(tab);
    }
    assert_eq!(menu(&mut tab).records[4].losses, 2);
}

#[test]
fn a_win_with_help_counts_but_does_not_suggest_the_next_level() {
    let mut tab = open("");
    store_wins_against_beginner(&tab, 2);
    play_computer(&mut tab, 1, Colour::Red);
    follow_hints(&mut tab);
    let menu = menu(&mut tab);
    assert_eq!((menu.records[0].wins, menu.suggested_level()), (3, None));
}

#[test]
fn three_wins_suggest_the_next_level_on_the_menu_and_the_result() {
    let mut tab = open("");
    store_wins_against_beginner(&tab, 3);
    assert_eq!(menu(&mut tab).suggested_level(), Some(2));
    play_computer(&mut tab, 1, Colour::Red);
    follow_hints(&mut tab);
    tab.send(EndingMessage::NextOpponent);
    assert_eq!(play(&tab).table.level(), Some(2));
}

#[test]
fn a_loss_lowers_no_count_however_many_games_came_before() {
    let mut tab = open("");
    store_wins_against_beginner(&tab, 1300);
    let loss = ComputerGame { id: "latest".to_owned(), level: 1, result: ComputerResult::Lost, when: 9999 };
    tab.browser.store().add_progress(loss);
    assert_eq!(menu(&mut tab).records[0].words().to_string(), "1,300 won · 0 drawn · 1 lost");
}
