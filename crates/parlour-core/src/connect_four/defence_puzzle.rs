//! “Find the only move that holds.” As with [`Puzzle`](super::Puzzle), a seed must mean the same puzzle for
//! ever, so only the generator and exact results decide, and never a budget of nodes.

use super::bitboard::{each, first_column};
use super::position::Position;
use super::puzzle::{plausible_move, round_with_red_to_move};
use super::tactics::{ANY_LENGTH, Tactics};
use super::{Column, ConnectFour};
use crate::Round;
use crate::rng::Rng;

/// The answer is proved to the end of the game, which is quick only on a board that is half full.
const FEWEST_TOKENS: i32 = 20;
const MOST_TOKENS: i32 = 32;
/// Mixed into the seed, so that these games differ from those of the other puzzles with the same seed.
const STREAM: u64 = 0x100;

/// Red to move, and exactly one move holds: after it, red draws or wins with perfect play to the very end.
///
/// Every other move lets black force a win with at most `lose_in` tokens, and at least one
/// takes that many. Red has no win as quick as that, and has at least three moves that do not lose at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DefencePuzzle {
    moves: Vec<Column>,
    answer: Column,
}

impl DefencePuzzle {
    /// The puzzle of `seed` whose wrong moves lose within `lose_in` tokens, which is clamped to 2 to 5.
    pub fn new(seed: u64, lose_in: u32) -> Self {
        let lose_in = lose_in.clamp(2, 5);
        let mut rng = Rng::new(Rng::new(seed).next() ^ STREAM ^ u64::from(lose_in));
        let mut tactics = Tactics::new();
        loop {
            if let Some(puzzle) = Self::from_one_game(&mut rng, &mut tactics, lose_in) {
                return puzzle;
            }
        }
    }

    /// How hard the puzzles of this length are, on the scale of [`Puzzle::rating`](super::Puzzle::rating).
    /// Each is half a step above the win of the same length, as the win has to be seen for the other side.
    pub fn rating(lose_in: u32) -> u32 {
        super::Puzzle::rating(lose_in) + 150
    }

    fn from_one_game(rng: &mut Rng, tactics: &mut Tactics, lose_in: u32) -> Option<Self> {
        let mut position = Position::default();
        let mut moves = Vec::new();
        while position.tokens <= MOST_TOKENS {
            if position.tokens >= FEWEST_TOKENS
                && let Some(answer) = only_defence(tactics, &position, lose_in)
            {
                return Some(Self { moves, answer });
            }
            // The players in this game allow no win in two, nor in three if the puzzle is longer. Looking
            // further would cost too much.
            let column = plausible_move(rng, tactics, &position, (lose_in + 1).min(4))?;
            position = position.after(position.landing(column)?);
            moves.push(column);
        }
        None
    }

    /// The game up to the puzzle, with red to move.
    pub fn round(&self) -> Round<ConnectFour> {
        round_with_red_to_move(&self.moves)
    }

    /// The move that holds.
    pub fn answer(&self) -> Column {
        self.answer
    }
}

/// The answer, if `position` is a puzzle. The cheap conditions come first.
fn only_defence(tactics: &mut Tactics, position: &Position, lose_in: u32) -> Option<Column> {
    let choices = position.safe_moves();
    if choices.count_ones() < 3 {
        return None;
    }
    let (mut defence, mut has_stubborn_move) = (0, false);
    for cell in each(choices) {
        let next = position.after(cell);
        if tactics.can_win(&next, lose_in) {
            has_stubborn_move = has_stubborn_move || !tactics.can_win(&next, lose_in - 1);
        } else if defence == 0 {
            defence = cell;
        } else {
            return None;
        }
    }
    if defence == 0 || !has_stubborn_move || tactics.can_win(position, lose_in) {
        return None;
    }
    if tactics.can_win(&position.after(defence), ANY_LENGTH) { None } else { first_column(defence) }
}
