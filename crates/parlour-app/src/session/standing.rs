//! Whether a game counts, and why not.

use parlour_core::Date;
use parlour_records::{GameId, GameRecord, Standing, UnrankedReason};

use crate::{Context, Text, days, text};

/// A day's game that is in play at midnight still counts for this long.
const GRACE_MS: u64 = 60 * 60 * 1000;

/// All that decides a game's standing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ranking {
    /// The standing without regard to help.
    pub standing: Standing,
    pub is_assisted: bool,
    /// The date whose game this is, whether or not it still counts.
    pub day: Option<Date>,
}

impl Ranking {
    pub(crate) const RANKED: Self = Self { standing: Standing::Ranked, is_assisted: false, day: None };

    pub(crate) fn unranked(reason: UnrankedReason) -> Self {
        Self { standing: Standing::Unranked(reason), ..Self::RANKED }
    }

    /// The terms of a date's game that begins now.
    pub(crate) fn daily(cx: &Context, date: Date) -> Self {
        let standing = if cx.today() == Some(date) {
            Standing::Today
        } else {
            Standing::Unranked(UnrankedReason::AnotherDay)
        };
        Self { standing, is_assisted: false, day: Some(date) }
    }

    pub(super) fn of(record: &GameRecord) -> Self {
        Self { standing: record.standing, is_assisted: record.is_assisted, day: record.day }
    }

    /// Stops a day's game from counting once that day is over, both here and where the game was begun.
    pub(super) fn check_day(&mut self, cx: &mut Context, game: GameId) {
        let (Standing::Today, Some(day)) = (self.standing, self.day) else { return };
        let a_while_ago = cx.now.wall_time.saturating_sub(GRACE_MS);
        // For someone who has flown west, its day may have yet to begin.
        let is_here = cx.today().is_some_and(|today| (0..=1).contains(&(day.days() - today.days())))
            || cx.date_at(a_while_ago) == Some(day);
        if !is_here && days::date_where_begun(cx, game, day, a_while_ago) != Some(day) {
            self.standing = Standing::Unranked(UnrankedReason::AnotherDay);
        }
    }
}

/// Whether a visit to the game of `date` should go on with `record`. A try that was forfeited, or begun before its
/// day, gives way to a fresh one.
pub(crate) fn continues_day(cx: &Context, record: &GameRecord, date: Date) -> bool {
    let Ranking { standing, day, .. } = Ranking::of(record);
    let is_late = standing == Standing::Unranked(UnrankedReason::AnotherDay) && day < cx.today();
    day == Some(date) && (standing == Standing::Today || is_late)
}

/// What the page calls a game of this standing and `day`. An ordinary ranked game needs no label.
pub(super) fn label(standing: Standing, day: Option<Date>, today: Option<Date>) -> Option<Text> {
    let date = || day.map(text::short_date).unwrap_or_default();
    Some(match standing {
        Standing::Ranked | Standing::Unranked(UnrankedReason::Casual) => return None,
        Standing::Assisted => text::standing_assisted(),
        Standing::Today if day == today => text::standing_today(),
        Standing::Today => text::standing_last_night(date()),
        Standing::Unranked(UnrankedReason::Help) => text::standing_help(),
        Standing::Unranked(UnrankedReason::FromLink) => text::standing_link(),
        Standing::Unranked(UnrankedReason::AnotherDay) => text::standing_another_day(date()),
        Standing::Unranked(UnrankedReason::Practice) => text::standing_practice(),
        Standing::Unranked(UnrankedReason::Shown) => text::standing_shown(),
        Standing::Unranked(UnrankedReason::TwoTabs) => text::standing_two_tabs(),
    })
}
