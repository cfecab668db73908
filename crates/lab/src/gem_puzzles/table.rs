//! The table of the numbered puzzles that `docs/gem-puzzles.md` publishes.

use parlour_core::gem_puzzle::{Solver, WithPar};

use super::recipe::Recipe;

/// The whole table, in Markdown. Every figure in it is exact.
pub fn table(recipes: &[Recipe], puzzles: &[WithPar]) -> String {
    let heading = "| No. | Name | Gems | Par | Safe first swaps | Random play clears it | Positions |\n\
                   | --: | --- | --: | --: | --: | --: | --: |\n";
    let row = |(number, (recipe, WithPar { start, par })): (u32, (&Recipe, &WithPar))| {
        let mut solver = Solver::default();
        let verdict = solver.solve(start);
        format!(
            "| {number} | {} | {} | {par} | {} of {} | {} | {} |\n",
            recipe.name,
            start.gem_count(),
            verdict.safe_swaps,
            verdict.swaps,
            percentage(verdict.chance),
            solver.positions(),
        )
    };
    heading.to_owned() + &(1..).zip(recipes.iter().zip(puzzles)).map(row).collect::<String>()
}

/// A chance as a percentage with two significant digits.
pub fn percentage(chance: f32) -> String {
    if chance == 0.0 {
        return "0%".into();
    }
    let percent = 100.0 * chance;
    let decimals = (1.0 - percent.log10().floor()).clamp(0.0, 6.0) as usize;
    format!("{percent:.decimals$}%")
}
