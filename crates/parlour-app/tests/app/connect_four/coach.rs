//! The review's coach, which begins with what the player could have seen.

use parlour_app::connect_four::review::{Activity, Card, ReviewMessage, SceneKind};
use parlour_app::input::Key;
use parlour_core::connect_four::Colour;

use super::review::two_player_review;
use super::steps::*;
use crate::tab::Worker;

const LOSSES: &str = include_str!("../../../../parlour-core/tests/core/fixtures/connect-four-losses.tsv");

fn card(tab: &GameTab) -> (String, String) {
    let card = Card::of(review(tab));
    (card.heading.to_string(), card.words.to_string())
}

fn labels(tab: &GameTab) -> Vec<String> {
    Card::of(review(tab)).offers.iter().map(|offer| offer.label.to_string()).collect()
}

fn press(tab: &mut GameTab, label: &str) {
    let offer = Card::of(review(tab)).offers.into_iter().find(|offer| offer.label.to_string() == label);
    tab.send(offer.unwrap_or_else(|| panic!("{label} is not among {:?}", labels(tab))).message);
    settle(tab);
}

fn reviewed(moves: &str) -> GameTab {
    let mut tab = two_player_review(moves);
    settle(&mut tab);
    tab
}

fn on_board(tab: &GameTab) -> String {
    review(tab).variation.line.round.to_link()
}

#[test]
fn it_plays_the_slip_and_what_it_allowed_and_shows_nothing_else() {
    let tab = reviewed("3344556");
    let words = "Bob played D. Red has a double threat at B1 and F1, and one token cannot block both.";
    assert_eq!(card(&tab), ("Move 4 lost the game".to_owned(), words.to_owned()));
    assert_eq!((on_board(&tab).as_str(), lit_cells(&tab).as_str()), ("moves=33445", "B1 C1 D1 E1 F1"));
    assert!(cells(&tab).iter().all(|cell| cell.verdict.is_none() && cell.threats.is_empty()));
    assert_eq!(labels(&tab), ["Find a better move", "Show me", "Deeper"]);
}

#[test]
fn a_wrong_guess_is_answered_on_the_board_and_any_right_one_is_explained() {
    let mut tab = reviewed("3344556");
    press(&mut tab, "Find a better move");
    assert_eq!(card(&tab).1, "Bob played D. Find a move that gives Red no double threat.");
    assert_eq!((token_count(&tab), lit_cells(&tab).as_str()), (3, ""));
    drop_tokens(&mut tab, "7");
    assert!(card(&tab).1.starts_with("Column G is not the move. Red has a double threat at B1 and F1"));
    assert_eq!(on_board(&tab), "moves=33475");
    for (digit, letter) in [("2", 'B'), ("5", 'E')] {
        tab.send(ReviewMessage::FindBetterMove);
        drop_tokens(&mut tab, digit);
        assert_eq!(
            card(&tab).1,
            format!("That’s it! Column {letter} stops the double threat before it starts.")
        );
    }
    press(&mut tab, "Practise this");
    assert!(!exercise(&tab).is_solved());
}

#[test]
fn a_missed_block_comes_before_the_opening_which_is_one_press_away() {
    let mut tab = open("moves=445632343345");
    press(&mut tab, "Find a better move");
    assert_eq!(card(&tab).0, "Move 11 was a slip", "the game was lost before it");
    press(&mut tab, "Show me");
    assert_eq!((on_board(&tab).as_str(), lit_cells(&tab).split(' ').count()), ("moves=44563234334", 4));
    press(&mut tab, "Show me");
    assert_eq!(card(&tab).1, "Column E blocks the four.");
    press(&mut tab, "Deeper");
    assert_eq!(card(&tab).0, "Move 3 lost the game");
    assert!(card(&tab).1.contains("loses in 19") && on_board(&tab).starts_with("moves=445"));
}

