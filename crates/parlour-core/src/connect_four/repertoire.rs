//! The opening moves that beat a perfect defender and leave the least to remember.

use std::collections::BTreeMap;

use super::bitboard::{each, first_column, several};
use super::position::Position;
use super::search::Search;
use super::{Column, ConnectFour};
use crate::Round;

/// A winning move for each won position of the opening. [`Engine::recall`](super::Engine::recall) works it out.
///
/// A move needs no remembering if it is the only safe one, or goes on top of the opponent's last token. Any other
/// counts as one. The repertoire takes the move with the lowest count, summed over all the lines in which the
/// opponent loses as late as possible.
#[derive(Clone, Debug, Default)]
pub struct Repertoire {
    /// By both sides' tokens and the last of them.
    choices: BTreeMap<[u64; 3], EasiestMove>,
}

#[derive(Clone, Copy, Debug)]
struct EasiestMove {
    /// No cell at all if the position is not won.
    cell: u64,
    to_remember: u32,
}

impl Repertoire {
    /// How many tokens are on the board after its last move, which is as far as the book goes.
    pub const TOKENS: usize = 11;

    /// The move after `round`, if that is won. The outer `None` means that the budget is spent.
    pub(super) fn column(
        &mut self,
        search: &mut Search,
        round: &Round<ConnectFour>,
    ) -> Option<Option<Column>> {
        let before = round.game_at(round.place().saturating_sub(1));
        let last = round.played().last().and_then(|&column| before.landing(column));
        let choice = self.choose(search, &Position::of(round.game()), last.map_or(0, |cell| cell.bit()))?;
        Some(first_column(choice.cell))
    }

    fn choose(&mut self, search: &mut Search, position: &Position, last: u64) -> Option<EasiestMove> {
        if position.winning_moves() != 0 {
            return Some(EasiestMove { cell: position.winning_moves(), to_remember: 0 });
        }
        let key = [position.mine, position.theirs, last];
        if let Some(&known) = self.choices.get(&key) {
            return Some(known);
        }
        let safe = position.safe_moves();
        let habit = if several(safe) { last << 1 } else { safe };
        // Among equal moves, one that needs no remembering comes first, and then the most central. The key
        // gives mirror images mirrored answers.
        let mut cells: Vec<u64> = each(safe).collect();
        cells.sort_by_key(|&cell| {
            let off_centre = first_column(cell).map(|column| column.index().abs_diff(3));
            (cell != habit, off_centre, position.after(cell).key())
        });
        let mut best = EasiestMove { cell: 0, to_remember: 0 };
        for cell in cells {
            let next = position.after(cell);
            if search.test(&next, 0)?.high < 0 {
                let to_remember = u32::from(cell != habit) + self.after_best_defences(search, &next)?;
                if best.cell == 0 || to_remember < best.to_remember {
                    best = EasiestMove { cell, to_remember };
                }
            }
        }
        self.choices.insert(key, best);
        Some(best)
    }

    /// How much there is to remember once the loser is to move. Mirror images count once.
    fn after_best_defences(&mut self, search: &mut Search, position: &Position) -> Option<u32> {
        if position.tokens as usize >= Self::TOKENS {
            return Some(0);
        }
        let (score, mut seen, mut total) = (search.score(position)?, Vec::new(), 0);
        for cell in each(position.safe_moves()) {
            let next = position.after(cell);
            if !seen.contains(&next.key()) && search.score(&next)? == -score {
                seen.push(next.key());
                total += self.choose(search, &next, cell)?.to_remember;
            }
        }
        Some(total)
    }
}
