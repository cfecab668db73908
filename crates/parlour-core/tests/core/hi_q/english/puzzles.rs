use std::collections::HashSet;

use parlour_core::Game;
use parlour_core::hi_q::{Coach, Grade, HiQ};

use super::{advise, after};

#[test]
fn every_puzzle_is_solvable_and_fits_its_grade() {
    let mut coach = Coach::new();
    for (seed, grade) in (0..100).chain([u64::MAX]).flat_map(|seed| Grade::ALL.map(|grade| (seed, grade))) {
        let game = HiQ::puzzle(seed, grade);
        let (pegs, jumps) = (game.pegs().count(), game.moves());
        let wins = jumps
            .iter()
            .filter(|&&jump| advise(&mut coach, game, &after(game, jump)).perfect().unwrap())
            .count();
        let fails = jumps.len() - wins;
        let fits = match grade {
            Grade::Easy => (7..=8).contains(&pegs) && (1..=wins).contains(&fails),
            Grade::Medium => (10..=11).contains(&pegs) && (wins + 1..3 * wins).contains(&fails),
            Grade::Hard => (12..=13).contains(&pegs) && wins >= 1 && fails >= 3 * wins,
        };
        assert!(fits, "{grade} {seed}: {pegs} pegs, {wins} jumps win and {fails} fail");
    }
}

#[test]
fn seeds_give_different_puzzles() {
    for grade in Grade::ALL {
        let puzzles: HashSet<HiQ> = (0..100).map(|seed| HiQ::puzzle(seed, grade)).collect();
        assert!(puzzles.len() >= 90, "{grade}: {}", puzzles.len());
    }
}

#[test]
fn grades_have_names() {
    assert_eq!(Grade::ALL.map(|grade| grade.to_string()), ["Easy", "Medium", "Hard"]);
}