#[test]
fn a_missed_win_is_played_as_it_was_before_the_win_is_shown() {
    let mut tab = reviewed("41414171");
    assert_eq!(review(&tab).coaching().map(|shown| shown.start), Some(6));
    let mut long_game = open("moves=433444343367666642377622552555");
    press(&mut long_game, "Find a better move");
    press(&mut long_game, "Show me");
    press(&mut long_game, "Deeper");
    assert_eq!(card(&long_game).0, "Move 23 lost the game");
    assert!(on_board(&long_game).starts_with("moves=43344434336766664237762"));
    press(&mut tab, "Show me");
    assert_eq!(card(&tab).1, "Column D makes four in a row.");
    assert_eq!(labels(&tab), ["Practise this", "Try again from here", "Deeper"]);
}

#[test]
fn every_lost_game_opens_on_its_last_slip_or_else_on_what_decided_it() {
    let mut tab = open("");
    tab.set_worker(Worker::Waits);
    for row in LOSSES.lines() {
        let (moves, slips) = row.split_once('\t').unwrap_or((row, ""));
        let last_slip = slips.split([',', ' ']).filter_map(|number| number.parse::<usize>().ok()).next_back();
        tab.follow(&format!("moves={moves}&show={}", if last_slip.is_some() { "slip" } else { "decision" }));
        settle(&mut tab);
        let (shown, (heading, words)) = (review(&tab).coaching().unwrap(), card(&tab));
        assert!(on_board(&tab).starts_with(&format!("moves={}", &moves[..=shown.start])), "{row}");
        assert!(!lit_cells(&tab).is_empty() && words.matches(". ").count() == 1, "{row}: {words}");
        if let Some(number) = last_slip {
            assert!(
                heading.starts_with(&format!("Move {number} ")) && !heading.contains("lost"),
                "{row}: {heading}"
            );
            assert!(token_count(&tab) <= shown.start + 4);
        }
    }
}

#[test]
fn without_a_slip_the_threat_is_lit_as_it_is_made_and_the_columns_then_fill() {
    let mut tab = open("");
    play_computer(&mut tab, 5, Colour::Black);
    follow_hints(&mut tab);
    open_review(&mut tab);
    let start = review(&tab).coaching().unwrap().start;
    tab.wait(1000);
    assert_eq!(token_count(&tab), start + 1);
    assert!(
        card(&tab).0.ends_with("made the winning threat") && !lit_cells(&tab).is_empty(),
        "{:?}",
        card(&tab)
    );
    settle(&mut tab);
    assert_eq!(token_count(&tab), review(&tab).variation.game.moves().len() - 2);
}

#[test]
fn a_winner_first_sees_the_move_that_won() {
    let mut tab = open("");
    play_computer(&mut tab, 1, Colour::Red);
    follow_hints(&mut tab);
    open_review(&mut tab);
    assert_eq!(review(&tab).coaching().map(|shown| shown.scene), Some(SceneKind::Decision));
    assert!(card(&tab).1.starts_with("You played"), "{:?}", card(&tab));
}

#[test]
fn the_arrows_leave_a_scene_for_the_game_and_a_reload_keeps_it() {
    let mut tab = reviewed("3344556");
    tab.send(ReviewMessage::FindBetterMove);
    drop_tokens(&mut tab, "7");
    let before = (card(&tab), on_board(&tab));
    tab.reload();
    settle(&mut tab);
    assert_eq!((card(&tab), on_board(&tab)), before);
    tab.key(Key::Redo);
    assert!(matches!(review(&tab).activity, Activity::Exploring));
    assert_eq!((on_board(&tab).as_str(), review(&tab).variation.has_strayed()), ("moves=3344", false));
}

#[test]
fn a_double_press_on_show_me_cannot_land_on_the_answers_buttons() {
    let mut tab = reviewed("3344556");
    press(&mut tab, "Find a better move");
    drop_tokens(&mut tab, "7");
    let after_guess = tab.app.screen();
    press(&mut tab, "Show me");
    assert_ne!(tab.app.screen(), after_guess);
}

#[test]
fn no_columns_result_contradicts_the_words_about_a_mistake() {
    let mut tab = reviewed("3344556");
    press(&mut tab, "Deeper");
    assert!(review(&tab).engine_line().is_some());
    assert!(cells(&tab).iter().all(|cell| cell.verdict.is_none()));
}
