use std::collections::HashSet;

use parlour_core::Game;
use parlour_core::connect_four::{Analysis, Colour, Column, Engine, Outcome, Puzzle, Verdict};

use super::{after, column, forces_a_win, game, seeded_position};

#[test]
fn the_distance_is_clamped() {
    assert_eq!([Puzzle::new(1, 0), Puzzle::new(1, u32::MAX)], [Puzzle::new(1, 2), Puzzle::new(1, 5)]);
}

#[test]
fn only_the_answer_wins_in_time_and_it_takes_every_token() {
    let mut engine = Engine::new();
    let mut distinct = HashSet::new();
    for (seed, win_in) in (0..25).flat_map(|seed| (2..=5).map(move |win_in| (seed, win_in))) {
        let puzzle = Puzzle::new(seed, win_in);
        let mut game = *puzzle.round().game();
        assert!(distinct.insert(game));
        assert_eq!((game.to_move(), puzzle.win_in()), (Colour::Red, win_in));
        let mut winners = game.moves();
        winners.retain(|&column| game.wins_within(column, win_in));
        assert_eq!(winners, [puzzle.answer()]);
        assert_eq!(engine.score(&game), (game.tokens_left(Colour::Red) + 1 - win_in) as i32);

        for left in (1..=win_in).rev() {
            assert_eq!(game.outcome(), None);
            assert!(!Column::ALL.iter().any(|&column| game.wins_within(column, left - 1)));
            game =
                after(&game, Column::ALL.into_iter().find(|&column| game.wins_within(column, left)).unwrap());
            if let Some(defence) = game.longest_defence(left - 1) {
                game = after(&game, defence);
            }
        }
        assert_eq!(game.outcome(), Some(Outcome::Win(Colour::Red)));
    }
}

#[test]
fn short_wins_equal_a_plain_search() {
    let mut wins = 0;
    for seed in 0..140 {
        let game = seeded_position(seed, 7 + seed as u32 % 35);
        for (column, tokens) in game.moves().into_iter().flat_map(|column| (0..=3).map(move |n| (column, n)))
        {
            assert_eq!(game.wins_within(column, tokens), forces_a_win(&game, column, tokens), "seed {seed}");
            wins += u32::from(game.wins_within(column, tokens));
        }
    }
    assert!(wins > 30);
}

#[test]
fn wins_of_any_length_agree_with_the_engine() {
    let mut engine = Engine::new();
    for seed in 0..40 {
        let game = seeded_position(seed, 26);
        let mut analysis = Analysis::new(&game);
        engine.refine(&mut analysis, u64::MAX);
        for column in Column::ALL {
            assert_eq!(
                game.wins_within(column, u32::MAX),
                matches!(analysis.verdict(column), Some(Verdict::Wins(_)))
            );
        }
    }
}

#[test]
fn the_defence_wins_if_it_can_and_blocks_even_in_vain() {
    assert_eq!(game("171717").longest_defence(3), Some(column(1)));
    assert!([Some(column(3)), Some(column(7))].contains(&game("44556").longest_defence(1)));
    assert_eq!(game("7171717").longest_defence(3), None);
    assert!(!game("7171717").wins_within(column(1), 3));
}
