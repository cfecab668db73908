//! Makes the browser's Back close an inner screen, such as a dialog or a review, before it leaves the page.
//!
//! Each inner screen that the player opens gets a history entry. Closing the screen by its own button leaves
//! that entry in place, since going back takes time and could cross with the player's next press. Back passes
//! over such entries instead.

use crate::shell::Shell;
use crate::{Context, Effect, HistoryStep, Location, Page};

/// Follows a move from one entry of a run to another. Returns `false` for any other move, which is a visit.
pub(crate) fn follow<P: Page>(
    cx: &mut Context,
    shell: &mut Shell,
    page: &mut P,
    location: &Location,
) -> bool {
    let (Some(from), Some(to)) = (cx.location.step, location.step) else { return false };
    if from.run != to.run {
        return false;
    }
    set_step(cx, to);
    if to.depth < from.depth && !close_one(cx, shell, page) {
        cx.effect(Effect::GoBack(to.depth + 1));
    }
    // The list behind the Back button can go several entries at once.
    for _ in to.depth + 1..from.depth {
        close_one(cx, shell, page);
    }
    true
}

/// Returns whether there was anything to close.
fn close_one<P: Page>(cx: &mut Context, shell: &mut Shell, page: &mut P) -> bool {
    if shell.dialog.is_some() {
        shell.close_dialog();
        return true;
    }
    let way_back = page.ways_back().into_iter().next().filter(|_| depth(page) > cx.visited_depth);
    way_back.map(|message| page.update(cx, message)).is_some()
}

/// Back does not close the inner screens that a link or a save has opened, but leaves for where the player was.
pub(crate) fn note_visit<P: Page>(cx: &mut Context, page: &P) {
    cx.visited_depth = depth(page).saturating_sub(cx.location.step.map_or(0, |step| step.depth));
}

/// Adds an entry for each inner screen that has none.
pub(crate) fn add_entries<P: Page>(cx: &mut Context, shell: &Shell, page: &P) {
    cx.visited_depth = cx.visited_depth.min(depth(page));
    let step = cx.location.step.unwrap_or(HistoryStep { run: cx.now.wall_time as u32, depth: 0 });
    let wanted = depth(page) - cx.visited_depth + u32::from(shell.dialog.is_some());
    for depth in step.depth + 1..=wanted {
        if cx.location.step.is_none() {
            set_step(cx, step);
        }
        cx.push_address(Location { step: Some(HistoryStep { depth, ..step }), ..cx.location.clone() });
    }
}

fn depth<P: Page>(page: &P) -> u32 {
    page.ways_back().len() as u32
}

/// The entry also gets the address of what is on the screen, which may have changed since it was added.
fn set_step(cx: &mut Context, step: HistoryStep) {
    cx.location.step = Some(step);
    cx.effect(Effect::ReplaceAddress(cx.location.clone()));
}
