//! How the player has done before from the start that is on the board.

use super::results::Finish;
use super::{Attempt, Kind, PegGame};
use crate::{Context, Text, text};

#[derive(Default)]
pub struct EarlierResults {
    attempts: Vec<Attempt>,
    board_record: Option<Finish>,
}

impl EarlierResults {
    pub fn read(cx: &mut Context, kind: &Kind) -> Self {
        match *kind {
            Kind::Classic(start) => Self { attempts: Attempt::recent(cx, start), board_record: None },
            Kind::Board(board) => Self { attempts: Vec::new(), board_record: Finish::best_on(cx, board) },
            Kind::Puzzle(_) | Kind::Course(_) | Kind::Own => Self::default(),
        }
    }

    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    pub fn record_news(&self, game: &PegGame) -> Option<Text> {
        let record = self.board_record?;
        let is_this_game = game.counts() && record == Finish::of(game.session());
        Some(if is_this_game { text::peg_record_set() } else { record.words() })
    }
}
