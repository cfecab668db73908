use parlour_core::Game;
use parlour_core::connect_four::{Analysis, Column, Engine, Level, Outcome, Verdict};

use super::{after, game, seeded_position};

fn script() -> String {
    std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/connect-four-book.js"))
        .unwrap()
}

pub(super) fn engine_with_book() -> Engine {
    let mut engine = Engine::new();
    engine.load_book(&script()).unwrap();
    engine
}

#[test]
fn the_script_fits_a_megabyte_and_credits_its_source() {
    assert!(script().len() <= 1_000_000);
    assert!(script().lines().take(3).any(|line| line.contains("bitbully-databases")));
}

#[test]
fn only_the_centre_wins_from_the_empty_board() {
    let mut engine = engine_with_book();
    assert_eq!(Column::ALL.map(|column| -engine.score(&after(&game(""), column))), [-2, -1, 0, 1, 0, -1, -2]);
    let mut analysis = Analysis::new(&game(""));
    assert!(engine.refine(&mut analysis, 0));
    assert_eq!(analysis.verdict(Column::ALL[3]), Some(Verdict::Wins(Some(21))));
}

#[test]
fn a_search_proves_a_sample() {
    let (mut with_book, mut alone) = (engine_with_book(), Engine::new());
    for seed in 0..45 {
        let game = seeded_position(seed, 11 - seed as u32 % 3);
        assert_eq!(with_book.score(&game), alone.score(&game), "seed {seed}");
    }
}

#[test]
fn each_early_score_is_that_of_the_best_move() {
    let mut engine = engine_with_book();
    for seed in 0..160 {
        let game = seeded_position(seed, seed as u32 % 9);
        let best = game.moves().into_iter().map(|column| -engine.score(&after(&game, column))).max();
        assert_eq!(Some(engine.score(&game)), best, "seed {seed}");
    }
}

#[test]
fn perfect_gives_nothing_away_and_scores_70_percent_against_expert() {
    let mut engine = engine_with_book();
    let (games, mut half_points) = (60, 0);
    for seed in 0..games {
        let mut game = game("");
        let perfect = if seed % 2 == 0 { game.to_move() } else { game.to_move().other() };
        while game.outcome().is_none() {
            let level = if game.to_move() == perfect { Level::Perfect } else { Level::Expert };
            let next = after(&game, engine.reply(&game, level, seed, u64::MAX).unwrap());
            assert!(level != Level::Perfect || engine.score(&game) == -engine.score(&next), "seed {seed}");
            game = next;
        }
        half_points += match game.outcome() {
            Some(Outcome::Win(winner)) => 2 * u64::from(winner == perfect),
            _ => 1,
        };
    }
    let share = half_points * 50 / games;
    println!("Perfect takes {share}% against Expert");
    assert!(share >= 70);
}

#[test]
fn the_bare_text_loads_and_a_bad_book_changes_nothing() {
    let (script, mut engine) = (script(), Engine::new());
    engine.load_book(script.split('"').nth(1).unwrap()).unwrap();
    for (bad, message) in [
        (&script[..script.len() / 2], "the table is damaged"),
        ("", "the table is damaged"),
        // An empty payload with its checksum.
        ("AAAAAA==", "the table is not this version's Connect Four book"),
    ] {
        assert_eq!(engine.load_book(bad).unwrap_err().to_string(), message);
    }
    assert_eq!(engine.reply(&game(""), Level::Perfect, 0, 0), Some(Column::ALL[3]));
}
