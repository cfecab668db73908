//! Makes any number of puzzles. Most random heaps are lost or dull, so many are dealt and the solver chooses.

use std::ops::RangeInclusive;

use super::heap::{Heap, cell_at, each_cell};
use super::{Colour, GemPuzzle, Solver, WithPar};
use crate::rng::Rng;

/// How hard a puzzle is, by its par and by the chance of clearing it by random play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// Par 3 or 4, and a chance of 6 to 25%.
    Easy,
    /// Par 5 or 6, and a chance of 1 to 5%.
    Medium,
    /// Par 7 or 8, and a chance of at most 0.5%.
    Hard,
}

/// What the puzzles of one grade are dealt from, and must measure.
struct Terms {
    gems: RangeInclusive<usize>,
    columns: RangeInclusive<usize>,
    colours: RangeInclusive<usize>,
    par: RangeInclusive<u32>,
    chance: RangeInclusive<f32>,
}

impl Grade {
    /// The grades, from the easiest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// Its number, from 1.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The grade with this number.
    pub fn from_number(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|grade| grade.number() == number)
    }

    fn terms(self) -> Terms {
        let (gems, columns, colours, par, chance) = match self {
            Self::Easy => (12..=16, 4..=5, 3..=4, 3..=4, 0.06..=0.25),
            Self::Medium => (18..=23, 5..=6, 3..=4, 5..=6, 0.01..=0.05),
            Self::Hard => (24..=29, 6..=7, 4..=5, 7..=8, 0.0..=0.005),
        };
        Terms { gems, columns, colours, par, chance }
    }
}

/// Makes the puzzle of a grade and a seed, which is the same on every platform.
pub struct Generator {
    terms: Terms,
    rng: Rng,
}

impl Generator {
    /// No puzzle takes the solver more positions than this, so that its verdict comes at once.
    pub const MOST_POSITIONS: usize = 10_000;
    const TALLEST: usize = 6;

    /// A generator that has tried nothing yet.
    pub fn new(grade: Grade, seed: u32) -> Self {
        Self { terms: grade.terms(), rng: Rng::new(u64::from(seed) << 2 | grade as u64) }
    }

    /// The puzzle, however long that takes.
    pub fn finish(mut self) -> WithPar {
        loop {
            if let Some(made) = self.try_one() {
                return made;
            }
        }
    }

    /// Deals one heap, and returns it if it is of the grade. The first that it returns is the seed's puzzle.
    pub fn try_one(&mut self) -> Option<WithPar> {
        let puzzle = self.deal()?;
        let swaps = puzzle.heap.swaps().count();
        if swaps < 3 {
            return None;
        }
        let verdict = Solver::default().solve_within(&puzzle, Self::MOST_POSITIONS)?;
        let par = verdict.fewest_swaps?;
        let is_of_grade = self.terms.par.contains(&par) && self.terms.chance.contains(&verdict.chance);
        (is_of_grade && 2 * verdict.safe_swaps < verdict.swaps).then_some(WithPar { start: puzzle, par })
    }

    fn deal(&mut self) -> Option<GemPuzzle> {
        let (gems, columns) = (self.any(self.terms.gems.clone()), self.any(self.terms.columns.clone()));
        let heights = self.skyline(gems, columns);
        let cells =
            heights.iter().enumerate().map(|(column, &height)| cell_at(column, 0) * ((1 << height) - 1));
        let cells = cells.sum::<u64>();
        let mut bag = self.bag(cells.count_ones() as usize);
        let mut heap = Heap::default();
        for cell in each_cell(cells) {
            let first = self.rng.below(bag.len());
            let fits = |&index: &usize| {
                let mut tried = heap;
                tried.put(cell, bag[index]);
                tried.runs() == 0
            };
            let index = (first..bag.len()).chain(0..first).find(fits)?;
            heap.put(cell, bag.swap_remove(index));
        }
        Some(GemPuzzle { heap, rows: heights.into_iter().max()?, columns })
    }

    /// The heights of the columns, the same from either side, with `gems` in all or one fewer.
    fn skyline(&mut self, gems: usize, columns: usize) -> Vec<usize> {
        let mut heights = vec![1; columns];
        while heights.iter().sum::<usize>() + 1 < gems {
            let column = self.rng.below(columns);
            let height = Self::TALLEST.min(heights[column] + 1);
            (heights[column], heights[columns - 1 - column]) = (height, height);
        }
        heights
    }

    /// Gems in threes of a colour, and any that are over in colours that are there already.
    fn bag(&mut self, gems: usize) -> Vec<Colour> {
        let mut palette = Colour::ALL.to_vec();
        let colours = self.any(self.terms.colours.clone()).min(gems / 3);
        while palette.len() > colours {
            palette.swap_remove(self.rng.below(palette.len()));
        }
        let mut bag: Vec<Colour> = (0..gems / 3 * 3).map(|index| palette[index / 3 % colours]).collect();
        bag.extend((0..gems % 3).filter_map(|_| self.rng.pick(&palette)));
        bag
    }

    fn any(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.rng.below(range.end() - range.start() + 1)
    }
}
