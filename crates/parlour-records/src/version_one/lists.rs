//! The top 10s, Hi-Q's recent attempts, and the days' results, which the first release kept as English words.

use parlour_core::Date;
use serde::Deserialize;
use serde_json::Value;

use super::{checked, read_entries};
use crate::contents::Contents;
use crate::record::{Fault, deserialize, read_part, require};
use crate::table::Rows;
use crate::{Day, DayResult, DaySummary, GameId, List, PegAttempt, Score, Streak, TopTenEntry, keys};

/// Returns whether there is such a list.
pub(super) fn add_top_ten(contents: &mut Contents, name: &str, value: &Value) -> Result<bool, Fault> {
    let Some(list) = List::named(name) else { return Ok(false) };
    let entries = read_entries(value, |entry| {
        let entry: TopTenEntry = read_part(entry)?;
        require(list.takes(&entry.score), "mark").map(|()| entry)
    })?;
    if !entries.is_empty() {
        contents.add(keys::top_ten(list), &Rows::of(entries));
    }
    Ok(true)
}

/// Returns whether there is such a start.
pub(super) fn add_attempts(contents: &mut Contents, name: &str, value: &Value) -> Result<bool, Fault> {
    let Some(List::Pegs(start)) = List::named(name) else { return Ok(false) };
    contents.add_progress(read_entries(value, |entry| match read_part(entry)? {
        TopTenEntry { id, when, score: Score::Pegs { pegs, centre, .. }, .. } => {
            Ok(PegAttempt { id, start, pegs, is_perfect: centre, when })
        }
        _ => Err(Fault::field("mark")),
    })?);
    Ok(true)
}

#[derive(Deserialize)]
struct OldDayMark {
    /// Counted from 1970.
    day: i32,
    /// The days in a row that it ended, in this one game.
    streak: u32,
    merit: u32,
    words: String,
}

pub(super) fn add_days(contents: &mut Contents, game: GameId, value: &Value) -> Result<(), Fault> {
    let rows = read_entries(value, |entry| {
        let OldDayMark { day, streak, merit, words } = deserialize(&entry["mark"]["day"])?;
        let date = Date::from_days(day).ok_or_else(|| Fault::field("day"))?;
        let when = entry["when"].as_u64().ok_or_else(|| Fault::field("when"))?;
        let result =
            DayResult { summary: summary(&words).unwrap_or(DaySummary::Done), merit, is_late: false, when };
        let first = Date::from_days(day.saturating_sub_unsigned(streak.saturating_sub(1)));
        Ok((checked(Day::new(game, date).finished(result))?, checked(Streak { id: first, days: streak })?))
    })?;
    let (days, streaks) = rows.into_iter().unzip();
    contents.add_progress(days);
    contents.add_progress(streaks);
    Ok(())
}

/// Reads "Win in 3 solved in 0:08, first try", "1,230 points, level 2", "9 swaps, par 9", "Perfect in 1:23" and
/// "6 pegs left in 0:41", each with what it adds about help or wrong moves.
fn summary(words: &str) -> Option<DaySummary> {
    let number = |word: &str| {
        // A time such as 1:23 is read as its seconds.
        word.replace(',', "")
            .split(':')
            .try_fold(0u32, |sum, part| sum.checked_mul(60)?.checked_add(part.parse().ok()?))
    };
    let numbers: Vec<u32> = words.split(' ').filter_map(number).collect();
    let (assisted, ms) = (words.contains("with "), |seconds: u32| seconds.saturating_mul(1000));
    Some(match numbers[..] {
        [win_in, seconds, ref slips @ ..] if words.starts_with("Win in ") => DaySummary::Puzzle {
            win_in,
            slips: slips.first().copied().unwrap_or(0),
            assisted,
            ms: ms(seconds),
        },
        [score, level] if words.contains(" level ") => DaySummary::Timed { score, level },
        [swaps, par] if words.contains(" par ") => DaySummary::Level { swaps, par, assisted },
        [seconds] if words.starts_with("Perfect in ") => {
            DaySummary::Pegs { pegs: 1, centre: true, assisted, ms: ms(seconds) }
        }
        [pegs, seconds] if words.contains(" left in ") => {
            DaySummary::Pegs { pegs, centre: false, assisted, ms: ms(seconds) }
        }
        _ => return None,
    })
}
