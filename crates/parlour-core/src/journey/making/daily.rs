//! The level of each date: the weekday's theme, and a par.

use super::design::{self, COLOUR_COUNT, DAILY_PATTERNS, MOTIFS, SHAPES, any_of};
use super::trial::Trial;
use crate::Date;
use crate::journey::level::{COLOURS, Limits};
use crate::journey::position::Position;
use crate::journey::{Board, Goal, Level, Obstacle, Swap};
use crate::rng::Rng;

/// How a date's board is tried. The shortest of the winning tries sets the par.
const TRIAL: Trial = Trial { tries: 11, longest_try: 32, most_failures: 3, shortest_win: 7 };
/// After this many unsuitable boards come plain ones, nearly all of which suit.
const THEMED_BOARDS: u32 = 6;

pub(super) fn design(date: Date, board_number: u32, rng: &mut Rng) -> Level {
    if board_number <= THEMED_BOARDS { themed(date, rng) } else { plain(rng) }
}

pub(super) fn prove(level: &Level, seed: u64, rng: &mut Rng) -> Option<(Limits, Vec<Swap>)> {
    let mut wins = TRIAL.wins(&Position::deal(level, seed), rng)?;
    // The median try earns two stars, and the level allows a quarter more swaps than that.
    let three_stars = wins[0].len() as u32;
    let two_stars = (wins[TRIAL.tries / 2].len() as u32).max(three_stars + 2);
    let limits = Limits { one_star: two_stars + two_stars.div_ceil(4), two_stars, three_stars };
    Some((limits, wins.swap_remove(0)))
}

fn themed(date: Date, rng: &mut Rng) -> Level {
    let mut board = Board::empty(any_of(&SHAPES[..DAILY_PATTERNS], rng));
    let [motif, other_motif] = [(); 2].map(|()| any_of(&MOTIFS[..DAILY_PATTERNS], rng) & board.shape.cells);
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
            design::add_keys(&mut board, 1);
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
    design::level(board, obstacles, &[Goal::collect(colour, gems)])
}

/// A board with no obstacle and one colour to collect.
fn plain(rng: &mut Rng) -> Level {
    let board = Board::empty(any_of(&SHAPES[..DAILY_PATTERNS], rng));
    design::level(board, &[], &[Goal::collect(COLOURS[rng.below(COLOUR_COUNT)], 55)])
}
