//! The position as the searches see it: from the side to move, with both sides' threats at hand.
//!
//! Scores follow Pascal Pons: 0 is a draw, and a win counts 22 minus the tokens the winner has played at
//! the end, positive when the side to move wins.

use super::bitboard::{BOARD, BOTTOM, column_cells, completions, each, mirror, several};
use super::lines::lines_through;
use super::{Column, ConnectFour};

pub(super) const CELLS: i32 = 42;

/// A position in which nobody has four in a row. A threat is an empty cell that would complete a four.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Position {
    pub mine: u64,
    pub theirs: u64,
    pub my_threats: u64,
    pub their_threats: u64,
    /// The [lines](super::lines) in which each side has a token.
    pub my_lines: u64,
    pub their_lines: u64,
    pub tokens: i32,
}

impl Position {
    pub fn of(game: &ConnectFour) -> Self {
        Self::new(game.tokens(game.to_move()), game.tokens(game.to_move().other()))
    }

    pub fn new(mine: u64, theirs: u64) -> Self {
        let empty = BOARD ^ mine ^ theirs;
        let lines = |tokens| each(tokens).fold(0, |lines, cell| lines | lines_through(cell));
        Self {
            mine,
            theirs,
            my_threats: completions(mine) & empty,
            their_threats: completions(theirs) & empty,
            my_lines: lines(mine),
            their_lines: lines(theirs),
            tokens: (mine | theirs).count_ones() as i32,
        }
    }

    /// The position after a token lands in `cell`, from the opponent's side.
    pub fn after(&self, cell: u64) -> Self {
        let moved = self.mine | cell;
        Self {
            mine: self.theirs,
            theirs: moved,
            my_threats: self.their_threats & !cell,
            their_threats: completions(moved) & (self.empty() ^ cell),
            my_lines: self.their_lines,
            their_lines: self.my_lines | lines_through(cell),
            tokens: self.tokens + 1,
        }
    }

    pub fn empty(&self) -> u64 {
        BOARD ^ self.mine ^ self.theirs
    }

    pub fn playable(&self) -> u64 {
        ((self.mine | self.theirs) + BOTTOM) & BOARD
    }

    pub fn landing(&self, column: Column) -> Option<u64> {
        Some(self.playable() & column_cells(column)).filter(|&cell| cell != 0)
    }

    pub fn winning_moves(&self) -> u64 {
        self.playable() & self.my_threats
    }

    /// The cells where the opponent wins next unless they are blocked.
    pub fn urgent(&self) -> u64 {
        self.playable() & self.their_threats
    }

    /// The moves after which the opponent cannot win at once.
    pub fn safe_moves(&self) -> u64 {
        let candidates = match self.urgent() {
            0 => self.playable(),
            urgent if several(urgent) => 0,
            urgent => urgent,
        };
        candidates & !(self.their_threats >> 1)
    }

    /// The score if the side to move wins with its `nth` token from now.
    pub fn win_with(&self, nth: i32) -> i32 {
        (CELLS + 3 - self.tokens) / 2 - nth
    }

    /// The score if the opponent wins with its `nth` token from now.
    pub fn loss_to(&self, nth: i32) -> i32 {
        nth - (CELLS + 2 - self.tokens) / 2
    }

    /// 49 bits that only this position and its mirror image have: in each column, the mover's tokens under
    /// one bit that marks the height. Ignoring dead tokens would save too few nodes to pay for finding them.
    pub fn key(&self) -> u64 {
        let key = self.mine | ((self.mine | self.theirs) + BOTTOM);
        key.min(mirror(key))
    }
}
