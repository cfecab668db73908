//! The short lines that answer a wrong move in a puzzle. They need no [`Engine`](super::Engine).

use super::{Column, ConnectFour};
use crate::Game;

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
