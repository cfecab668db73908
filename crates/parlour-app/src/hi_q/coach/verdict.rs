//! What is known about a position's best finish, and how the coach puts it.

use serde::{Deserialize, Serialize};

use crate::coaching::{CoachLine, CoachTone};
use crate::hi_q::HiQ;
use crate::hi_q::words::missed_finish;
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// The pegs that the best finish found leaves.
    pub found: u32,
    /// No finish leaves fewer.
    pub at_least: u32,
    /// Whether a perfect finish can be reached, once that is known.
    pub perfect: Option<bool>,
}

/// What a jump is proven to have cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    Pegs(u32),
    /// One peg can still be reached, but not in the finishing hole; or it is not known how many were lost.
    BestFinish,
}

/// Where a position is shown, which decides the words for it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Situation {
    Editor,
    /// In a game that may have had a perfect finish.
    Game,
    /// In a game whose start is proven to have no perfect finish.
    ImperfectGame,
}

impl Verdict {
    pub(crate) const PERFECT: Self = Self::exact(1, true);

    pub(crate) const fn exact(pegs: u32, is_perfect: bool) -> Self {
        Self { found: pegs, at_least: pegs, perfect: Some(is_perfect) }
    }

    pub(crate) fn is_proven(self) -> bool {
        self.found == self.at_least && self.perfect.is_some()
    }

    /// The rank of the finish that has been found. Lower is better.
    fn worst_case(self) -> (u32, bool) {
        (self.found, self.perfect != Some(true))
    }

    fn best_case(self) -> (u32, bool) {
        (self.at_least, self.perfect == Some(false))
    }

    pub(crate) fn is_proven_worse_than(self, other: Self) -> bool {
        self.best_case() > other.worst_case()
    }

    /// Whether a finish has been found that is as good as any found for `other`.
    pub(crate) fn is_as_good_as(self, other: Self) -> bool {
        self.worst_case() <= other.worst_case()
    }

    pub(crate) fn cost_since(self, before: Self) -> Option<Cost> {
        let is_counted = self.is_proven() && before.is_proven() && self.found > before.found;
        let cost = if is_counted { Cost::Pegs(self.found - before.found) } else { Cost::BestFinish };
        self.is_proven_worse_than(before).then_some(cost)
    }

    pub(crate) fn line(self, position: &HiQ, situation: Situation) -> CoachLine {
        let fewest = (self.found == self.at_least).then_some(self.found);
        let (tone, heading) = match (self.perfect, situation) {
            (None, _) => (CoachTone::Unsure, text::peg_coach_unsure()),
            (Some(true), Situation::Editor) => (CoachTone::Perfect, text::peg_can_be_done()),
            (Some(true), _) => (CoachTone::Perfect, text::peg_coach_possible()),
            (Some(false), _) if self.found == 1 => (CoachTone::Close, text::peg_coach_close()),
            (Some(false), Situation::Editor) => (CoachTone::Lost, text::peg_cannot_be_done()),
            (Some(false), Situation::ImperfectGame) => (CoachTone::Close, text::peg_coach_imperfect()),
            (Some(false), Situation::Game) => (CoachTone::Lost, text::peg_coach_lost()),
        };
        let detail = match (fewest, self.perfect) {
            (None, _) => text::peg_best_found(self.found),
            (Some(1), Some(false)) => missed_finish(position),
            (Some(pegs), Some(false)) if !position.is_english_to_centre() => text::peg_best_proven(pegs),
            (Some(pegs), _) => text::peg_best_reachable(pegs),
        };
        CoachLine { tone, heading, detail, fewest }
    }
}
