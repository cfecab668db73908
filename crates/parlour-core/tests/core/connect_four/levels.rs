use std::collections::HashSet;

use parlour_core::Game;
use parlour_core::connect_four::{Colour, Engine, Level, Outcome};

use super::{column, game};

/// The percentage of the points that `stronger` takes, starting every other game.
fn share(engine: &mut Engine, stronger: Level, weaker: Level, games: u64) -> u64 {
    let mut half_points = 0;
    for seed in 0..games {
        let colour = if seed % 2 == 0 { Colour::Red } else { Colour::Black };
        let mut game = game("");
        while game.outcome().is_none() {
            let level = if game.to_move() == colour { stronger } else { weaker };
            game.play(engine.reply(&game, level, seed, u64::MAX).unwrap()).unwrap();
        }
        half_points += match game.outcome() {
            Some(Outcome::Win(winner)) => 2 * u64::from(winner == colour),
            _ => 1,
        };
    }
    half_points * 50 / games
}

#[test]
fn each_quick_level_scores_70_percent_against_the_one_below() {
    for pair in Level::ALL[..4].windows(2) {
        let share = share(&mut Engine::new(), pair[1], pair[0], 200);
        println!("{} takes {share}% against {}", pair[1], pair[0]);
        assert!(share >= 70);
    }
}

#[test]
fn every_level_takes_a_win_in_one() {
    let mut engine = Engine::new();
    for level in Level::ALL {
        let replies: HashSet<_> =
            (0..30).map(|seed| engine.reply(&game("445566"), level, seed, 1000)).collect();
        assert_eq!(replies, HashSet::from([Some(column(3)), Some(column(7))]), "{level}");
    }
}

#[test]
fn a_beginner_overlooks_diagonals_more_than_columns_and_the_others_block_both() {
    let blocks = |level: Level, moves: &str, digit: u32| {
        (0..100).filter(|&seed| level.quick_reply(&game(moves), seed) == Some(column(digit))).count()
    };
    let (stack, diagonal) = (("17171", 1), ("45566717617", 7));
    assert!(blocks(Level::Beginner, stack.0, stack.1) > 75);
    assert!((20..60).contains(&blocks(Level::Beginner, diagonal.0, diagonal.1)));
    for &level in &Level::ALL[1..] {
        assert_eq!([blocks(level, stack.0, stack.1), blocks(level, diagonal.0, diagonal.1)], [100, 100]);
    }
}

#[test]
fn games_vary_with_the_seed() {
    for level in Level::ALL {
        let opening = |seed| {
            let mut game = game("");
            for _ in 0..10 {
                level.quick_reply(&game, seed).map(|column| game.play(column));
            }
            game
        };
        assert!((0..20).map(opening).collect::<HashSet<_>>().len() >= 12, "{level}");
        assert_eq!(opening(7), opening(7));
    }
}
