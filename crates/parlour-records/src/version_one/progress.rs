//! Progress, all kinds of which had one shape: an id, a list of numbers to rank by, a time and any JSON.

use parlour_core::connect_four::Column;
use serde::Deserialize;
use serde_json::Value;

use super::games::journey_level;
use super::{checked, friends, read_entries};
use crate::contents::Contents;
use crate::games::{MatchProgress, Removal};
use crate::progress::*;
use crate::record::{Fault, Record, deserialize};
use crate::table::Rows;
use crate::{GameId, keys};

/// Version 1 kept this many rated puzzles, each with the rating from before it.
const KEPT_PUZZLES: usize = 300;

#[derive(Deserialize)]
pub(super) struct OldEntry {
    pub id: String,
    rank: Vec<i64>,
    pub when: u64,
    #[serde(default)]
    pub data: Value,
}

impl OldEntry {
    /// One number of its rank. Those that should be small were negated.
    pub fn rank(&self, index: usize) -> Option<u32> {
        self.rank.get(index)?.unsigned_abs().try_into().ok()
    }
}

/// Returns whether there is such a kind of progress.
pub(super) fn add(contents: &mut Contents, name: &str, value: &Value) -> Result<bool, Fault> {
    let entries: &[OldEntry] = &read_entries(value, deserialize)?;
    if let Some(game) = name.strip_prefix("days.").and_then(GameId::from_slug) {
        contents.add_progress(convert(entries, |entry| day(game, entry))?);
        return Ok(true);
    }
    if let Some(Ok(level)) = name.strip_prefix("scores.connect-four-opponent-").map(str::parse) {
        contents.add_progress(convert(entries, |entry| computer_game(level, entry))?);
        return Ok(true);
    }
    let level = |entry: &OldEntry, stars, losses| {
        Some(LevelProgress { id: journey_level(&entry.id)?, stars, losses })
    };
    match name {
        "streaks" | "best-streak" => contents.add_progress(convert(entries, |entry| {
            Some(Streak { id: entry.id.parse().ok(), days: entry.rank(0)? })
        })?),
        "helped-days" => contents.add_progress(convert(entries, helped_day)?),
        "connect-four.friends" => add_friends(contents, entries)?,
        "connect-four-puzzles" => {
            let oldest =
                entries.iter().map(|entry| entry.when).min().filter(|_| entries.len() >= KEPT_PUZZLES);
            contents.add_progress(convert(entries, |entry| puzzle(entry, Some(entry.when) == oldest))?);
        }
        "connect-four-mistakes" => contents.add_progress(convert(entries, mistake)?),
        "connect-four-lessons" => {
            contents.add_progress(convert(entries, |entry| Some(LessonTick { id: entry.id.clone() }))?)
        }
        "match-3.stars" => contents.add_progress(convert(entries, |entry| level(entry, entry.rank(0)?, 0))?),
        "match-3.losses" => contents.add_progress(convert(entries, |entry| level(entry, 0, entry.rank(0)?))?),
        "scores.hi-q-boards" => contents.add_progress(convert(entries, board_best)?),
        "hi-q-course" => {
            contents.add_progress(convert(entries, |entry| Some(CourseTick { id: entry.id.clone() }))?)
        }
        "hi-q-editor" => contents.add_progress(convert(entries, drawing)?),
        "hi-q-verdicts" => contents.add_progress(convert(entries, verdict)?),
        _ => return Ok(false),
    }
    Ok(true)
}

fn convert<R: Record>(entries: &[OldEntry], read: impl Fn(&OldEntry) -> Option<R>) -> Result<Vec<R>, Fault> {
    let row = |(index, entry)| {
        read(entry)
            .ok_or_else(|| Fault::field("data"))
            .and_then(checked)
            .map_err(|fault| fault.in_entry(index))
    };
    entries.iter().enumerate().map(row).collect()
}

fn add_friends(contents: &mut Contents, entries: &[OldEntry]) -> Result<(), Fault> {
    let mut removals = Vec::new();
    let mut matches = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        let added = match entry.data {
            Value::Null => checked(removal(entry)).map(|row| removals.push(row)),
            _ => friends::read(entry)
                .ok_or_else(|| Fault::field("link"))
                .and_then(checked)
                .map(|row| matches.push(row)),
        };
        added.map_err(|fault| fault.in_entry(index))?;
    }
    contents.games.extend(matches);
    if !removals.is_empty() {
        contents.add(keys::REMOVED_GAMES.to_owned(), &Rows::of(removals));
    }
    Ok(())
}

