//! The fewest moves: the exact search, and the solutions that are shipped.

use std::collections::HashSet;

use parlour_core::hi_q::{
    ClassicBoard, Coach, HiQ, Hole, Jump, Outcome, Shortest, Solution, Start, count_moves,
};
use parlour_core::{Game, Round};

use super::{after, small_position, start};
use crate::bots::Dice;

const SHIPPED: &str = include_str!("../../../../../assets/hi-q-solutions.js");

pub fn shipped() -> Vec<Solution> {
    Solution::read_list(SHIPPED.split('`').nth_back(1).unwrap()).unwrap()
}

/// The new moves of the shortest line, which is replayed.
fn fewest_moves(coach: &mut Coach, game: &HiQ, in_hand: Option<Hole>, slice: u64) -> Option<usize> {
    let answer = std::iter::repeat_with(|| coach.shortest(game, in_hand, slice)).flatten().next()?;
    let Shortest::Line(line) = answer else { return None };
    assert_eq!(after(*game, &line).outcome(), Some(Outcome::Perfect));
    Some(count_moves(&line) - usize::from(line.first().is_some_and(|jump| Some(jump.from()) == in_hand)))
}

/// The same by the rules alone: every position of one move, then of the next.
fn fewest_moves_plainly(game: HiQ, in_hand: Option<Hole>) -> Option<usize> {
    fn add_chains(game: HiQ, from: Hole, found: &mut HashSet<HiQ>) {
        for jump in game.jumps_from(from) {
            found.insert(after(game, &[jump]));
            add_chains(after(game, &[jump]), jump.to(), found);
        }
    }
    let mut level = HashSet::from([game]);
    in_hand.into_iter().for_each(|hole| add_chains(game, hole, &mut level));
    for moves in 0..game.pegs().count() as usize {
        if level.iter().any(|game| game.outcome() == Some(Outcome::Perfect)) {
            return Some(moves);
        }
        for game in std::mem::take(&mut level) {
            game.pegs().iter().for_each(|peg| add_chains(game, peg, &mut level));
        }
    }
    None
}

#[test]
fn par_agrees_with_a_breadth_first_search_of_a_hundred_starts() {
    let mut coach = Coach::new();
    for row in include_str!("pars.tsv").lines() {
        let (pegs, par) = row.split_once('\t').unwrap();
        let game = *Round::<HiQ>::from_link(&format!("start={pegs}")).unwrap().setup();
        assert_eq!(fewest_moves(&mut coach, &game, None, u64::MAX), par.parse().ok(), "{pegs}");
    }
}

#[test]
fn the_triangle_has_the_pars_of_george_bells_catalogue() {
    let mut coach = Coach::new();
    let par = |hole| fewest_moves(&mut coach, &start(ClassicBoard::Triangle, hole), None, 1000);
    assert_eq!(["a1", "a2", "a3", "b3"].map(par), [10, 10, 9, 11].map(Some));
}

#[test]
fn on_any_board_it_agrees_with_the_rules_however_the_work_is_sliced() {
    let (mut dice, mut coach, mut solvable) = (Dice(28), Coach::new(), 0);
    for _ in 0..80 {
        let game = small_position(&mut dice);
        let in_hand = dice.pick(&game.moves()).map(Jump::from).filter(|_| dice.below(2) == 0);
        let expected = fewest_moves_plainly(game, in_hand);
        for slice in [1 + dice.below(50) as u64, u64::MAX] {
            assert_eq!(fewest_moves(&mut coach, &game, in_hand, slice), expected, "{game:?} {in_hand:?}");
        }
        solvable += usize::from(expected.is_some());
    }
    assert!((25..70).contains(&solvable), "{solvable}");
}

#[test]
fn every_named_start_has_a_shipped_par_which_the_exact_search_confirms() {
    let (solutions, mut coach) = (shipped(), Coach::new());
    let par = |named: &Start| {
        let solution = solutions.iter().find(|solution| solution.start() == (*named).into()).unwrap();
        solution.is_shortest().then(|| solution.moves()).unwrap()
    };
    assert_eq!(Start::NAMED.iter().map(par).collect::<Vec<_>>(), [18, 5, 6, 8, 8, 9, 8]);
    for solution in solutions.iter().filter(|solution| solution.start().pegs().count() <= 20) {
        assert_eq!(fewest_moves(&mut coach, &solution.start(), None, u64::MAX), Some(solution.moves()));
        assert!(solution.is_shortest());
    }
}

#[test]
fn a_solution_is_written_in_chains_and_refused_unless_it_is_perfect() {
    let text = "par start=d2,b3,c3&moves=b3-d3,d2-d4";
    assert_eq!(text.parse::<Solution>().unwrap().to_string(), text);
    assert!(shipped().iter().all(|solution| SHIPPED.contains(&format!("\n{solution};"))));
    for damaged in [text.replace(",d2-d4", ""), text.replace("par", "any"), text.replace("d4", "d5")] {
        assert!(damaged.parse::<Solution>().is_err(), "{damaged}");
    }
}
