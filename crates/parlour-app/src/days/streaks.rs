//! Runs of days on each of which at least one of the three games was finished.

use std::ops::RangeInclusive;

use parlour_core::Date;
use parlour_records::{GameId, List, Mark, Progress, ProgressEntry};

use crate::Context;

/// The lists of results reach back only 60 entries, so runs are stored too: by first day, ranked by length.
const LATEST_RUNS: Progress = Progress { name: "streaks", room: 8 };
const LONGEST_RUN: Progress = Progress { name: "best-streak", room: 1 };

/// Days, counted from 1970.
type Run = RangeInclusive<i32>;

#[derive(Default)]
pub struct Streaks {
    /// In order, with a gap between each and the next.
    runs: Vec<Run>,
    stored_best: u32,
}

impl Streaks {
    pub(crate) fn read(cx: &mut Context) -> Self {
        let results = GameId::ALL.into_iter().flat_map(|game| cx.store.entries(List::Days(game)));
        let mut runs: Vec<Run> = results
            .filter_map(|entry| match entry.mark {
                Mark::Day { day, streak, .. } => Some(day.saturating_sub_unsigned(streak - 1).max(0)..=day),
                _ => None,
            })
            .collect();
        runs.extend(cx.store.progress(LATEST_RUNS).iter().filter_map(|entry| {
            let first = entry.id.parse::<Date>().ok()?.days();
            Some(first..=first.checked_add_unsigned(stored_length(entry)?.checked_sub(1)?)?)
        }));
        let stored_best = cx.store.progress(LONGEST_RUN).first().and_then(stored_length).unwrap_or(0);
        Self { runs: joined(runs), stored_best }
    }

    /// Stores the run that has just reached `date`, and the best.
    pub(super) fn remember(cx: &mut Context, date: Date) {
        let (streaks, when) = (Self::read(cx), cx.now.wall_time);
        let entry =
            |id: String, length: u32| ProgressEntry { id, rank: vec![length.into()], when, data: ().into() };
        if let Some(run) = streaks.run_with(date.days())
            && let Some(first) = Date::from_days(*run.start())
        {
            cx.store.advance(LATEST_RUNS, entry(first.to_string(), length(run)));
        }
        cx.store.advance(LONGEST_RUN, entry("best".to_owned(), streaks.best()));
    }

    /// The streak as it stood on `date`. One that reached the day before was still alive.
    pub fn on(&self, date: Date) -> u32 {
        let day = date.days();
        let run = self.run_with(day).or_else(|| self.run_with(day - 1));
        run.map_or(0, |run| length(&(*run.start()..=day.min(*run.end()))))
    }

    pub fn best(&self) -> u32 {
        self.runs.iter().map(length).fold(self.stored_best, u32::max)
    }

    /// Whether a game was finished on `date` itself. A streak knows this of days whose results have gone.
    pub(crate) fn includes(&self, date: Date) -> bool {
        self.run_with(date.days()).is_some()
    }

    fn run_with(&self, day: i32) -> Option<&Run> {
        self.runs.iter().find(|run| run.contains(&day))
    }
}

fn length(run: &Run) -> u32 {
    run.end().abs_diff(*run.start()).saturating_add(1)
}

fn stored_length(entry: &ProgressEntry) -> Option<u32> {
    (*entry.rank.first()?).try_into().ok()
}

/// Makes one run of those that overlap or touch.
fn joined(mut runs: Vec<Run>) -> Vec<Run> {
    runs.sort_unstable_by_key(|run| *run.start());
    let mut joined: Vec<Run> = Vec::new();
    for run in runs {
        match joined.last_mut() {
            Some(last) if run.start() - 1 <= *last.end() => {
                *last = *last.start()..=*last.end().max(run.end())
            }
            _ => joined.push(run),
        }
    }
    joined
}
