//! Match-3's puzzles.

mod generator;
pub mod plain;
mod rules;
mod solver;

use parlour_core::gem_puzzle::{GemPuzzle, Place};

use crate::bots::Dice;

fn puzzle(rows: &str) -> GemPuzzle {
    rows.parse().unwrap()
}

fn places(names: &str) -> Vec<Place> {
    names.split(' ').map(|name| name.parse().unwrap()).collect()
}

/// A heap of up to `most_gems` on a board of any size. It may have empty columns, and may well be lost.
pub fn any_heap(dice: &mut Dice, most_gems: usize) -> GemPuzzle {
    loop {
        let (rows, columns, colours) = (1 + dice.below(8), 1 + dice.below(8), 2 + dice.below(3));
        let palette = &b"roygbproy"[dice.below(6)..][..colours];
        let mut grid = vec![vec![b'.'; columns]; rows];
        for _ in 0..most_gems {
            let column = dice.below(columns);
            let Some(row) = (0..rows).rev().find(|&row| grid[row][column] == b'.') else { continue };
            grid[row][column] = dice.pick(palette).unwrap();
            if read(&grid).is_none() {
                grid[row][column] = b'.';
            }
        }
        if let Some(heap) = read(&grid) {
            return heap;
        }
    }
}

fn read(grid: &[Vec<u8>]) -> Option<GemPuzzle> {
    String::from_utf8(grid.join(&b'-')).ok()?.parse().ok()
}
