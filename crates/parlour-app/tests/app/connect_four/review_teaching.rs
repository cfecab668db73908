//! The review's question, its reasons and the best line.

use parlour_app::connect_four::ending::EndingMessage;
use parlour_app::connect_four::play::PlayMessage;
use parlour_app::connect_four::review::Card;
use parlour_app::connect_four::review::{Activity, ReviewMessage};
use parlour_app::input::Key;
use parlour_core::Game;
use parlour_core::connect_four::Colour;

use super::review::{review_of_loss, two_player_review};
use super::steps::*;
use crate::tab::Worker;

fn caption(tab: &GameTab) -> String {
    Card::of(review(tab)).words.to_string()
}

/// The review's words once it has explained the last of `moves`.
fn explained(moves: &str) -> GameTab {
    let mut tab = open(&format!("moves={moves}"));
    tab.send(ReviewMessage::Explain);
    settle(&mut tab);
    tab
}

#[test]
fn it_opens_on_the_mistake_and_gives_nothing_away() {
    let tab = two_player_review("3344556");
    assert_eq!(Card::of(review(&tab)).heading.to_string(), "Move 4 lost the game");
    assert_eq!(caption(&tab), "Bob played D here. Can you find a better move?");
    assert_eq!(token_count(&tab), 3);
    assert!(cells(&tab).iter().all(|cell| cell.verdict.is_none() && cell.threats.is_empty() && !cell.is_lit));
}

#[test]
fn a_wrong_guess_is_turned_down_and_a_right_one_leads_to_the_refutation() {
    let mut tab = two_player_review("3344556");
    drop_tokens(&mut tab, "4");
    assert_eq!(caption(&tab), "Column D is the move that was played. Try another.");
    drop_tokens(&mut tab, "7");
    assert_eq!((caption(&tab).as_str(), token_count(&tab)), ("Column G loses. Try another.", 3));
    let right = |digit: &char| {
        let mut tab = two_player_review("3344556");
        tab.key(Key::Character(*digit));
        caption(&tab).starts_with("That’s it!")
    };
    drop_tokens(&mut tab, &['2', '5'].into_iter().find(right).unwrap().to_string());
    assert!(caption(&tab).contains("Bob played D, which loses in 2. Red has a double threat at B1 and F1"));
    assert_eq!((lit_cells(&tab).as_str(), token_count(&tab)), ("B1 C1 D1 E1 F1", 5));

    tab.send(ReviewMessage::PlayOn);
    settle(&mut tab);
    assert!(review(&tab).variation.line.round.game().outcome().is_some());
    tab.send(ReviewMessage::BackToGame);
    assert_eq!((token_count(&tab), review(&tab).variation.has_strayed()), (3, false));
}

#[test]
fn a_missed_win_is_shown_where_it_was() {
    let tab = explained("4455661");
    assert!(
        caption(&tab).ends_with(
            "Column C was the way, and the board shows where it leads. Red can make four at C1 and G1."
        ),
        "{}",
        caption(&tab)
    );
    assert_eq!((lit_cells(&tab).as_str(), token_count(&tab)), ("C1 D1 E1 F1 G1", 6));
}

#[test]
fn a_deep_cause_is_announced_and_played_up_to() {
    let mut tab = review_of_loss(Colour::Red);
    tab.send(ReviewMessage::Explain);
    settle(&mut tab);
    let moves = token_count(&tab);
    assert!(
        caption(&tab).contains(&format!("Here is what is coming, {moves} moves on")),
        "{}",
        caption(&tab)
    );
    assert!(cells(&tab).iter().any(|cell| cell.is_lit && !cell.threats.is_empty()));
}

#[test]
fn a_line_without_a_reason_claims_nothing() {
    let mut tab = open("moves=3");
    tab.send(ReviewMessage::BestLine);
    settle(&mut tab);
    assert_eq!((caption(&tab).as_str(), token_count(&tab)), ("This is how it goes with best play.", 42));
}

#[test]
fn the_best_line_plays_to_the_end_and_leaves_the_game_alone() {
    let mut tab = open("moves=3344");
    tab.send(ReviewMessage::BestLine);
    assert_eq!((token_count(&tab), review(&tab).variation.line.moves().len()), (4, 7));
    tab.key(Key::Character('7'));
    settle(&mut tab);
    assert_eq!((token_count(&tab), tab.location.fragment.as_str()), (7, "moves=3344&show=best&after=4&at=7"));
    tab.key(Key::Undo);
    assert!(review(&tab).demonstration().is_some());
    tab.send(ReviewMessage::BackToGame);
    assert_eq!(token_count(&tab), 4);
}

#[test]
fn each_side_has_its_share_of_the_moves_that_had_a_result_to_keep() {
    let shares = |moves: &str| {
        let tab = open(&format!("moves={moves}"));
        [Colour::Red, Colour::Black].map(|colour| review(&tab).variation.game.share_kept(colour))
    };
    assert_eq!(shares("444"), [Some(100), None]);
    assert_eq!(shares("441"), [Some(50), None]);
}

#[test]
fn threats_are_named_by_their_row_or_as_dead() {
    assert!(cell_name(&open("moves=414141"), "D4").ends_with("red threat on an even row"));
    assert!(cell_name(&open("moves=445566"), "C1").ends_with("red threat on an odd row"));
    assert_eq!(cell_name(&open("moves=445566"), "C2"), "C2, empty, dead black threat");
}

#[test]
fn a_winner_is_not_asked_about_the_computers_mistakes() {
    let mut tab = open("");
    play_computer(&mut tab, 1, Colour::Red);
    follow_hints(&mut tab);
    open_review(&mut tab);
    assert!(matches!(review(&tab).activity, Activity::Exploring));
}

#[test]
fn without_the_engine_the_review_still_steps_and_says_what_it_cannot_do() {
    let mut tab = open("");
    tab.set_worker(Worker::Crashes);
    enter_players(&mut tab);
    drop_tokens(&mut tab, "3344556");
    open_review(&mut tab);
    tab.key(Key::Undo);
    tab.send(ReviewMessage::BestLine);
    assert_eq!((caption(&tab).as_str(), token_count(&tab)), ("The best line cannot be worked out here.", 6));
}

#[test]
fn the_card_offers_only_what_can_be_done_and_no_second_way_to_the_same_line() {
    let labels = |tab: &GameTab| -> Vec<String> {
        Card::of(review(tab)).offers.iter().map(|offer| offer.label.to_string()).collect()
    };
    assert_eq!(labels(&open("moves=3344")), ["Show why", "Best line", "Try again from here"]);
    let mut tab = explained("3344");
    assert_eq!(labels(&tab), ["Play it out", "Try again from here", "Back to the game"]);
    tab.send(ReviewMessage::PlayOn);
    settle(&mut tab);
    assert_eq!(labels(&tab), ["Back to the game"]);
}

#[test]
fn moves_that_came_with_a_link_are_not_called_the_players() {
    let mut tab = open("moves=334455");
    tab.send(ReviewMessage::TryAgain);
    drop_tokens(&mut tab, "6");
    tab.send(PlayMessage::Dismiss);
    tab.send(EndingMessage::Review);
    tab.send(ReviewMessage::GoToGame(3));
    assert!(caption(&tab).starts_with("Move 3: Red played D"), "{}", caption(&tab));
}
