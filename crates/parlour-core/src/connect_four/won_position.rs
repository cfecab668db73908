//! Positions from games in which the first player beats a perfect defender.

use super::bitboard::each;
use super::position::{CELLS, Position};
use super::search::Search;
use super::{Colour, Column, ConnectFour};
use crate::Round;

/// A position in which red is to move and wins, but only with the right move.
/// [`Engine::set_up`](super::Engine::set_up) plays the game that leads to it.
///
/// Red opens with the [`Repertoire`](super::Repertoire). The seed picks among black's best defences, and among
/// red's later wins. Every such game is won with red's last token.
#[derive(Clone, Debug)]
pub struct WonPosition {
    pub(super) round: Round<ConnectFour>,
    pub(super) seed: u64,
    tokens: usize,
    rejections: usize,
}

impl WonPosition {
    /// One that is not set up yet. `tokens_left` counts both sides' tokens, and is made even and at least 6.
    pub fn new(seed: u64, tokens_left: usize) -> Self {
        let tokens = (CELLS as usize).saturating_sub(tokens_left.max(6)) / 2 * 2;
        Self { round: Round::new(Colour::Red), seed, tokens, rejections: 0 }
    }

    /// The moves so far, red's first.
    pub fn moves(&self) -> &[Column] {
        self.round.played()
    }

    pub(super) fn needs_moves(&self) -> bool {
        self.round.place() < self.tokens
    }

    /// Whether some move lets the win go. If none does there is nothing to learn, so the last moves are taken
    /// back, more of them each time, to be played with another seed.
    pub(super) fn accept(&mut self, search: &mut Search) -> Option<bool> {
        let position = Position::of(self.round.game());
        for cell in each(position.playable()) {
            if search.test(&position.after(cell), 0)?.low >= 0 {
                return Some(true);
            }
        }
        self.rejections += 1;
        self.seed = self.seed.wrapping_add(1 << 32);
        self.round.go_to(self.tokens.saturating_sub(4 * self.rejections));
        Some(false)
    }
}
