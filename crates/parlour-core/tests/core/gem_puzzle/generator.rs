use parlour_core::gem_puzzle::{Generator, Grade, Solver, WithPar};

#[test]
fn every_puzzle_measures_up_to_its_grade_and_they_differ() {
    let seeds = if std::env::var_os("PARLOUR_ALL").is_some() { 300 } else { 20 };
    let bands = [(3..=4, 0.06..=0.25), (5..=6, 0.01..=0.05), (7..=8, 0.0..=0.005)];
    for (grade, (pars, chances)) in Grade::ALL.into_iter().zip(bands) {
        let mut seen = Vec::new();
        for seed in (0..seeds).chain([u32::MAX]) {
            let made = Generator::new(grade, seed).finish();
            let mut solver = Solver::default();
            let verdict = solver.solve(&made.start);
            assert_eq!(made.to_string().parse::<WithPar>(), Ok(made));
            assert_eq!(verdict.fewest_swaps, Some(made.par), "{made}");
            assert!(pars.contains(&made.par) && chances.contains(&verdict.chance), "{made}");
            assert!(2 * verdict.safe_swaps < verdict.swaps, "{made}");
            assert!(solver.positions() <= Generator::MOST_POSITIONS, "{made}");
            if !seen.contains(&made) {
                seen.push(made);
            }
        }
        // Easy puzzles have so few gems that two of some hundred seeds can give the same one.
        let repeats = seeds as usize + 1 - seen.len();
        assert!(repeats <= seeds as usize / 50, "{repeats} repeats in {grade:?}");
    }
}