/// A removal began a generation, and so outranked every version in the generations before it.
fn removal(entry: &OldEntry) -> Removal {
    let advance = MatchProgress { rewinds: entry.rank(0).unwrap_or(0).saturating_sub(1), steps: u32::MAX };
    Removal { id: entry.id.clone(), advance, saved_at: entry.when, was_red: None }
}

fn day(game: GameId, entry: &OldEntry) -> Option<Day> {
    let summary = deserialize(&entry.data).unwrap_or(DaySummary::Done);
    // The rank ends with the time of the result. The entry's own may be that of a worse one.
    let when = entry.rank.get(2).map_or(entry.when, |time| time.unsigned_abs());
    let result = DayResult { summary, merit: entry.rank(1)?, is_late: entry.rank(0)? == 0, when };
    Some(Day::new(game, entry.id.parse().ok()?).finished(result))
}

fn helped_day(entry: &OldEntry) -> Option<Day> {
    let (game, date) = entry.id.split_once(' ')?;
    Some(Day::new(GameId::from_slug(game)?, date.parse().ok()?).helped())
}

fn computer_game(level: u8, entry: &OldEntry) -> Option<ComputerGame> {
    let results =
        [ComputerResult::Lost, ComputerResult::Drawn, ComputerResult::WonWithHelp, ComputerResult::Won];
    let result = *results.get(entry.rank(0)? as usize)?;
    Some(ComputerGame { id: entry.id.clone(), level, result, when: entry.when })
}

fn puzzle(entry: &OldEntry, starts_rating: bool) -> Option<PuzzleAttempt> {
    let [task, length, seed] = entry.id.split(' ').collect::<Vec<_>>()[..] else { return None };
    let (result, is_finished) = match entry.rank(0)? {
        0 => (None, false),
        1 => (Some(PuzzleOutcome::Solved), true),
        rank => (Some(PuzzleOutcome::Missed), rank == 3),
    };
    Some(PuzzleAttempt {
        id: PuzzleName { is_defence: task == "hold", length: length.parse().ok()?, seed: seed.parse().ok()? },
        result,
        when: entry.when,
        is_finished,
        rating_before: deserialize(&entry.data).ok().filter(|_| starts_rating),
    })
}

fn mistake(entry: &OldEntry) -> Option<Mistake> {
    let columns = |field: &str| -> Option<Vec<Column>> {
        entry.data[field].as_str()?.chars().map(|digit| digit.to_string().parse().ok()).collect()
    };
    Some(Mistake {
        id: entry.id.clone(),
        played: *columns("played")?.first()?,
        right: columns("right")?,
        is_solved: entry.rank(1)? == 1,
        changes: entry.rank(0)?,
        when: entry.when,
    })
}

fn board_best(entry: &OldEntry) -> Option<BoardBest> {
    let (is_perfect, is_assisted) = (entry.rank(1)? == 1, entry.rank(2)? == 0);
    let finish = PegFinish {
        pegs: entry.rank(0)?,
        is_perfect,
        is_assisted,
        moves: entry.rank(3)?,
        ms: entry.rank(4)?,
    };
    Some(BoardBest { id: entry.id.clone(), finish })
}

fn drawing(entry: &OldEntry) -> Option<EditorDrawing> {
    let holes = |field: &str| -> Option<Vec<_>> {
        entry.data[field].as_str()?.split_whitespace().map(|name| name.parse().ok()).collect()
    };
    let (finish, is_triangle) = (holes("finish")?.pop(), entry.data["triangle"] == true);
    Some(EditorDrawing {
        id: (),
        holes: holes("holes")?,
        pegs: holes("pegs")?,
        finish,
        is_triangle,
        when: entry.when,
    })
}

fn verdict(entry: &OldEntry) -> Option<PegVerdict> {
    let verdict = &entry.data["verdict"];
    Some(PegVerdict {
        id: entry.id.clone(),
        position: entry.data["position"].as_str()?.to_owned(),
        found: deserialize(&verdict["found"]).ok()?,
        at_least: deserialize(&verdict["at_least"]).ok()?,
        perfect: verdict["perfect"].as_bool(),
        when: entry.when,
    })
}
