//! The short lines that answer a wrong move in a puzzle. They need no [`Engine`](super::Engine).

use super::{Column, ConnectFour};
use crate::Game;

/// An opponent's win with up to this many tokens is played out as the answer to a wrong attack.
const QUICK_COUNTERATTACK: u32 = 3;

impl ConnectFour {
    /// The answer to playing `column` when the task is to win with `tokens` tokens. It is one move, after which
    /// the win cannot come in time, or the whole line if the opponent has a quick win of their own. It is empty
    /// if the move fills the board.
    ///
    /// There is none if the move wins in time or is illegal. A refuted move may still win more slowly.
    pub fn refute_attack(&self, column: Column, tokens: u32) -> Option<Vec<Column>> {
        if self.wins_within(column, tokens) {
            return None;
        }
        let mut next = *self;
        next.play(column).ok()?;
        // Looking a token further than needed prefers a defence that does more than delay the win by one.
        let defence = || Vec::from_iter(next.longest_defence(tokens));
        Some(quickest_win(&next, QUICK_COUNTERATTACK).unwrap_or_else(defence))
    }

    /// The opponent's quickest win after `column`, from their reply to the four. There is none if it would
    /// take them more than `tokens` tokens, or if the move is illegal.
    pub fn refute_defence(&self, column: Column, tokens: u32) -> Option<Vec<Column>> {
        let mut next = *self;
        next.play(column).ok()?;
        quickest_win(&next, tokens)
    }
}

/// The quickest win of the side to move against the longest defence, if it takes at most `tokens` tokens.
#[inline(never)]
pub(super) fn quickest_win(game: &ConnectFour, tokens: u32) -> Option<Vec<Column>> {
    let (mut game, mut line) = (*game, Vec::new());
    while game.outcome().is_none() {
        let (attack, needed) = quickest_attack(&game, tokens)?;
        line.push(attack);
        game.play(attack).ok()?;
        if let Some(defence) = game.longest_defence(needed - 1) {
            line.push(defence);
            game.play(defence).ok()?;
        }
    }
    Some(line).filter(|line| !line.is_empty())
}

/// The first move of the quickest win, and how many tokens that win takes.
fn quickest_attack(game: &ConnectFour, tokens: u32) -> Option<(Column, u32)> {
    for needed in 1..=tokens {
        if let Some(&column) = Column::ALL.iter().find(|&&column| game.wins_within(column, needed)) {
            return Some((column, needed));
        }
    }
    None
}
