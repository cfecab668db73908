//! Keeps streaks fair for a player who changes time zone. Each day's row notes the zone in which it was played.

use parlour_core::Date;
use parlour_records::{Day, GameId};

use super::card::days_around;
use crate::Context;

const MINUTE_MS: i64 = 60 * 1000;
const DAY_MS: u64 = 24 * 60 * 60 * 1000;
/// Summer time moves the clock this far without anyone travelling.
const SUMMER_TIME_MINUTES: i32 = 60;
/// A clock that jumps this far ahead has crossed the date line or half the world, which takes the rest of that day.
const HALF_A_DAY_MINUTES: i32 = 12 * 60;

/// Notes that the game of `date` is being played in this time zone.
pub(crate) fn note_zone(cx: &mut Context, game: GameId, date: Date) {
    cx.store.add_progress(Day::new(game, date).played_at(cx.utc_offset()));
}

/// The date at `wall_time` in the zone where the game of `date` was begun.
pub(crate) fn date_where_begun(cx: &mut Context, game: GameId, date: Date, wall_time: u64) -> Option<Date> {
    date_in_zone(wall_time, cx.store.progress_with(Day::new(game, date)).utc_offset?)
}

/// Whether the player has travelled east so far since playing on `played` that they never had all of the next date.
/// The date after that must be today.
pub(super) fn has_skipped_day_after(cx: &mut Context, played: Date) -> bool {
    let days = days_around(cx, played);
    let Some(left) = days.iter().filter(|day| day.date() == played).filter_map(|day| day.utc_offset).min()
    else {
        return false;
    };
    let shift = cx.utc_offset() - left;
    let is_still_next_day =
        date_in_zone(cx.now.wall_time, left).is_some_and(|date| date.days() <= played.days() + 1);
    shift >= HALF_A_DAY_MINUTES || shift > SUMMER_TIME_MINUTES && is_still_next_day
}

fn date_in_zone(wall_time: u64, utc_offset: i32) -> Option<Date> {
    let local_time = wall_time.saturating_add_signed(i64::from(utc_offset) * MINUTE_MS);
    Date::from_days((local_time / DAY_MS).try_into().ok()?)
}
