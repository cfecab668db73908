//! Puzzles are found by playing plausible games until one turns up. A seed must mean the same puzzle for
//! ever, so everything here rests on the generator and on exact results, never on the levels' heuristics.

use super::bitboard::{each, first_column};
use super::position::Position;
use super::tactics::Tactics;
use super::{Colour, Column, ConnectFour};
use crate::Round;
use crate::rng::Rng;

/// How much the players of those games like each column.
const APPEAL: [usize; 7] = [1, 2, 4, 6, 4, 2, 1];
const FEWEST_TOKENS: i32 = 10;
const MOST_TOKENS: i32 = 30;

/// Red to move and win in a given number of tokens. Exactly one first move does it, and none does it sooner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    moves: Vec<Column>,
    win_in: u32,
    answer: Column,
}

impl Puzzle {
    /// The puzzle of `seed` that red wins with `win_in` tokens, which is clamped to 2 to 5.
    pub fn new(seed: u64, win_in: u32) -> Self {
        let win_in = win_in.clamp(2, 5);
        let mut rng = Rng::new(Rng::new(seed).next() ^ u64::from(win_in));
        let mut tactics = Tactics::new();
        loop {
            if let Some(puzzle) = Self::from_one_game(&mut rng, &mut tactics, win_in) {
                return puzzle;
            }
        }
    }

    fn from_one_game(rng: &mut Rng, tactics: &mut Tactics, win_in: u32) -> Option<Self> {
        let earliest = FEWEST_TOKENS + rng.below(12) as i32;
        let mut position = Position::default();
        let mut moves = Vec::new();
        while position.tokens <= MOST_TOKENS {
            if position.tokens >= earliest
                && let Some(answer) = only_win(tactics, &position, win_in)
            {
                return Some(Self { moves, win_in, answer });
            }
            let column = plausible_move(rng, tactics, &position, win_in)?;
            position = position.after(position.landing(column)?);
            moves.push(column);
        }
        None
    }

    /// The game up to the puzzle, with red to move.
    pub fn round(&self) -> Round<ConnectFour> {
        round_with_red_to_move(&self.moves)
    }

    /// How many tokens red plays, the winning one included.
    pub fn win_in(&self) -> u32 {
        self.win_in
    }

    /// The first move of the solution.
    pub fn answer(&self) -> Column {
        self.answer
    }

    /// How hard the puzzles of this length are, on an Elo scale: 800 for a win in two, and 300 more for each
    /// further token. The figures are a convention that orders the puzzles, not a measurement of players.
    pub fn rating(win_in: u32) -> u32 {
        200 + 300 * win_in.clamp(2, 5)
    }
}

pub(super) fn round_with_red_to_move(moves: &[Column]) -> Round<ConnectFour> {
    let mut round = Round::new(if moves.len().is_multiple_of(2) { Colour::Red } else { Colour::Black });
    for &column in moves {
        let played = round.play(column);
        debug_assert!(played.is_ok(), "the moves come from a game");
    }
    round
}

/// The one move that wins in `win_in`, if none wins sooner and there is a real choice.
fn only_win(tactics: &mut Tactics, position: &Position, win_in: u32) -> Option<Column> {
    let choices = position.safe_moves();
    if choices.count_ones() < 4 || tactics.can_win(position, win_in - 1) {
        return None;
    }
    let mut wins = each(choices).filter(|&cell| tactics.move_wins(position, cell, win_in));
    wins.next().filter(|_| wins.next().is_none()).and_then(first_column)
}

/// A move, more likely a central one, that allows no win quicker than the puzzle's. So nobody in the game
/// has overlooked anything easier than what the solver is asked to find.
pub(super) fn plausible_move(
    rng: &mut Rng,
    tactics: &mut Tactics,
    position: &Position,
    win_in: u32,
) -> Option<Column> {
    let mut lots: Vec<Column> = Vec::new();
    for column in each(position.safe_moves()).filter_map(first_column) {
        lots.resize(lots.len() + APPEAL[column.index()], column);
    }
    loop {
        let column = rng.pick(&lots)?;
        if !tactics.can_win(&position.after(position.landing(column)?), win_in - 1) {
            return Some(column);
        }
        lots.retain(|&other| other != column);
    }
}
