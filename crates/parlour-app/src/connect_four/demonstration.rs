//! Showing what a move leads to, in a puzzle, a lesson or a drill.

use parlour_core::connect_four::{Cell, Column};

use super::GameRound;
use super::board::BoardControl;
use super::playback::{Playback, branch};
use crate::{Context, Text};

/// What a move leads to, on the board and in words.
#[derive(Clone)]
pub struct Explanation {
    /// The move itself, and those that follow.
    pub moves: Vec<Column>,
    pub lit: Vec<Cell>,
    pub words: Text,
}

/// Moves that play themselves on a copy of the game, which is then thrown away.
pub(super) struct Demonstration {
    pub round: GameRound,
    playback: Playback,
}

impl Demonstration {
    /// Starts playing `moves` from `position`, with the `lit` cells lit throughout.
    pub fn start(cx: &mut Context, position: &GameRound, moves: &[Column], lit: Vec<Cell>) -> Self {
        let round = branch(position, moves);
        let playback =
            if moves.is_empty() { Playback::default() } else { Playback::start(cx, round.history().len()) };
        Self { round, playback: playback.lighting(lit, 0) }
    }

    /// Drops the player's own move at once. The cells are lit when its answer has been played.
    pub fn of_wrong_move(
        cx: &mut Context,
        board: &mut BoardControl,
        position: &GameRound,
        moves: &[Column],
        lit: Vec<Cell>,
    ) -> Self {
        let mut round = branch(position, moves);
        round.redo();
        board.drop_last_token(cx, &round, false);
        let end = round.history().len();
        Self { round, playback: Playback::start(cx, end).lighting(lit, end) }
    }

    pub fn is_running(&self) -> bool {
        self.playback.is_running()
    }

    pub fn lit(&self) -> Vec<Cell> {
        self.playback.lit(&self.round)
    }

    /// Drops the next token if it is due, and returns whether it was.
    pub fn advance(&mut self, cx: &mut Context, board: &mut BoardControl) -> bool {
        self.playback.advance(cx, &mut self.round, board)
    }
}
