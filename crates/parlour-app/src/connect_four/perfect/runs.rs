//! How far the player has come, counted from the steps that they have played to the end.

use parlour_records::{PerfectRun, PerfectStep};

use super::steps::{STEPS, clean_runs_needed};
use crate::Context;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PerfectProgress {
    pub steps_done: usize,
    pub step_count: usize,
}

pub(crate) fn progress(cx: &mut Context) -> PerfectProgress {
    let runs = PerfectRuns::read(cx);
    PerfectProgress {
        steps_done: STEPS.into_iter().filter(|&step| runs.is_done(step)).count(),
        step_count: STEPS.len(),
    }
}

pub struct PerfectRuns(Vec<PerfectRun>);

impl PerfectRuns {
    pub(super) fn read(cx: &mut Context) -> Self {
        Self(cx.store.progress())
    }

    /// How many more clean runs a step takes.
    pub(super) fn still_needed(&self, step: PerfectStep) -> usize {
        let clean = self.0.iter().filter(|run| run.step == step && run.is_clean).count();
        clean_runs_needed(step).saturating_sub(clean)
    }

    pub fn is_done(&self, step: PerfectStep) -> bool {
        self.still_needed(step) == 0
    }

    /// When a step was last played to its end.
    pub(super) fn latest(&self, step: PerfectStep) -> Option<u64> {
        self.0.iter().filter(|run| run.step == step).map(|run| run.when).max()
    }

    pub(super) fn count_since(&self, when: u64) -> usize {
        self.0.iter().filter(|run| run.when > when).count()
    }

    /// The first step from `from` on that is not done, or else an earlier one. The whole game never runs out.
    pub(super) fn next_step(&self, from: PerfectStep) -> PerfectStep {
        let mut steps = STEPS.into_iter().skip_while(|&step| step != from).chain(STEPS);
        steps.find(|&step| !self.is_done(step)).unwrap_or(PerfectStep::WholeGame)
    }
}
