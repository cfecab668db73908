//! Every numbered puzzle of Match-3 is proven, has its group's idea, and is as `docs/gem-puzzles.md` says.

use lab::gem_puzzles::idea::Idea;
use lab::gem_puzzles::{files, table};
use parlour_core::Game;
use parlour_core::gem_puzzle::{GemPuzzle, Generator, Outcome, Solver, WithPar};

fn numbered() -> impl Iterator<Item = (u32, WithPar)> {
    (1..).zip(files::shipped().unwrap())
}

/// Tries every line by the rules alone, so that par does not rest on the solver's word.
fn can_be_cleared_within(position: GemPuzzle, swaps: u32) -> bool {
    position.outcome() == Some(Outcome::Cleared)
        || swaps > 0
            && position.stranded().is_empty()
            && position.moves().into_iter().any(|swap| {
                let mut next = position;
                next.play(swap).is_ok() && can_be_cleared_within(next, swaps - 1)
            })
}

#[test]
fn each_can_be_cleared_in_par_and_no_sooner() {
    for (number, WithPar { start, par }) in numbered() {
        assert!(can_be_cleared_within(start, par) && !can_be_cleared_within(start, par - 1), "{number}");
        let verdict = Solver::default().solve_within(&start, Generator::MOST_POSITIONS);
        assert_eq!(verdict.and_then(|verdict| verdict.fewest_swaps), Some(par), "{number}");
    }
}

#[test]
fn each_has_its_groups_idea_and_no_idea_is_in_all() {
    let has = |idea: Idea, puzzle: WithPar| idea.is_in(puzzle.start, &mut Solver::default());
    numbered().for_each(|(number, puzzle)| assert!(has(Idea::of_puzzle(number), puzzle), "{number}"));
    for idea in Idea::ALL {
        assert!(numbered().any(|(_, puzzle)| !has(idea, puzzle)), "{idea:?}");
    }
}

#[test]
fn from_the_second_group_on_most_first_swaps_fail() {
    for (number, puzzle) in numbered().skip(WithPar::PER_GROUP as usize) {
        let verdict = Solver::default().solve(&puzzle.start);
        assert!(2 * verdict.safe_swaps < verdict.swaps, "{number}");
    }
}

#[test]
fn they_rise_from_two_swaps_to_eight_and_each_group_is_harder() {
    let puzzles = files::shipped().unwrap();
    assert_eq!((puzzles[0].par, puzzles[59].par), (2, 8));
    let groups = puzzles.chunks(WithPar::PER_GROUP as usize);
    assert!(groups.clone().all(|group| group.is_sorted_by_key(|puzzle| puzzle.par)));
    let chance = |puzzle: &WithPar| Solver::default().solve(&puzzle.start).chance;
    let chances: Vec<f32> = groups.map(|group| group.iter().map(chance).sum()).collect();
    assert!(chances.is_sorted_by(|earlier, later| earlier > later), "{chances:?}");
}

#[test]
fn each_is_the_picture_of_its_recipe_and_a_third_are_symmetric() {
    let recipes = files::recipes().unwrap();
    for ((number, puzzle), recipe) in numbered().zip(&recipes) {
        assert!(recipe.allows(&puzzle.start.to_string()) && recipe.par == puzzle.par, "{number}");
    }
    assert!(recipes.iter().filter(|recipe| recipe.is_symmetric).count() >= 20);
}

#[test]
fn the_published_table_is_what_the_command_prints() {
    let printed = table::table(&files::recipes().unwrap(), &files::shipped().unwrap());
    let manual = include_str!("../../../docs/gem-puzzles.md").replace('\r', "");
    assert!(manual.contains(&printed), "run `match-3-puzzles table`");
}
