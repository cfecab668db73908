//! The solver's question, its reasons and the best line.

use parlour_app::connect_four::ending::EndingMessage;
use parlour_app::connect_four::play::PlayMessage;
use parlour_app::connect_four::review::Card;
use parlour_app::connect_four::review::ReviewMessage;
use parlour_app::input::Key;
use parlour_core::Game;
use parlour_core::connect_four::Colour;

use super::review::review_of_loss;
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
fn the_solvers_question_answers_a_wrong_guess_on_the_board_and_explains_after_a_right_one() {
    let mut tab = open("moves=1");
    tab.send(ReviewMessage::FindBetterMove);
    assert_eq!(
        (caption(&tab).as_str(), token_count(&tab)),
        ("Red played A here. Can you find a better move?", 0)
    );
    drop_tokens(&mut tab, "3");
    assert!(caption(&tab).starts_with("Column C only draws, and there is a win."), "{}", caption(&tab));
    assert!(
        cell_name(&tab, "C1").starts_with("C1, red") && cells(&tab).iter().all(|cell| cell.verdict.is_none())
    );
    drop_tokens(&mut tab, "14");
    assert!(caption(&tab).starts_with("That’s it! Column D would have won in 21."), "{}", caption(&tab));

    tab.send(ReviewMessage::PlayOn);
    settle(&mut tab);
    assert!(review(&tab).variation.line.round.game().outcome().is_some());
    tab.send(ReviewMessage::BackToGame);
    assert_eq!((token_count(&tab), review(&tab).variation.has_strayed()), (0, false));
}

#[test]
fn a_move_that_missed_a_win_is_played_before_the_better_one() {
    let mut tab = explained("4455661");
    assert!(caption(&tab).ends_with("Column C would have won at once."), "{}", caption(&tab));
    assert!(cell_name(&tab, "A1").starts_with("A1, red"));
    tab.send(ReviewMessage::BestLine);
    assert_eq!(caption(&tab), "Red can make four at C1 and G1.");
    assert_eq!((lit_cells(&tab).as_str(), token_count(&tab)), ("C1 D1 E1 F1 G1", 6));
}

#[test]
fn the_heading_counts_down_as_the_best_line_plays() {
    let mut tab = open("moves=3344");
    tab.send(ReviewMessage::BestLine);
    tab.set_worker(Worker::Waits);
    for (moves, heading) in [(4, "Red wins in 2"), (5, "Red wins in 1"), (7, "Red has won")] {
        tab.send(ReviewMessage::GoTo(moves));
        assert_eq!(Card::of(review(&tab)).heading.to_string(), heading);
    }
}

#[test]
fn a_deep_cause_is_announced_and_played_up_to() {
    let mut tab = review_of_loss(Colour::Red);
    tab.send(ReviewMessage::Deeper);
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
    assert_eq!(Card::of(review(&tab)).words.to_string(), "This is how it goes with best play.");
    tab.key(Key::Undo);
    assert!(review(&tab).engine_line().is_some());
    tab.send(ReviewMessage::BackToGame);
    assert_eq!(token_count(&tab), 4);
}

#[test]
fn threats_are_named_by_their_row_or_as_dead() {
    assert!(cell_name(&open("moves=414141"), "D4").ends_with("red threat on an even row"));
    assert!(cell_name(&open("moves=445566"), "C1").ends_with("red threat on an odd row"));
    assert_eq!(cell_name(&open("moves=445566"), "C2"), "C2, empty, dead black threat");
}

#[test]
fn without_the_engine_the_review_still_steps_and_says_what_it_cannot_do() {
    let mut tab = open("");
    tab.set_worker(Worker::Crashes);
    enter_players(&mut tab);
    drop_tokens(&mut tab, "3344556");
    open_review(&mut tab);
    tab.send(ReviewMessage::GoTo(6));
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
    assert_eq!(labels(&tab), ["Play it out", "Better move", "Try again from here", "Back to the game"]);
    tab.send(ReviewMessage::PlayOn);
    settle(&mut tab);
    assert_eq!(labels(&tab), ["Better move", "Try again from here", "Back to the game"]);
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
