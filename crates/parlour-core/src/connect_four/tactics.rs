//! Exact answers about the next few moves, which need no [`Engine`](super::Engine).

use super::position::Position;
use super::search::Search;
use super::{Column, ConnectFour};
use crate::Game;

/// All the tokens that a player has. As the limit of a search, it allows a win of any length.
pub(super) const ANY_LENGTH: u32 = 21;

/// A search with 64 KiB of tables, which is plenty for a few moves.
pub(super) struct Tactics(Search);

impl Tactics {
    pub fn new() -> Self {
        Self(Search::new(11))
    }

    /// Whether the side to move can force a win with at most `tokens` more tokens.
    pub fn can_win(&mut self, position: &Position, tokens: u32) -> bool {
        self.reaches(position, slowest_win(position, tokens))
    }

    /// Whether it can do so by starting in `cell`.
    pub fn move_wins(&mut self, position: &Position, cell: u64, tokens: u32) -> bool {
        if cell & position.my_threats != 0 {
            return tokens > 0;
        }
        !self.reaches(&position.after(cell), 1 - slowest_win(position, tokens))
    }

    /// The exact score, which is quick only on a board that is more than half full.
    pub fn score(&mut self, position: &Position) -> i32 {
        self.0.score(position).unwrap_or_default()
    }

    fn reaches(&mut self, position: &Position, target: i32) -> bool {
        self.0.test(position, target).is_some_and(|score| score.low >= target)
    }
}

/// The lowest score of a win that takes at most `tokens` more tokens.
fn slowest_win(position: &Position, tokens: u32) -> i32 {
    position.win_with(tokens.min(21) as i32).max(1)
}

impl ConnectFour {
    /// Whether playing `column` forces a win with at most `tokens` tokens, this one included.
    ///
    /// The answer is exact. It takes well under a millisecond for up to five tokens, and several times as
    /// long for each one more: leave long wins to an [`Engine`](super::Engine).
    pub fn wins_within(&self, column: Column, tokens: u32) -> bool {
        let position = Position::of(self);
        let landing = position.landing(column).filter(|_| self.outcome().is_none());
        landing.is_some_and(|cell| Tactics::new().move_wins(&position, cell, tokens))
    }

    /// The move that holds out longest against a win of the opponent's with at most `tokens` more tokens,
    /// or escapes it. Among equals it takes a win, then a block, then the most central column. There is
    /// none once the game is over. It costs about as much as [`wins_within`](Self::wins_within).
    pub fn longest_defence(&self, tokens: u32) -> Option<Column> {
        let position = Position::of(self);
        let mut tactics = Tactics::new();
        self.moves().into_iter().max_by_key(|&column| {
            let cell = position.landing(column).unwrap_or_default();
            let wins = cell & position.my_threats != 0;
            let next = position.after(cell);
            let survived = (1..=tokens.min(21)).take_while(|&n| !wins && !tactics.can_win(&next, n)).count();
            (wins, survived, cell & position.urgent() != 0, 3 - column.index().abs_diff(3))
        })
    }
}
