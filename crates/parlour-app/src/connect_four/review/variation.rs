//! The game under review, and the line on the board, which may leave it.

use parlour_core::Game;
use parlour_core::connect_four::{Column, Refusal};

use super::line::ReviewedLine;
use crate::Context;
use crate::connect_four::engine::Engine;

pub struct Variation {
    /// The game as it was played or sent.
    pub game: ReviewedLine,
    /// What is on the board.
    pub line: ReviewedLine,
}

impl Variation {
    pub(super) fn new(game: ReviewedLine) -> Self {
        Self { line: game.clone(), game }
    }

    /// Whether the board has left the game for another line.
    pub fn has_strayed(&self) -> bool {
        self.line.round.history() != self.game.round.history()
    }

    /// How many of the game's moves under review are on the board before any other.
    pub fn game_moves_shown(&self) -> usize {
        let pairs = self.line.round.played().iter().zip(self.game.round.history());
        pairs.take_while(|(shown, played)| shown == played).count() - self.game.moves().start
    }

    /// The index of the last move on the board, if it is a mistake.
    pub(crate) fn last_mistake(&self) -> Option<usize> {
        let last = self.line.round.place().checked_sub(1).filter(|_| self.line.moves_shown() > 0);
        last.filter(|&move_index| self.line.is_faulty(move_index))
    }

    /// Whether the position on the board has moves left.
    pub fn is_open(&self) -> bool {
        self.line.round.game().outcome().is_none()
    }

    pub(super) fn return_to_game(&mut self) {
        if self.has_strayed() {
            self.line = self.game.clone();
        }
    }

    /// Drops a token on the board. If it follows the game's last and the game `may_grow`, it joins the game.
    pub(super) fn play(&mut self, column: Column, may_grow: bool) -> Result<(), Refusal> {
        let is_at_end = self.line.round.played() == self.game.round.history();
        self.line.round.play(column)?;
        if may_grow && is_at_end {
            self.game = self.line.clone();
        }
        Ok(())
    }

    /// Takes in what the engine knows. If it `may_ask`, it asks for the rest, the position on the board first.
    pub(super) fn consult(&mut self, cx: &mut Context, engine: &mut Engine, may_ask: bool) {
        self.line.read(engine);
        let positions = self.game.read(engine);
        if may_ask {
            let before = self.line.position(self.line.round.place().saturating_sub(1));
            engine
                .analyse(cx, &[&self.line.round, &before].into_iter().chain(&positions).collect::<Vec<_>>());
        }
    }
}
