//! Runs of days on each of which at least one of the three games was finished.

use std::ops::RangeInclusive;

use parlour_core::Date;
use parlour_records::Streak;

use crate::Context;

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
        let stored = cx.store.progress::<Streak>();
        let run =
            |streak: &Streak| streak.id.map(|first| first.days()..=first.days() + streak.days as i32 - 1);
        let stored_best = stored.iter().map(|streak| streak.days).max().unwrap_or(0);
        Self { runs: joined(stored.iter().filter_map(run).collect()), stored_best }
    }

    /// Stores the run that `date` begins, lengthens or joins to another.
    pub(super) fn add_day(cx: &mut Context, date: Date) {
        let mut streaks = Self::read(cx);
        streaks.runs.push(date.days()..=date.days());
        streaks.runs = joined(streaks.runs);
        if let Some(run) = streaks.run_with(date.days()) {
            cx.store.add_progress(Streak { id: Date::from_days(*run.start()), days: length(run) });
        }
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

/// Makes one run of those that overlap or touch.
fn joined(mut runs: Vec<Run>) -> Vec<Run> {
    parlour_records::sort_by_key(&mut runs, |run| *run.start());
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
