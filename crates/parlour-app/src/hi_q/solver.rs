//! What runs in the page's worker.

use parlour_core::{ReadError, Round, hi_q};
use serde::{Deserialize, Serialize};

use super::{HiQ, Jump, Start};
use crate::analysis::{Solver, Work};

/// About 10 ms of search.
const SLICE_NODES: u64 = 50_000;
/// The table's last levels take over a second to decode, so only a game that nears them starts on that.
const PREPARE_FROM_PEGS: u32 = 25;

/// The best finish that can be reached from a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub fewest_pegs: u32,
    pub is_perfect: bool,
}

impl Verdict {
    pub const PERFECT: Self = Self { fewest_pegs: 1, is_perfect: true };

    pub fn is_worse_than(self, other: Self) -> bool {
        (self.fewest_pegs, !self.is_perfect) > (other.fewest_pegs, !other.is_perfect)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Advice {
    pub verdict: Verdict,
    /// A jump that keeps the verdict, as links write it.
    best_jump: Option<String>,
}

impl Advice {
    pub fn best_jump(&self) -> Option<Jump> {
        self.best_jump.as_ref()?.parse().ok()
    }
}

#[derive(Default)]
pub struct PegSolver {
    coach: hi_q::Coach,
    asked: Option<Round<HiQ>>,
    /// Whether there is table left to decode when there is nothing else to do.
    is_preparing: bool,
}

impl Solver for PegSolver {
    /// The link to a position.
    type Question = String;
    type Answer = Advice;
    const TABLE: &'static str = "hi-q-table";

    fn load_table(&mut self, text: &str) -> Result<(), ReadError> {
        self.coach.load_table(text)
    }

    fn begin(&mut self, question: Option<String>) {
        self.asked = question.and_then(|link| Round::from_text(&link).ok());
        self.is_preparing |= self.asked.as_ref().is_some_and(|round| {
            *round.setup() == Start::Standard && round.game().pegs().count() <= PREPARE_FROM_PEGS
        });
    }

    fn work(&mut self) -> Work<Advice> {
        let Some(round) = &self.asked else { return self.prepare() };
        let Some(advice) = self.coach.advise(*round.setup(), round.game(), SLICE_NODES) else {
            return Work::Busy;
        };
        self.asked = None;
        Work::Final(Advice {
            verdict: Verdict { fewest_pegs: advice.fewest(), is_perfect: advice.perfect() },
            best_jump: advice.hint().map(|jump| jump.to_string()),
        })
    }
}

impl PegSolver {
    fn prepare(&mut self) -> Work<Advice> {
        if !self.is_preparing {
            return Work::Idle;
        }
        let is_ready = self.coach.prepare();
        self.is_preparing = is_ready == Ok(false);
        if is_ready.is_ok() { Work::Busy } else { Work::DamagedTable }
    }
}
