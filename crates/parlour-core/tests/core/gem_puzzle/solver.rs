use parlour_core::Game;
use parlour_core::gem_puzzle::{Generator, Grade, Outcome, Solver};

use super::plain::Columns;
use super::*;

/// Each row is a heap, its fewest swaps, its safe first swaps and all its first swaps, from another program.
#[test]
fn it_agrees_with_an_independent_search() {
    for row in include_str!("positions.tsv").lines() {
        let rows = row.split('\t').next().unwrap();
        let verdict = Solver::default().solve(&puzzle(rows));
        let fewest = verdict.fewest_swaps.map_or("none".into(), |swaps| swaps.to_string());
        assert_eq!(format!("{rows}\t{fewest}\t{}\t{}", verdict.safe_swaps, verdict.swaps), row);
    }
}

#[test]
fn its_fewest_swaps_and_its_chance_are_those_of_the_plain_search() {
    let mut dice = Dice(3);
    let made = (0..40).map(|seed| Generator::new(Grade::Easy, seed).finish().start);
    let islands = ["rrb.gg.-bbr.yyg", "rrb..py.-bbr.yypp", ".rb..rrb-bbrb.bbr-bbrb.ryy"].map(puzzle);
    let mut solver = Solver::default();
    for heap in (0..100).map(|_| any_heap(&mut dice, 14)).chain(made).chain(islands) {
        let (verdict, (fewest, chance)) = (solver.solve(&heap), Columns::of(&heap).solve());
        assert_eq!(verdict.fewest_swaps, fewest, "{heap}");
        assert!((f64::from(verdict.chance) - chance).abs() < 1e-5, "{heap}");
    }
}

#[test]
fn its_best_swaps_clear_the_heap_in_par() {
    for seed in 0..20 {
        let made = Generator::new(Grade::Medium, seed).finish();
        let (mut game, mut solver) = (made.start, Solver::default());
        for _ in 0..made.par {
            game.play(solver.solve(&game).best_swap.unwrap()).unwrap();
        }
        assert_eq!(game.outcome(), Some(Outcome::Cleared), "{made}");
    }
}

#[test]
fn a_search_in_the_smallest_slices_ends_with_the_same_verdict() {
    let start = Generator::new(Grade::Hard, 1).finish().start;
    let mut solver = Solver::default();
    let (slices, verdict) = (1..).find_map(|slice| Some((slice, solver.solve_within(&start, 0)?))).unwrap();
    assert_eq!(verdict, Solver::default().solve(&start));
    assert!(slices > 5 && slices <= solver.positions(), "{slices}");
}
