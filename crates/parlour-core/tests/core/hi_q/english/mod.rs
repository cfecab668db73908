//! The English board with its finish in the centre, and its exact search.

mod coach;
mod puzzles;
mod rules;
mod stranded;
mod table;

use parlour_core::Game;
use parlour_core::hi_q::{Advice, Coach, HiQ, Hole, Jump, Start};

use super::plain;

/// Positions solved by exhaustive enumeration, in the five columns of the `hi_q_analyse` example.
pub fn reference() -> impl Iterator<Item = [&'static str; 5]> {
    include_str!("positions.tsv").lines().map(|row| row.split('\t').collect::<Vec<_>>().try_into().unwrap())
}

fn english_holes() -> impl Iterator<Item = Hole> {
    HiQ::from(Start::Standard).layout().holes().iter()
}

/// Any pegs on the English board, to finish in the centre.
pub fn english(pegs: impl Iterator<Item = Hole>) -> HiQ {
    let standard = HiQ::from(Start::Standard);
    HiQ::new(standard.layout(), pegs.collect(), standard.finish()).unwrap()
}

fn after(mut game: HiQ, jump: Jump) -> HiQ {
    game.play(jump).unwrap();
    game
}

/// The position after `jumps` from the standard start.
fn played(jumps: &str) -> HiQ {
    jumps.split_whitespace().map(|jump| jump.parse().unwrap()).fold(HiQ::from(Start::Standard), after)
}

fn advise(coach: &mut Coach, start: impl Into<HiQ>, game: &HiQ) -> Advice {
    coach.prove(&start.into(), game, u64::MAX).unwrap()
}

/// Words in one order, for lists that may come in any.
fn sorted(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    let mut words: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    words.sort();
    words
}

/// A seeded source of positions (a linear congruential generator).
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }

    /// Random jumps from `start` until `pegs` are left or the game ends.
    fn play_down(&mut self, start: impl Into<HiQ>, pegs: u32) -> HiQ {
        let mut game = start.into();
        while game.pegs().count() > pegs && game.outcome().is_none() {
            let jumps = game.moves();
            game = after(game, jumps[self.below(jumps.len())]);
        }
        game
    }

    /// A start of `pegs` pegs anywhere.
    fn scatter(&mut self, pegs: usize) -> HiQ {
        let mut holes: Vec<Hole> = english_holes().collect();
        english((0..pegs).map(|_| holes.swap_remove(self.below(holes.len()))))
    }

    /// Late positions from the named starts, and sparse ones of every class.
    fn late_positions(&mut self, count: usize) -> Vec<(HiQ, HiQ)> {
        let position = |index: usize| {
            let start = match index % 4 {
                0 => Start::Standard.into(),
                1 => Start::NAMED[self.below(Start::NAMED.len())].into(),
                _ => self.scatter((index % 15).max(1)),
            };
            let pegs = 6 + self.below(9) as u32;
            (start, self.play_down(start, pegs))
        };
        (0..count).map(position).collect()
    }
}
