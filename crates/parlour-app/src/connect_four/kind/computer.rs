//! One player against the computer.

use parlour_core::connect_four::{Colour, Column, Level};
use parlour_records::{List, Mode};

use super::{Advice, Kind, Search};
use crate::connect_four::{GameSession, Seats, opponents, words};
use crate::{Context, text};

/// The number of the strongest level. Levels count from 1.
pub const PERFECT: u8 = Level::ALL.len() as u8;
const EXPERT: u8 = PERFECT - 1;

pub fn mode(level: u8, player: Colour) -> Mode {
    Mode::Computer { level, plays_red: player == Colour::Red }
}

/// The same game against Expert, if `mode` is a game against Perfect.
pub fn with_expert_for_perfect(mode: &Mode) -> Option<Mode> {
    let &Mode::Computer { level: PERFECT, plays_red } = mode else { return None };
    Some(Mode::Computer { level: EXPERT, plays_red })
}

pub struct Computer {
    level: u8,
    player: Colour,
}

impl Computer {
    pub fn new(level: u8, plays_red: bool) -> Self {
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

    fn has_hints(&self) -> bool {
        true
    }

    fn has_undo(&self) -> bool {
        true
    }

    fn reply(&self, Search { cx, engine, round, seed }: Search) -> Option<Column> {
        engine.reply(cx, round, Level::ALL[usize::from(self.level) - 1], seed)
    }

    fn hint(&self, Search { cx, engine, round, seed }: Search) -> Option<Advice> {
        engine.analyse(cx, &[round]);
        if let Some((column, verdict)) = engine.results(round).best() {
            let (result, tokens) = (words::verdict_key(verdict), words::tokens_to_end(verdict));
            Some(Advice { column, words: text::c4_hint_best(column.letter(), result, tokens) })
        } else if engine.can_solve(round) {
            None
        } else {
            let column = Level::Expert.quick_reply(round.game(), seed.into())?;
            Some(Advice { column, words: text::c4_hint_guess(column.letter()) })
        }
    }

    fn think_ahead(&self, Search { cx, engine, round, .. }: Search) {
        engine.warm_up(cx);
        // The weaker levels would gain nothing from it, and it costs a phone its battery.
        if self.level == PERFECT { engine.analyse(cx, &[round]) } else { engine.rest(cx) }
    }

    fn record_progress(&self, cx: &mut Context, session: &GameSession) {
        opponents::record(cx, session, self.level, self.player);
    }

    fn top_ten(&self) -> Option<List> {
        Some(List::Computer(self.level))
    }
}
