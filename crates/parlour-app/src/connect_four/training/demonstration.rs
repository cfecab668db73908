//! Moves that play themselves on a copy of the game: a lesson's opening, or what follows a drill's right move.

use parlour_core::connect_four::{Cell, Column};

use crate::connect_four::GameRound;
use crate::connect_four::board::{Board, BoardEvent};
use crate::connect_four::playback::{Playback, branch};
use crate::{Context, Event};

pub(super) struct Demonstration {
    pub round: GameRound,
    pub lit: Vec<Cell>,
    playback: Playback,
}

impl Demonstration {
    pub fn start(cx: &mut Context, position: &GameRound, moves: &[Column], lit: Vec<Cell>) -> Self {
        let round = branch(position, moves);
        let playback =
            if moves.is_empty() { Playback::default() } else { Playback::start(cx, round.history().len()) };
        Self { round, lit, playback }
    }

    pub fn is_running(&self) -> bool {
        self.playback.is_running()
    }

    /// Plays on, and returns whether the player has tried to move or asked for a hint.
    pub fn handle(&mut self, cx: &mut Context, board: &mut Board, event: &Event) -> bool {
        let is_pressed = matches!(board.handle(cx, event), Some(BoardEvent::Chosen(_) | BoardEvent::Hint));
        if matches!(event, Event::Wake) {
            self.playback.advance(cx, &mut self.round, board);
        }
        is_pressed
    }
}
