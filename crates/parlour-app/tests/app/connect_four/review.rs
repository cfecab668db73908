//! The review of a game, and the analysis board.

use parlour_app::connect_four::Seat;
use parlour_app::connect_four::play::PlayMessage;
use parlour_app::connect_four::review::Card;
use parlour_app::connect_four::review::{ReviewMessage, TurningPoint};
use parlour_app::connect_four::words;
use parlour_app::input::Key;
use parlour_app::{HistoryEntry, Page};
use parlour_core::connect_four::Colour;

use super::steps::*;
use crate::browser::Browser;
use crate::tab::Worker;

fn verdicts(tab: &GameTab) -> Vec<String> {
    let mut cells = cells(tab);
    cells.sort_by_key(|state| state.cell.column());
    cells.iter().filter_map(|cell| Some(words::verdict(cell.verdict?).to_string())).collect()
}

pub fn two_player_review(moves: &str) -> GameTab {
    let mut tab = open("");
    enter_players(&mut tab);
    drop_tokens(&mut tab, moves);
    open_review(&mut tab);
    tab
}

/// The review of a loss to the perfect level, by always playing as far left as possible.
pub fn review_of_loss(first: Colour) -> GameTab {
    let mut tab = open("");
    play_computer(&mut tab, 5, first);
    lose(&mut tab);
    open_review(&mut tab);
    tab
}

#[test]
fn each_position_shows_the_exact_result_of_every_column() {
    let mut tab = two_player_review("3344556");
    tab.send(ReviewMessage::GoTo(7));
    assert_eq!(
        (Card::of(review(&tab)).heading.to_string().as_str(), review(&tab).variation.is_open()),
        ("Red has won", false)
    );
    tab.key(Key::Undo);
    assert_eq!(cell_name(&tab, "F1"), "F1, empty, wins in 1, red threat on an odd row");
    tab.send(ReviewMessage::GoTo(0));
    let expected =
        ["loses in 20", "loses in 21", "draws", "wins in 21", "draws", "loses in 21", "loses in 20"];
    assert_eq!(verdicts(&tab), expected);
    assert!(tab.spoken().ends_with("The empty board. Red wins in 21"));
}

#[test]
fn trying_again_from_the_question_gives_that_move_to_its_player() {
    let mut tab = two_player_review("3344556");
    assert_eq!(Card::of(review(&tab)).conclusion.to_string(), "The game turned on move 4.");
    tab.send(ReviewMessage::TryAgain);
    assert_eq!(dialog(&tab), "Bob's turn");
    assert_eq!((token_count(&tab), standing(&tab).as_str()), (3, "Unranked: practice"));
}

#[test]
fn a_line_of_ones_own_leads_back_to_where_it_left_the_game() {
    let mut tab = two_player_review("3344556");
    tab.send(ReviewMessage::GoTo(1));
    drop_tokens(&mut tab, "77");
    assert!(review(&tab).variation.has_strayed());
    assert_eq!(
        Vec::from_iter(tab.page().links().into_iter().map(|link| link.fragment)),
        ["moves=377", "moves=3344556"]
    );
    tab.send(ReviewMessage::BackToGame);
    assert_eq!((token_count(&tab), review(&tab).variation.has_strayed()), (1, false));
    tab.send(ReviewMessage::Close);
    assert_eq!(ending(&tab).session.round().to_link(), "moves=3344556");
}

#[test]
fn trying_again_on_the_blunder_gives_the_player_that_move_again() {
    let mut tab = review_of_loss(Colour::Red);
    assert_eq!(review(&tab).variation.game.turning_point(), TurningPoint::Blunder { move_index: 0 });
    tab.send(ReviewMessage::GoTo(1));
    tab.send(ReviewMessage::TryAgain);
    assert_eq!((play(&tab).table.seats().get(Colour::Red).clone(), token_count(&tab)), (Seat::You, 0));
}

#[test]
fn trying_again_after_the_better_column_has_the_computer_reply() {
    let mut tab = review_of_loss(Colour::Red);
    tab.send(ReviewMessage::GoTo(0));
    drop_tokens(&mut tab, "4");
    tab.send(ReviewMessage::TryAgain);
    assert_eq!((play(&tab).table.seats().get(Colour::Red).clone(), token_count(&tab)), (Seat::You, 2));
}

#[test]
fn a_game_that_was_lost_from_the_start_is_said_to_be() {
    let conclusion = Card::of(review(&review_of_loss(Colour::Black))).conclusion.to_string();
    assert!(conclusion.starts_with("Red’s game was lost from the start"), "{conclusion}");
}

#[test]
fn the_review_says_why_a_move_was_wrong() {
    let faults = [
        ("4455661", "Red played A and missed a win in column C"),
        ("445511", "Black played A and allowed a double threat in column C"),
        ("414142", "Black played B and left a four open in column D"),
        ("171716", "left a four open in column A"),
        ("1", "Red played A, which loses in 20. Column D would have won in 21."),
        ("3", "Red played C, which only draws."),
        ("4", "No move gave anything away."),
    ];
    for (moves, fault) in faults {
        let tab = open(&format!("moves={moves}"));
        let words = format!("{} {}", Card::of(review(&tab)).words, Card::of(review(&tab)).conclusion);
        assert!(words.contains(fault), "{moves}: {words}");
    }
}

#[test]
fn nothing_is_claimed_before_the_engine_has_answered() {
    let location = HistoryEntry { fragment: "moves=7171717".to_owned(), ..Default::default() };
    let mut tab = GameTab::open_with(&Browser::new(), location, Worker::Waits);
    assert_eq!(
        Card::of(review(&tab)).conclusion.to_string(),
        "Looking for the move on which the game turned…"
    );
    tab.set_worker(Worker::Answers);
    assert!(Card::of(review(&tab)).conclusion.to_string().starts_with("The game turned on move"));
}

#[test]
fn an_analysis_board_keeps_its_moves_and_its_place_through_a_reload() {
    let mut tab = open("moves=4453");
    assert_eq!(verdicts(&tab).len(), 7);
    drop_tokens(&mut tab, "1");
    (0..3).for_each(|_| tab.key(Key::Undo));
    tab.reload();
    assert_eq!(
        (tab.location.fragment.as_str(), token_count(&tab), review(&tab).variation.has_strayed()),
        ("moves=44531&at=2", 2, false)
    );
    tab.follow("moves=44531");
    assert_eq!(token_count(&tab), 5);
}

#[test]
fn a_refused_token_is_explained() {
    for (link, words) in [("moves=444444", "column D is full"), ("moves=4141414", "the game is over")] {
        let mut tab = open(link);
        drop_tokens(&mut tab, "4");
        assert_eq!(Card::of(review(&tab)).words.to_string(), format!("No token dropped: {words}."));
    }
}

#[test]
fn trying_again_from_a_link_plays_the_computer_which_takes_a_win_in_one() {
    let mut tab = open("moves=44556");
    tab.send(ReviewMessage::TryAgain);
    tab.reload();
    assert_eq!(standing(&tab), "Unranked: from a link");
    drop_tokens(&mut tab, "6");
    assert_eq!(
        (ending(&tab).heading().to_string().as_str(), ending(&tab).session.round().place()),
        ("The computer wins", 7)
    );
    tab.send(PlayMessage::Dismiss);
    assert_eq!(ending(&tab).heading().to_string(), "The computer wins");
}
