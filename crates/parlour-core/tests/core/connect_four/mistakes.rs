use parlour_core::Game;
use parlour_core::connect_four::{Engine, Mistake};

use super::{after, column, game, seeded_position};

#[test]
fn each_mistake_names_its_column() {
    for (moves, played, clause) in [
        ("171717", 2, "missed a win in column A"),
        ("17171", 2, "left a four open in column A"),
        ("3112273", 4, "played under the opponent’s winning cell in column D"),
        ("445", 5, "allowed a double threat in column C"),
        ("4455", 4, "missed a double threat in column C"),
    ] {
        assert_eq!(Mistake::of(&game(moves), column(played)).unwrap().to_string(), clause, "{moves}");
    }
}

#[test]
fn sound_hopeless_and_illegal_moves_are_no_mistakes() {
    for (moves, played) in
        [("", 1), ("171717", 1), ("17171", 1), ("4455", 6), ("44556", 1), ("444444", 4), ("7171717", 1)]
    {
        assert_eq!(Mistake::of(&game(moves), column(played)), None, "{moves}");
    }
}

#[test]
fn a_mistake_always_lowers_the_score() {
    let mut engine = Engine::new();
    let mut mistakes = 0;
    for seed in 0..200 {
        let game = seeded_position(seed, 22 + seed as u32 % 20);
        for column in game.moves().into_iter().filter(|&column| Mistake::of(&game, column).is_some()) {
            assert!(-engine.score(&after(&game, column)) < engine.score(&game), "seed {seed}");
            mistakes += 1;
        }
    }
    assert!(mistakes > 100);
}
