//! The puzzle rating, which picks the next puzzle.
//!
//! Each attempt is an entry under its puzzle's name, and the rating is worked out from them in order. So two
//! devices' attempts merge, and a puzzle counts once.

use parlour_core::connect_four::{DefencePuzzle, Puzzle};
use parlour_records::{Progress, ProgressEntry};

use super::PUZZLE_LENGTHS;
use crate::Context;

const ATTEMPTS: Progress = Progress { name: "connect-four-puzzles", room: 300 };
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

/// Enough to make a puzzle again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PuzzleName {
    /// Whether the task is to find the only move that holds, and not to win.
    pub is_defence: bool,
    pub length: u32,
    pub seed: u32,
}

/// How an attempt stands. The number is its entry's rank.
#[derive(Clone, Copy, PartialEq)]
pub enum Attempt {
    Open = 0,
    Solved = 1,
    /// A wrong move or a hint, with the puzzle still on the board.
    Missed = 2,
    MissedAndFinished = 3,
}

impl PuzzleName {
    fn rating(self) -> u32 {
        if self.is_defence { DefencePuzzle::rating(self.length) } else { Puzzle::rating(self.length) }
    }

    fn id(self) -> String {
        format!("{} {} {}", if self.is_defence { "hold" } else { "win" }, self.length, self.seed)
    }

    fn from_id(id: &str) -> Option<Self> {
        let (task @ ("hold" | "win"), numbers) = id.split_once(' ')? else { return None };
        let (length, seed) = numbers.split_once(' ')?;
        let length = length.parse().ok().filter(|length| PUZZLE_LENGTHS.contains(length))?;
        Some(Self { is_defence: task == "hold", length, seed: seed.parse().ok()? })
    }
}

pub fn current(cx: &mut Context) -> u32 {
    let entries = cx.store.progress(ATTEMPTS);
    // Each entry has the rating from before it, so nothing is lost when older ones have made room.
    let start = entries.last().and_then(|oldest| oldest.data.as_u64());
    let mut rating = start.map_or(FIRST_RATING, |start| start.min(9999) as i32);
    let mut count = if entries.len() < ATTEMPTS.room { 0 } else { FIRST_PUZZLES };
    for entry in entries.iter().rev().filter(|entry| !is(entry, Attempt::Open)) {
        let Some(puzzle) = PuzzleName::from_id(&entry.id) else { continue };
        let step = if count < FIRST_PUZZLES { FIRST_STEP } else { STEP };
        let chance = chance(rating - puzzle.rating() as i32);
        let change = if is(entry, Attempt::Solved) {
            (step * (100 - chance) / 100).max(1)
        } else {
            -step * chance / 100
        };
        rating = LOWEST_RATING.max(rating + change);
        count += 1;
    }
    rating as u32
}

fn chance(lead: i32) -> i32 {
    let chance = CHANCES[(lead.unsigned_abs() as usize + 50).min(700) / 100];
    if lead < 0 { 100 - chance } else { chance }
}

fn is(entry: &ProgressEntry, attempt: Attempt) -> bool {
    entry.rank == [attempt as i64]
}

/// The puzzle that was left unfinished, so that a reload neither loses nor dodges it, or else a new one near
/// the rating. Also returns whether it has been missed already.
pub fn next_puzzle(cx: &mut Context) -> (PuzzleName, bool) {
    for entry in cx.store.progress(ATTEMPTS) {
        if (is(&entry, Attempt::Open) || is(&entry, Attempt::Missed))
            && let Some(puzzle) = PuzzleName::from_id(&entry.id)
        {
            return (puzzle, is(&entry, Attempt::Missed));
        }
    }
    let (seed, wanted) = (cx.random_seed(), current(cx) + cx.random_seed() % (2 * SPREAD + 1) - SPREAD);
    let mut nearest = PuzzleName { is_defence: false, length: *PUZZLE_LENGTHS.start(), seed };
    for length in PUZZLE_LENGTHS {
        for is_defence in [false, true] {
            let puzzle = PuzzleName { is_defence, length, seed };
            if puzzle.rating().abs_diff(wanted) < nearest.rating().abs_diff(wanted) {
                nearest = puzzle;
            }
        }
    }
    record(cx, nearest, Attempt::Open);
    (nearest, false)
}

/// Returns how the attempt now stands. A puzzle may be open in two tabs, and whichever solves or misses it
/// first decides it.
pub fn record(cx: &mut Context, puzzle: PuzzleName, attempt: Attempt) -> Attempt {
    let (id, entries) = (puzzle.id(), cx.store.progress(ATTEMPTS));
    let earlier = entries.iter().find(|entry| entry.id == id);
    let attempt = match earlier {
        Some(entry) if is(entry, Attempt::Solved) => return Attempt::Solved,
        Some(entry) if is(entry, Attempt::MissedAndFinished) => return Attempt::MissedAndFinished,
        Some(entry) if is(entry, Attempt::Missed) && attempt == Attempt::Solved => Attempt::MissedAndFinished,
        _ => attempt,
    };
    let data = earlier.map_or_else(|| current(cx).into(), |entry| entry.data.clone());
    // The order of the attempts must survive a calendar that was set back.
    let when = cx.now.wall_time.max(entries.first().map_or(0, |latest| latest.when + 1));
    cx.store.advance(ATTEMPTS, ProgressEntry { id, rank: vec![attempt as i64], when, data });
    attempt
}
