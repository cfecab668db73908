//! Hints, shuffles, the finale, the ends of a game, and the practice board.

use parlour_core::journey::{Event, Journey, Level, Move, Outcome, Piece, Refusal, Setup, Stage};
use parlour_core::{Game, Round};

use super::{cell, game, level, play, quiet_rows};

fn hint(goals: &str, changes: &str) -> String {
    let mut game = Journey::deal(&level(goals, changes), 1);
    play(&mut game, "hint");
    game.hint().unwrap().to_string()
}

#[test]
fn a_hint_favours_the_goal() {
    let two_threes = "a1:r b1:r c2:r e1:o~ f1:o g2:o";
    assert_eq!(hint("20 red", two_threes), "c1-c2");
    assert_eq!(hint("20 orange", two_threes), "g1-g2");
    assert_eq!(hint("ice", two_threes), "g1-g2");
}

#[test]
fn a_hint_favours_specials_unless_a_plain_match_wins() {
    let three_and_four = "a1:r b1:r c2:r d1:_ d3:o e3:o g3:o f2:o";
    assert_eq!(hint("20 purple", three_and_four), "f2-f3");
    assert_eq!(hint("3 red", three_and_four), "c1-c2");
}

#[test]
fn a_hint_does_not_depend_on_the_gems_to_come() {
    let level = level("20 green", "a1:r b1:r c2:r e1:o f1:o g2:o b6:r c6:r d7:r");
    let hints = Vec::from_iter((0..20).map(|seed| play(&mut Journey::deal(&level, seed), "hint")));
    assert!(hints.iter().all(|hint| *hint == hints[0]));
}

#[test]
fn a_level_has_three_hints_and_one_that_shows_is_free() {
    let mut game = Journey::start(&Setup::new(10, 1).unwrap());
    for left in [2, 1, 0] {
        assert_eq!(play(&mut game, "hint"), play(&mut game, "hint"));
        assert_eq!(game.hints_left(), left);
        game.play(Move::Swap(game.hint().unwrap())).unwrap();
    }
    assert_eq!(game.play(Move::Hint), Err(Refusal::NoHintsLeft));
}

#[test]
fn a_board_with_no_swap_is_shuffled_for_free() {
    let level = level("999 orange", "a1:r b1:r c2:r g6:k a7:ox");
    let mut shuffles = 0;
    for seed in 0..20 {
        let mut game = Journey::deal(&level, seed);
        if let Some(Event::Shuffled(moves)) = play(&mut game, "c2-c1").last() {
            shuffles += 1;
            assert_eq!((moves.len(), game.swaps_left()), (47, 9));
            assert_eq!(game.board().piece(cell("g6")), Some(Piece::Key));
            assert!(!game.moves().is_empty());
        }
    }
    assert!(shuffles > 0);
}

#[test]
fn a_board_that_no_shuffle_can_help_ends_the_game() {
    let level: Level = "colours: 4\ngoals: 99 red\nswaps: 5\nstars: 2 1\nboard:\n- |".parse().unwrap();
    let mut game = Journey::deal(&level, 1);
    assert_eq!(play(&mut game, "a1-b1").last(), Some(&Event::Ended(Outcome::Stuck)));
}

#[test]
fn each_swap_left_over_goes_off_in_the_finale() {
    let mut game = Journey::deal(&level("3 red", "a1:r b1:r c2:r"), 1);
    let events = play(&mut game, "c2-c1");
    let start =
        events.iter().position(|event| matches!(event, Event::FinaleBegan { swaps_left: 9, .. })).unwrap();
    assert!(matches!(&events[start + 1], Event::Transformed(blasters) if blasters.len() == 9));
    assert!(events[start + 2..start + 11].iter().all(|event| matches!(event, Event::Fired { depth: 0, .. })));
    assert_eq!(events.last(), Some(&Event::Ended(Outcome::Won { stars: 3 })));
    assert!(game.score() > 9 * 500);
    assert_eq!(game.play(Move::Stop), Err(Refusal::GameOver));
}

#[test]
fn the_last_swap_can_win() {
    let text = "colours: 4\ngoals: 3 red\nswaps: 1\nstars: 1 1\nboard:\nr r b r";
    let mut game = Journey::deal(&text.parse().unwrap(), 1);
    play(&mut game, "d1-c1");
    assert!(matches!(game.outcome(), Some(Outcome::Won { .. })));
}

#[test]
fn fewer_swaps_earn_more_stars() {
    let level = level("3 red", "a1:r");
    assert_eq!([1, 2, 3, 5, 6, 10].map(|swaps| level.stars(swaps)), [3, 3, 2, 2, 1, 1]);
}

#[test]
fn a_player_can_give_up() {
    assert_eq!(play(&mut game("a1:r b1:r c2:r"), "stop"), [Event::Ended(Outcome::Stopped)]);
}

#[test]
fn a_practice_board_has_the_given_colours_thirty_swaps_and_no_goal() {
    let letters = format!("rrgrybpo{}", ["gbpygbpy", "pygbpygb"].repeat(4)[..7].concat());
    let mut round = Round::<Journey>::from_link(&format!("mode=journey&board={letters}")).unwrap();
    let board = round.game().board();
    let shown: String = board.cells().map(|cell| board.piece(cell).unwrap().to_string().remove(0)).collect();
    assert_eq!((shown, round.setup().stage(), round.game().goals()), (letters, Stage::Practice, vec![]));
    while let Some(&swap) = round.game().moves().first() {
        round.play(swap).unwrap();
    }
    assert_eq!((round.place(), round.game().outcome()), (30, Some(Outcome::OutOfSwaps)));
}

#[test]
fn a_practice_board_with_no_swap_starts_shuffled() {
    let letters: String = quiet_rows()[..2].iter().map(|row| row[..4].concat().repeat(2)).collect();
    let round = Round::<Journey>::from_link(&format!("mode=journey&board={}", letters.repeat(4))).unwrap();
    assert!(!round.game().moves().is_empty());
}
