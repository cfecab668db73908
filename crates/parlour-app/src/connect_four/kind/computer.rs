//! One player against the computer.

use parlour_core::connect_four::{Colour, Level};
use parlour_records::{List, Mode};

use super::{Kind, Undo};
use crate::Context;
use crate::connect_four::{GameSession, Seats, opponents};

/// The number of the strongest level. Levels count from 1.
pub(crate) const PERFECT: u8 = Level::ALL.len() as u8;
const EXPERT: u8 = PERFECT - 1;

pub(crate) fn mode(level: u8, player: Colour) -> Mode {
    Mode::Computer { level, plays_red: player == Colour::Red }
}

/// The same game against Expert, if `mode` is a game against Perfect.
pub(crate) fn with_expert_for_perfect(mode: &Mode) -> Option<Mode> {
    let &Mode::Computer { level: PERFECT, plays_red } = mode else { return None };
    Some(Mode::Computer { level: EXPERT, plays_red })
}

pub struct Computer {
    level: u8,
    player: Colour,
}

impl Computer {
    pub(crate) fn new(level: u8, plays_red: bool) -> Self {
        Self { level: level.clamp(1, PERFECT), player: if plays_red { Colour::Red } else { Colour::Black } }
    }
}

impl Kind for Computer {
    fn seats(&self) -> Seats {
        Seats::against_computer(self.player)
    }

    fn level(&self) -> Option<u8> {
        Some(self.level)
    }

    fn undo(&self) -> Undo {
        Undo::UntilTheEnd
    }

    fn record_progress(&self, cx: &mut Context, session: &GameSession) {
        parlour_extras::run(|| opponents::record(cx, session, self.level, self.player));
    }

    fn top_ten(&self) -> Option<List> {
        Some(List::Computer(self.level))
    }
}
