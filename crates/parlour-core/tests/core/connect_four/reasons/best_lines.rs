use std::collections::HashMap;

use parlour_core::Game;
use parlour_core::connect_four::{BestLine, Engine, Explanation, Verdict};

use super::explain;
use crate::connect_four::book::engine_with_book;
use crate::connect_four::{after, best_line, column, game, minimax, seeded_position};

#[test]
fn every_move_of_a_best_line_is_best_by_plain_minimax() {
    let mut engine = Engine::compact();
    for seed in 0..40 {
        let (mut game, mut seen) = (seeded_position(seed, 30 + seed as u32 % 12), HashMap::new());
        for &column in best_line(&mut engine, &game).moves() {
            let next = after(&game, column);
            assert_eq!(minimax(&game, &mut seen), -minimax(&next, &mut seen), "seed {seed}");
            game = next;
        }
        assert!(game.outcome().is_some());
    }
}

#[test]
fn the_best_line_from_the_empty_board_wins_with_the_last_red_token() {
    let line = best_line(&mut engine_with_book(), &game(""));
    assert_eq!((line.moves().len(), line.moves()[0]), (41, column(4)));
    assert_eq!(line.verdict(), Some(Verdict::Wins(Some(21))));
}

#[test]
fn a_finished_game_or_a_full_column_has_nothing_to_explain() {
    let over = game("7171717");
    let line = best_line(&mut Engine::compact(), &over);
    assert_eq!((line.moves(), line.verdict(), line.reason()), (&[][..], None, None));
    assert_eq!(over.threats(), []);
    assert!(Explanation::new(&over, column(1)).is_none());
    assert!(Explanation::new(&game("444444"), column(4)).is_none());
}

#[test]
fn slices_and_the_size_of_the_table_change_no_answer() {
    let (mut whole, mut sliced, mut pauses) = (Engine::new(), Engine::compact(), 0);
    for seed in 0..12 {
        let game = seeded_position(seed, 16 + seed as u32);
        let (mut line, mut explanation) =
            (BestLine::new(&game), Explanation::new(&game, game.moves()[0]).unwrap());
        let expected = explain(&mut whole, &game, game.moves()[0]);
        while !sliced.follow(&mut line, 0) {
            assert!(expected.best().moves().starts_with(line.moves()) && line.verdict().is_none());
            pauses += 1;
        }
        while !sliced.explain(&mut explanation, 0) {
            assert_eq!(explanation.reason(), None);
        }
        assert_eq!((line.moves(), line.reason()), (expected.best().moves(), expected.best().reason()));
        assert_eq!(explanation.played().moves(), expected.played().moves());
        assert_eq!(explanation.reason(), expected.reason());
    }
    assert!(pauses > 20, "{pauses}");
}
