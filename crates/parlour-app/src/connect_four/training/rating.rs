//! The puzzle rating, which picks the next puzzle.
//!
//! It is worked out from the attempts in order. So two devices' attempts merge, and a puzzle counts once.

use parlour_core::connect_four::{DefencePuzzle, Puzzle};
use parlour_records::{PuzzleAttempt, PuzzleName, PuzzleOutcome};

use crate::Context;

const FIRST_RATING: i32 = 800;
const LOWEST_RATING: i32 = 400;
/// The most that one puzzle can move the rating. A new player's moves faster, to find its level soon.
const STEP: i32 = 32;
const FIRST_STEP: i32 = 96;
const FIRST_PUZZLES: usize = 10;
/// How far above or below the rating a puzzle is looked for.
const SPREAD: u32 = 150;
/// The chance in a hundred of solving a puzzle that is 0, 100, 200 … points easier, by Elo's curve.
const CHANCES: [i32; 8] = [50, 64, 76, 85, 91, 95, 97, 98];

fn rating_of(puzzle: PuzzleName) -> u32 {
    if puzzle.is_defence { DefencePuzzle::rating(puzzle.length) } else { Puzzle::rating(puzzle.length) }
}

/// The earliest first.
fn attempts(cx: &mut Context) -> Vec<PuzzleAttempt> {
    let mut attempts = cx.store.progress::<PuzzleAttempt>();
    parlour_records::sort_by_key(&mut attempts, |attempt| (attempt.when, attempt.id));
    attempts
}

pub(crate) fn current(cx: &mut Context) -> u32 {
    history(cx).last().copied().unwrap_or(FIRST_RATING as u32)
}

/// The rating before the first attempt that counted, and after each. It is empty until one has.
pub(crate) fn history(cx: &mut Context) -> Vec<u32> {
    let (mut rating, mut count, mut history) = (FIRST_RATING, 0, Vec::new());
    for attempt in attempts(cx) {
        if let Some(before) = attempt.rating_before {
            (rating, count) = (before as i32, FIRST_PUZZLES);
            history.push(before);
        }
        let step = if count < FIRST_PUZZLES { FIRST_STEP } else { STEP };
        let chance = chance(rating - rating_of(attempt.id) as i32);
        let change = match attempt.result {
            None => continue,
            Some(PuzzleOutcome::Solved) => (step * (100 - chance) / 100).max(1),
            Some(PuzzleOutcome::Missed) => -step * chance / 100,
        };
        history.extend(history.is_empty().then_some(rating as u32));
        (rating, count) = (LOWEST_RATING.max(rating + change), count + 1);
        history.push(rating as u32);
    }
    history
}

fn chance(lead: i32) -> i32 {
    let chance = CHANCES[(lead.unsigned_abs() as usize + 50).min(700) / 100];
    if lead < 0 { 100 - chance } else { chance }
}

/// The puzzle that was left unfinished, so that a reload neither loses nor dodges it, or else a new one near
/// the rating.
pub(crate) fn next_puzzle(cx: &mut Context) -> PuzzleName {
    if let Some(open) = attempts(cx).iter().rfind(|attempt| !attempt.is_finished) {
        return open.id;
    }
    let (seed, wanted) = (cx.random_seed(), current(cx) + cx.random_seed() % (2 * SPREAD + 1) - SPREAD);
    let mut nearest = PuzzleName { is_defence: false, length: *PuzzleName::LENGTHS.start(), seed };
    for length in PuzzleName::LENGTHS {
        for is_defence in [false, true] {
            let puzzle = PuzzleName { is_defence, length, seed };
            if rating_of(puzzle).abs_diff(wanted) < rating_of(nearest).abs_diff(wanted) {
                nearest = puzzle;
            }
        }
    }
    record(cx, nearest, None, false);
    nearest
}

/// Whether the puzzle has counted already. For an unfinished one, that means that it was missed.
pub(crate) fn has_result(cx: &mut Context, id: PuzzleName) -> bool {
    attempts(cx).iter().any(|attempt| attempt.id == id && attempt.result.is_some())
}

/// Returns the result that stands. A puzzle may be open in two tabs, and whichever solves or misses it first
/// decides it.
pub(crate) fn record(
    cx: &mut Context,
    id: PuzzleName,
    result: Option<PuzzleOutcome>,
    is_finished: bool,
) -> Option<PuzzleOutcome> {
    let latest = attempts(cx).last().map(|attempt| attempt.when);
    let attempt =
        PuzzleAttempt { id, result, when: cx.wall_time_after(latest), is_finished, rating_before: None };
    cx.store.add_progress(attempt.clone());
    cx.store.progress_with(attempt).result
}
