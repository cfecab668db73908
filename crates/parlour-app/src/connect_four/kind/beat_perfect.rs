//! A step of "Beat Perfect", in which the player is red. Its screen decides when it is over, and what that earns.

use parlour_core::connect_four::{Colour, Outcome, Repertoire};
use parlour_records::PerfectStep;

use super::Kind;
use super::computer::PERFECT;
use crate::connect_four::table::WinGuard;
use crate::connect_four::{GameSession, Seats};
use crate::{Text, text};

pub struct BeatPerfect {
    guard: WinGuard,
}

impl BeatPerfect {
    pub(crate) fn new(step: PerfectStep, given: usize) -> Self {
        let until = match step {
            PerfectStep::Opening => Some(Repertoire::TOKENS),
            PerfectStep::SecondTry => Some(given + 1),
            _ => None,
        };
        Self { guard: WinGuard { until, drills_opening: step == PerfectStep::Opening } }
    }
}

impl Kind for BeatPerfect {
    fn seats(&self) -> Seats {
        Seats::against_computer(Colour::Red)
    }

    fn level(&self) -> Option<u8> {
        Some(PERFECT)
    }

    fn guard(&self) -> Option<WinGuard> {
        Some(self.guard)
    }

    fn turn(&self, session: &GameSession) -> Text {
        if self.guard.is_met(session.round()) {
            Text::default()
        } else {
            self.seats().turn(session.game().to_move())
        }
    }

    fn outcome(&self, _session: &GameSession) -> Option<Outcome> {
        None
    }

    fn heading(&self, _session: &GameSession) -> Text {
        text::c4_solved_heading()
    }
}
