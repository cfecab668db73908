//! The positions in which the player let the win go, and when they come again.

use parlour_core::Game;
use parlour_core::connect_four::Colour;
use parlour_records::PerfectSlip;

use super::runs::PerfectRuns;
use crate::Context;
use crate::connect_four::GameRound;

/// A position comes back after the run in which it was missed and one more, so that the answer is no longer
/// fresh in mind.
const RUNS_TO_WAIT: usize = 2;
/// A break of this length also makes the position due.
const BREAK_MS: u64 = 8 * 60 * 60 * 1000;

/// Notes that the win was let go in `position`, or that it has now been kept there.
pub(super) fn record(cx: &mut Context, position: &GameRound, is_mended: bool) {
    let id = position.to_link();
    let earlier = cx.store.progress::<PerfectSlip>().into_iter().find(|slip| slip.id == id);
    let changes = earlier.map_or(0, |slip| slip.changes.saturating_add(1));
    cx.store.add_progress(PerfectSlip { id, is_mended, changes, when: cx.now.wall_time });
}

/// The position that has been due the longest.
pub(super) fn due(cx: &mut Context, runs: &PerfectRuns) -> Option<GameRound> {
    let now = cx.now.wall_time;
    let has_waited = |when: u64| runs.count_since(when) >= RUNS_TO_WAIT || now.abs_diff(when) >= BREAK_MS;
    let slips = cx.store.progress::<PerfectSlip>().into_iter();
    let due = slips.filter(|slip| !slip.is_mended && has_waited(slip.when));
    due.filter_map(|slip| Some((slip.when, position(&slip)?)))
        .min_by_key(|(when, _)| *when)
        .map(|(_, round)| round)
}

/// The slip's position, if its id is spelt as this page writes it. A backup may hold anything, and an id in
/// another spelling could never be marked as mended.
fn position(slip: &PerfectSlip) -> Option<GameRound> {
    let round = GameRound::from_link(&slip.id).ok()?;
    let is_playable = round.game().outcome().is_none() && round.game().to_move() == Colour::Red;
    (is_playable && round.to_link() == slip.id).then_some(round)
}
