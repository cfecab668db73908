//! Designing the board of a date: a symmetric shape, and a motif of the weekday's obstacle.

use super::bits::{self, Bits};
use super::goal::Goals;
use super::level::{COLOURS, Limits};
use super::{Board, Cell, Goal, Level, Obstacle, Piece, Target};
use crate::Date;
use crate::rng::Rng;

const COLOUR_COUNT: usize = 5;
const MIDDLE: usize = Cell::SIDE / 2;

/// A set of cells, given by each one's row and its distance from the middle column.
type Pattern = fn(usize, usize) -> bool;

const SHAPES: [Pattern; 8] = [
    |_, _| true,
    |row, out| row < 7 || out != 4,
    |row, out| row.abs_diff(MIDDLE) + out < 7,
    |row, out| row.abs_diff(MIDDLE) < 3 || out < 3,
    |row, out| row + 1 >= out,
    |row, out| row + out < 10,
    |row, out| row.abs_diff(MIDDLE) > 1 || out < 4,
    |row, out| row > 1 || out > 0,
];

/// None reaches the top three rows, so that every board has room to start in.
const MOTIFS: [Pattern; 8] = [
    |row, out| row.abs_diff(5) + out == 2,
    |row, out| row.abs_diff(5).max(out) == 2,
    |row, out| row.abs_diff(5) == out && out < 3,
    |row, out| row > 4 && out % 2 == 1,
    |row, out| row > 5 && (row + out) % 2 == 0,
    |row, out| row >= 6 + out,
    |row, out| row + out == 7,
    |row, out| (row == 4 || row == 7) && (1..4).contains(&out),
];

/// A board with the theme of the weekday. Its limits are still to be set.
pub(super) fn themed(date: Date, rng: &mut Rng) -> Level {
    let mut board = Board::empty(any_of(&SHAPES, rng));
    let [motif, other_motif] = [(); 2].map(|()| any_of(&MOTIFS, rng) & board.shape.cells);
    let colour = COLOURS[rng.below(COLOUR_COUNT)];
    let days_since_monday = (date.days() + 3).rem_euclid(7);
    let (obstacles, gems): (&[Obstacle], u32) = match days_since_monday {
        0 => {
            board.add(Obstacle::Crate, 1, motif);
            (&[], 50)
        }
        1 => {
            board.add(Obstacle::Ice, 2, motif);
            board.add(Obstacle::Ice, 1, other_motif);
            (&[Obstacle::Ice], 0)
        }
        2 => {
            board.add(Obstacle::Crate, 3, motif);
            board.add(Obstacle::Crate, 1, other_motif);
            (&[Obstacle::Crate], 0)
        }
        3 => {
            board.add(Obstacle::Chain, 1, motif);
            board.add(Obstacle::Ice, 1, other_motif);
            (&[Obstacle::Chain, Obstacle::Ice], 0)
        }
        4 => {
            board.add(Obstacle::Crate, 1, motif);
            let keys = board.shape.entries & cells_of(|_, out| out == 1);
            bits::cells(keys).for_each(|cell| board.put(cell, Piece::Key));
            (&[], 0)
        }
        5 => {
            board.add(Obstacle::Moss, 1, motif | other_motif);
            (&[Obstacle::Moss], 35)
        }
        _ => {
            board.add(Obstacle::Crate, 2, motif);
            board.add(Obstacle::Ice, 1, motif | other_motif);
            (&[Obstacle::Crate, Obstacle::Ice], 30)
        }
    };
    let targets = obstacles.iter().map(|&obstacle| Target::Obstacle(obstacle)).chain([Target::Keys]);
    let mut goals: Vec<Goal> = targets.map(|target| Goal::clear(target, &board)).collect();
    goals.push(Goal::collect(colour, gems));
    goals.retain(|goal| goal.total > 0);
    level(board, &goals)
}

/// A board with no obstacle and one colour to collect.
pub(super) fn plain(rng: &mut Rng) -> Level {
    let board = Board::empty(any_of(&SHAPES, rng));
    level(board, &[Goal::collect(COLOURS[rng.below(COLOUR_COUNT)], 55)])
}

fn level(drawn: Board, goals: &[Goal]) -> Level {
    Level {
        drawn,
        open: drawn.vacant() | drawn.chains,
        colour_count: COLOUR_COUNT,
        goals: Goals::new(goals),
        limits: Limits { one_star: 0, two_stars: 0, three_stars: 0 },
        lesson: None,
        deals: Vec::new(),
    }
}

fn any_of(patterns: &[Pattern], rng: &mut Rng) -> Bits {
    cells_of(patterns[rng.below(patterns.len())])
}

fn cells_of(pattern: Pattern) -> Bits {
    let cells = bits::cells(bits::GRID).filter(|cell| pattern(cell.row(), cell.column().abs_diff(MIDDLE)));
    cells.fold(0, |all, cell| all | cell.bit())
}
