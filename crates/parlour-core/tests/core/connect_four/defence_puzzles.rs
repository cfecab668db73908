//! “Find the only move that holds”, and how both kinds of puzzle answer a wrong move.

use std::collections::HashSet;

use parlour_core::Game;
use parlour_core::connect_four::{
    Analysis, Colour, Column, ConnectFour, DefencePuzzle, Engine, Outcome, Puzzle, Verdict,
};

use super::{after, forces_a_win};

fn seeds_and_lengths() -> impl Iterator<Item = (u64, u32)> {
    (0..12).flat_map(|seed| (2..=5).map(move |length| (seed, length)))
}

fn after_all(game: &ConnectFour, moves: &[Column]) -> ConnectFour {
    moves.iter().fold(*game, |game, &column| after(&game, column))
}

#[test]
fn the_length_is_clamped() {
    assert_eq!(DefencePuzzle::new(1, 0), DefencePuzzle::new(1, 2));
    assert_eq!(DefencePuzzle::new(1, u32::MAX), DefencePuzzle::new(1, 5));
}

#[test]
fn only_the_answer_holds_and_every_other_move_is_refuted_in_time() {
    let (mut engine, mut distinct) = (Engine::compact(), HashSet::new());
    for (seed, lose_in) in seeds_and_lengths() {
        let puzzle = DefencePuzzle::new(seed, lose_in);
        let game = *puzzle.round().game();
        assert!(distinct.insert(game));
        assert_eq!(game.to_move(), Colour::Red);
        let mut analysis = Analysis::new(&game);
        engine.refine(&mut analysis, u64::MAX);
        let mut losses = Vec::new();
        for column in Column::ALL {
            let (verdict, refutation) = (analysis.verdict(column), game.refute_defence(column, lose_in));
            if let Some(Verdict::Loses(Some(tokens))) = verdict {
                assert_ne!(column, puzzle.answer());
                let line = refutation.unwrap();
                assert_eq!(line.len() as u32, 2 * tokens - 1);
                assert_eq!(
                    after_all(&after(&game, column), &line).outcome(),
                    Some(Outcome::Win(Colour::Black))
                );
                losses.push(tokens);
            } else {
                assert_eq!((verdict.is_some(), refutation), (column == puzzle.answer(), None));
                assert!(!game.wins_within(column, lose_in));
            }
        }
        assert_eq!(losses.iter().max(), Some(&lose_in));
        assert!(losses.iter().filter(|&&tokens| tokens > 1).count() >= 2);
    }
}

#[test]
fn a_wrong_move_at_any_point_of_a_win_meets_a_defence_that_stops_it() {
    let mut counterattacks = 0;
    for (seed, win_in) in seeds_and_lengths().filter(|&(_, win_in)| win_in < 5) {
        let puzzle = Puzzle::new(seed, win_in);
        let mut game = *puzzle.round().game();
        for left in (1..=win_in).rev() {
            let mut right = None;
            for column in game.moves() {
                let Some(line) = game.refute_attack(column, left) else {
                    assert!(forces_a_win(&game, column, left));
                    right = Some(column);
                    continue;
                };
                let end = after_all(&after(&game, column), &line);
                assert!(line.len() == 1 || end.outcome() == Some(Outcome::Win(Colour::Black)));
                assert!(!end.moves().into_iter().any(|column| forces_a_win(&end, column, left - 1)));
                counterattacks += u32::from(line.len() > 1);
            }
            game = after(&game, right.unwrap());
            if let Some(defence) = game.longest_defence(left - 1) {
                game = after(&game, defence);
            }
        }
    }
    assert!(counterattacks > 0);
}

#[test]
fn ratings_rise_with_the_length_and_the_kinds_take_turns() {
    let ratings = [2, 3, 4, 5].map(|length| [Puzzle::rating(length), DefencePuzzle::rating(length)]);
    assert_eq!(ratings, [[800, 950], [1100, 1250], [1400, 1550], [1700, 1850]]);
    assert_eq!([Puzzle::rating(0), DefencePuzzle::rating(u32::MAX)], [800, 1850]);
}
