use std::collections::HashMap;

use parlour_core::Game;
use parlour_core::connect_four::{Analysis, Column, ConnectFour, Engine, Level, Verdict};

use super::{after, column, game, minimax, seeded_position};

fn verdicts(analysis: &Analysis) -> [Option<Verdict>; 7] {
    Column::ALL.map(|column| analysis.verdict(column))
}

fn analyse(engine: &mut Engine, game: &ConnectFour) -> [Option<Verdict>; 7] {
    let mut analysis = Analysis::new(game);
    assert!(engine.refine(&mut analysis, u64::MAX));
    verdicts(&analysis)
}

#[test]
fn scores_and_verdicts_equal_plain_minimax() {
    let mut engine = Engine::new();
    for seed in 0..300 {
        let game = seeded_position(seed, 28 + seed as u32 % 14);
        let seen = &mut HashMap::new();
        assert_eq!(engine.score(&game), minimax(&game, seen), "seed {seed}");

        let left = [game.to_move(), game.to_move().other()].map(|colour| game.tokens_left(colour));
        let expected = Column::ALL.map(|column| {
            game.landing(column).map(|_| match -minimax(&after(&game, column), seen) {
                0 => Verdict::Draws,
                score @ 1.. => Verdict::Wins(Some(left[0] + 1 - score.unsigned_abs())),
                score => Verdict::Loses(Some(left[1] + 1 - score.unsigned_abs())),
            })
        });
        assert_eq!(analyse(&mut engine, &game), expected, "seed {seed}");
    }
}

#[test]
fn known_positions_have_their_scores() {
    let mut engine = Engine::new();
    for (moves, score) in [("226744515337", 7), ("475772722323", 4), ("445566", 18), ("44556", -18)] {
        assert_eq!(engine.score(&game(moves)), score, "{moves}");
    }
}

#[test]
fn a_finished_game_has_a_score_but_no_moves() {
    let mut engine = Engine::new();
    for (moves, score) in [("7171717", -18), ("224314275645267737217257134145113465666335", 0)] {
        assert_eq!(engine.score(&game(moves)), score);
        assert_eq!(analyse(&mut engine, &game(moves)), [None; 7]);
        for level in Level::ALL {
            assert_eq!(engine.reply(&game(moves), level, 0, 1000), None);
        }
    }
}

#[test]
fn the_smallest_slices_reach_the_same_answers() {
    for seed in 0..6 {
        let game = seeded_position(seed, 18);
        let (mut whole, mut sliced) = (Engine::new(), Engine::new());
        let reply = std::iter::repeat_with(|| sliced.reply(&game, Level::Perfect, seed, 0)).flatten().next();
        assert_eq!(reply, whole.reply(&game, Level::Perfect, seed, u64::MAX));
        let mut analysis = Analysis::new(&game);
        while !sliced.refine(&mut analysis, 0) {}
        assert_eq!(verdicts(&analysis), analyse(&mut whole, &game));
    }
}

#[test]
fn every_result_is_known_before_the_search_for_distances() {
    let game = game("475772722323");
    let (mut engine, mut analysis) = (Engine::new(), Analysis::new(&game));
    assert_eq!(verdicts(&analysis), [None; 7]);
    while verdicts(&analysis).contains(&None) {
        assert!(!engine.refine(&mut analysis, 100));
    }
    assert!(verdicts(&analysis).contains(&Some(Verdict::Loses(None))));
}

#[test]
fn verdicts_read_as_words() {
    assert_eq!(Analysis::new(&game("445566")).verdict(column(3)), Some(Verdict::Wins(Some(1))));
    let verdicts = [Verdict::Wins(Some(7)), Verdict::Wins(None), Verdict::Draws, Verdict::Loses(Some(3))];
    assert_eq!(verdicts.map(|verdict| verdict.to_string()), ["wins in 7", "wins", "draws", "loses in 3"]);
}

#[test]
fn the_perfect_level_plays_every_best_move_and_no_other() {
    let mut engine = Engine::new();
    for seed in 0..60 {
        let game = seeded_position(seed, 20 + seed as u32 % 20);
        let score = engine.score(&game);
        if -score == game.tokens_left(game.to_move().other()) as i32 {
            continue; // Every move loses at once, which has a test of its own.
        }
        let mut best = game.moves();
        best.retain(|&column| -engine.score(&after(&game, column)) == score);
        let mut played: Vec<_> =
            (0..60).filter_map(|n| engine.reply(&game, Level::Perfect, n, u64::MAX)).collect();
        played.sort();
        played.dedup();
        assert_eq!(played, best, "seed {seed}");
    }
}

#[test]
fn the_perfect_level_blocks_even_in_vain() {
    let mut engine = Engine::new();
    for seed in 0..20 {
        let reply = engine.reply(&game("44556"), Level::Perfect, seed, u64::MAX);
        assert!([Some(column(3)), Some(column(7))].contains(&reply));
    }
}
