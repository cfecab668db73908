//! How the player has done before from the start that is on the board.

use parlour_records::{PegAttempt, PegFinish};

use super::results::{best_on, finish_of, recent_attempts, record_words};
use super::{Kind, PegGame};
use crate::{Context, Text, text};

#[derive(Default)]
pub struct EarlierResults {
    attempts: Vec<PegAttempt>,
    board_record: Option<PegFinish>,
}

impl EarlierResults {
    pub fn read(cx: &mut Context, kind: &Kind) -> Self {
        match *kind {
            Kind::Classic(start) => Self { attempts: recent_attempts(cx, start), board_record: None },
            Kind::FullBoard(board) => Self { attempts: Vec::new(), board_record: best_on(cx, board) },
            Kind::Puzzle(_) | Kind::Course(_) | Kind::Own => Self::default(),
        }
    }

    pub fn attempts(&self) -> &[PegAttempt] {
        &self.attempts
    }

    pub fn record_news(&self, game: &PegGame) -> Option<Text> {
        let record = self.board_record?;
        let is_this_game = game.counts() && record == finish_of(game.session());
        Some(if is_this_game { text::peg_record_set() } else { record_words(record) })
    }
}
