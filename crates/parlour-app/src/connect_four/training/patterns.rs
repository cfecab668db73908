//! The drills of each pattern: which comes next, and how many have been solved at the first try.

use parlour_core::connect_four::{DrillPattern, DrillSide};
use parlour_records::{DrillName, DrillProgress, ExerciseSource, Mode};

use super::Choice;
use super::opening::underway;
use crate::Context;

fn progress(cx: &mut Context, pattern: DrillPattern) -> DrillProgress {
    cx.store.progress_with(DrillProgress::new(pattern))
}

/// How much of the pattern's set is done.
pub(super) fn solved(cx: &mut Context, pattern: DrillPattern) -> usize {
    let progress = progress(cx, pattern);
    progress.attack.len() + progress.defence.len()
}

pub(super) fn record(cx: &mut Context, name: DrillName) {
    cx.store.add_progress(DrillProgress::of(name));
}

/// `side`, unless its half of the set is done and the other is not.
pub(super) fn side_to_drill(cx: &mut Context, pattern: DrillPattern, side: DrillSide) -> DrillSide {
    let progress = progress(cx, pattern);
    if progress.is_done(side) && !progress.is_done(side.other()) { side.other() } else { side }
}

/// The drill that was left after a miss, so that none piles up among the unfinished games, or else a new one.
pub(super) fn next_drill(cx: &mut Context, pattern: DrillPattern, side: DrillSide) -> Choice {
    let is_alike = |source: &_| matches!(source, ExerciseSource::Drill(name) if (name.pattern, name.side) == (pattern, side));
    match underway(cx, is_alike).map(|record| record.mode) {
        Some(Mode::Exercise { source, .. }) => Choice::of(&source),
        _ => Choice::Drill(DrillName { pattern, side, seed: cx.random_seed() }),
    }
}
