//! Colours a recipe by simulated annealing, until the puzzle has its par, its group's idea and its difficulty.

use fastrand::Rng;
use parlour_core::gem_puzzle::{GemPuzzle, Generator, Solver, Verdict, WithPar};

use super::idea::Idea;
use super::recipe::Recipe;

/// The chance of clearing by random play that each group aims for, in its first puzzle and in its last.
const CHANCES: [(f32, f32); 6] =
    [(1.0, 0.25), (0.25, 0.06), (0.12, 0.03), (0.06, 0.012), (0.03, 0.004), (0.008, 0.0005)];
/// The work for one puzzle, counted in positions so that every machine chooses the same.
const MOST_WORK: usize = 4_000_000;
const WORK_OF_A_TRY: usize = 4;
/// After so many tries without a better colouring than any since its start, the search starts afresh.
const PATIENCE: usize = 5000;
/// What each unmet demand adds to a colouring's cost. All wishes together weigh less.
const DEMAND: f32 = 4.0;
const GOOD_ENOUGH: f32 = 0.05;
const TEMPERATURE: f32 = 1.6;

/// The best colouring that the search finds for the puzzle with this number.
pub fn choose(number: u32, recipe: &Recipe) -> Result<WithPar, String> {
    let mut search = Search { number, recipe, rng: Rng::with_seed(number.into()), work: 0, best: None };
    while search.work < MOST_WORK && !search.best.is_some_and(|(cost, _)| cost < GOOD_ENOUGH) {
        search.anneal();
    }
    match search.best {
        Some((cost, start)) if cost < DEMAND => Ok(WithPar { start, par: recipe.par }),
        Some((_, start)) => {
            Err(format!("the nearest is {start}, with {:?}", Solver::default().solve(&start)))
        }
        None => Err("no colouring can be cleared".into()),
    }
}

struct Search<'a> {
    number: u32,
    recipe: &'a Recipe,
    rng: Rng,
    work: usize,
    best: Option<(f32, GemPuzzle)>,
}

impl Search<'_> {
    fn anneal(&mut self) {
        let mut current: Option<(f32, Vec<u8>)> = None;
        let (mut lowest, mut tries) = (f32::INFINITY, 0);
        while tries < PATIENCE {
            tries += 1;
            let (rows, ceiling) = match &current {
                Some((cost, rows)) => {
                    (self.recipe.varied(rows, &mut self.rng), cost - TEMPERATURE * self.rng.f32().ln())
                }
                None => (self.recipe.any_colouring(&mut self.rng), f32::INFINITY),
            };
            let is_new = current.as_ref().is_none_or(|(_, before)| *before != rows);
            self.work += WORK_OF_A_TRY;
            if is_new && let Some(cost) = self.cost(&rows, ceiling) {
                current = Some((cost, rows));
                if cost < lowest {
                    (lowest, tries) = (cost, 0);
                }
            }
        }
    }

    /// How far a colouring is from what is wanted, if it can be cleared and that is under `ceiling`.
    fn cost(&mut self, rows: &[u8], ceiling: f32) -> Option<f32> {
        let start: GemPuzzle = std::str::from_utf8(rows).ok()?.parse().ok()?;
        let mut solver = Solver::default();
        let verdict = solver.solve_within(&start, Generator::MOST_POSITIONS);
        self.work += solver.positions();
        let (verdict, idea) = (verdict?, Idea::of_puzzle(self.number));
        let mut cost = DEMAND * verdict.fewest_swaps?.abs_diff(self.recipe.par) as f32 + self.wishes(verdict);
        if idea != Idea::Threes && 2 * verdict.safe_swaps >= verdict.swaps {
            cost += DEMAND;
        }
        if cost < ceiling && !idea.is_in(start, &mut solver) {
            cost += DEMAND;
        }
        if cost < ceiling && self.best.is_none_or(|(best, _)| cost < best) {
            self.best = Some((cost, start));
        }
        (cost < ceiling).then_some(cost)
    }

    /// A puzzle should be about as hard as its place asks, and offer a real choice at the start.
    fn wishes(&self, verdict: Verdict) -> f32 {
        let (group, place) = ((self.number - 1) / WithPar::PER_GROUP, (self.number - 1) % WithPar::PER_GROUP);
        let (first, last) = CHANCES[group as usize];
        let aim = first * (last / first).powf(place as f32 / (WithPar::PER_GROUP - 1) as f32);
        let missing_swaps = (self.recipe.par.min(5) + group.min(1)).saturating_sub(verdict.swaps);
        ((verdict.chance / aim).ln().abs() + 0.25 * missing_swaps as f32).min(0.99 * DEMAND)
    }
}
