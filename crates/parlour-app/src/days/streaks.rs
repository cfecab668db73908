//! Runs of days on each of which at least one of the three games was finished.

use std::ops::RangeInclusive;

use parlour_core::Date;
use parlour_records::Streak;

use super::travel;
use crate::Context;

/// Days, counted from 1970.
type DayRun = RangeInclusive<i32>;

#[derive(Default)]
pub struct Streaks {
    /// In order, with a gap between each and the next.
    runs: Vec<DayRun>,
    /// Dates that travel skipped. They end no streak, and add nothing to one.
    skipped: Vec<i32>,
    stored_best: u32,
}

impl Streaks {
    pub(crate) fn read(cx: &mut Context) -> Self {
        let mut streaks = Self::default();
        for Streak { id, days } in cx.store.progress::<Streak>() {
            streaks.stored_best = streaks.stored_best.max(days);
            match id.map(Date::days) {
                Some(day) if days == 0 => streaks.skipped.push(day),
                Some(first) => streaks.runs.push(first..=first + days as i32 - 1),
                None => {}
            }
        }
        streaks.runs = joined(streaks.runs);
        let just_skipped = cx.today().and_then(|today| streaks.skipped_before(cx, today));
        streaks.skipped.extend(just_skipped.map(Date::days));
        streaks
    }

    /// Stores the run that `date` begins, lengthens or joins to another.
    pub(super) fn add_day(cx: &mut Context, date: Date) {
        let mut streaks = Self::read(cx);
        if let Some(skipped) = streaks.skipped_before(cx, date) {
            cx.store.add_progress(Streak { id: Some(skipped), days: 0 });
        }
        streaks.runs.push(date.days()..=date.days());
        streaks.runs = joined(streaks.runs);
        if let Some(run) = streaks.run_with(date.days()) {
            cx.store.add_progress(Streak { id: Date::from_days(*run.start()), days: length(run) });
        }
    }

    /// The day before `date`, if a streak reached the day before that one and the player then skipped a date
    /// by travelling.
    fn skipped_before(&self, cx: &mut Context, date: Date) -> Option<Date> {
        let (played, between) = (Date::from_days(date.days() - 2)?, Date::from_days(date.days() - 1)?);
        let is_gap = self.includes(played) && !self.includes(between);
        (is_gap && travel::has_skipped_day_after(cx, played)).then_some(between)
    }

    /// The streak as it stood on `date`. One that reached the day before was still alive.
    pub fn on(&self, date: Date) -> u32 {
        self.ending_on(date.days() - i32::from(!self.includes(date)))
    }

    pub fn best(&self) -> u32 {
        self.runs.iter().map(|run| self.ending_on(*run.end())).fold(self.stored_best, u32::max)
    }

    fn ending_on(&self, mut day: i32) -> u32 {
        let mut count = 0;
        loop {
            match self.run_with(day) {
                Some(run) => (count, day) = (count + length(&(*run.start()..=day)), run.start() - 1),
                None if self.skipped.contains(&day) => day -= 1,
                None => return count,
            }
        }
    }

    /// Whether a game was finished on `date` itself. A streak knows this of days whose results have gone.
    pub(crate) fn includes(&self, date: Date) -> bool {
        self.run_with(date.days()).is_some()
    }

    fn run_with(&self, day: i32) -> Option<&DayRun> {
        self.runs.iter().find(|run| run.contains(&day))
    }
}

fn length(run: &DayRun) -> u32 {
    run.end().abs_diff(*run.start()).saturating_add(1)
}

/// Makes one run of those that overlap or touch.
fn joined(mut runs: Vec<DayRun>) -> Vec<DayRun> {
    parlour_records::sort_by_key(&mut runs, |run| *run.start());
    let mut joined: Vec<DayRun> = Vec::new();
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
