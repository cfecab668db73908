//! Version 1's saved games, which it kept singly in slots and in lists called shelves.

use parlour_core::connect_four::ConnectFour;
use parlour_core::hi_q::HiQ;
use parlour_core::match_three::MatchThree;
use serde::Deserialize;
use serde_json::Value;

use super::{checked, read_entries};
use crate::contents::Contents;
use crate::games::RecentGames;
use crate::record::{Fault, LATEST_TIME, deserialize, require};
use crate::{
    GameId, GameRecord, GameStage, JourneyLevel, Mode, Player, QuickMatch, QuickPlayer, Standing,
    UnrankedReason, keys,
};

#[derive(Deserialize)]
struct Save {
    id: String,
    saved_at: u64,
    round: String,
    place: usize,
    elapsed_ms: u32,
    assisted: bool,
    ranked: bool,
    stage: GameStage,
    mode: Value,
    /// The date, if it counts as one of today's games.
    day: Option<String>,
    /// Why it is unranked, and then the date of a day's game that does not count.
    origin: Option<String>,
}

/// Each game, and whether it was in the slot that a page's plain address opened.
#[derive(Default)]
pub(super) struct OldGames(Vec<(GameRecord, bool)>);

impl OldGames {
    pub fn add(&mut self, game: GameId, value: &Value, is_own: bool) -> Result<(), Fault> {
        self.0.push((read(game, value)?, is_own));
        Ok(())
    }

    pub fn add_shelf(&mut self, game: GameId, value: &Value) -> Result<(), Fault> {
        self.0.extend(read_entries(value, |save| Ok((read(game, save)?, false)))?);
        Ok(())
    }

    pub fn add_to(mut self, contents: &mut Contents) {
        crate::sort_by_key(&mut self.0, |(record, _)| record.saved_at);
        for game in GameId::ALL {
            let mut recent = RecentGames::default();
            let saves = self.0.iter().filter(|(record, _)| record.game() == game);
            for (count, (record, is_own)) in (0..).zip(saves) {
                // A migration that was cut short finds only some of the saves on its next run. Adding their
                // count to the time keeps that partial result from replacing the complete one.
                recent.when = (record.saved_at + count).min(LATEST_TIME);
                if *is_own {
                    recent.current = Some(record.id.clone());
                }
                if record.stage != GameStage::Fresh {
                    recent.add(&record.id);
                }
            }
            if recent != RecentGames::default() {
                contents.add(keys::recent_games(Player::FIRST, game), &recent);
            }
        }
        contents.games.extend(self.0.into_iter().map(|(record, _)| record));
    }
}

fn read(game: GameId, value: &Value) -> Result<GameRecord, Fault> {
    let save: Save = deserialize(value)?;
    let origin = save.origin.unwrap_or_default();
    let (reason, other_day) = origin.split_once(' ').unwrap_or((&origin, ""));
    let standing = match save.day {
        Some(_) => Standing::Today,
        None if save.ranked => Standing::Ranked,
        None => Standing::Unranked(deserialize(&reason.into()).unwrap_or(UnrankedReason::Practice)),
    };
    let day = match save.day {
        Some(day) => Some(day.parse().map_err(|_| Fault::field("day"))?),
        None => other_day.parse().ok(),
    };
    let mut record = GameRecord {
        id: save.id,
        player: Player::FIRST,
        saved_at: save.saved_at,
        mode: Mode::Pegs,
        round: save.round,
        place: save.place,
        elapsed_ms: save.elapsed_ms,
        stage: save.stage,
        outcome: None,
        standing,
        is_assisted: save.assisted,
        day,
        awaits_recording: false,
        has_lost_moves: false,
        slips_taken_back: 0,
    };
    record.mode = mode(game, &save.mode, &record).ok_or_else(|| Fault::field("mode"))?;
    require(record.game() == game, "mode")?;
    let is_legal = match game {
        // Only its page could replay a variant.
        _ if save.mode.get("variant").is_some() => true,
        GameId::ConnectFour => record.replay::<ConnectFour>().is_some(),
        GameId::MatchThree => record.replay::<MatchThree>().is_some(),
        GameId::HiQ => record.replay::<HiQ>().is_some(),
    };
    if is_legal { checked(record) } else { Err(Fault::IllegalGame { entry: None }) }
}

fn mode(game: GameId, old: &Value, record: &GameRecord) -> Option<Mode> {
    let details = &old["variant"]["details"];
    let count = |value: &Value| value.as_u64().and_then(|count| count.try_into().ok()).unwrap_or(0);
    Some(match (old.as_str().or(old["variant"]["kind"].as_str()), game) {
        (Some("solo"), GameId::MatchThree) if record.round_field("mode") == Some("relaxed") => Mode::Relaxed,
        (Some("solo"), GameId::MatchThree) => Mode::Timed,
        (Some("solo" | "board"), _) => Mode::Pegs,
        (Some("quick"), _) => {
            let player = |old: &Value| QuickPlayer {
                name: old["name"].as_str().unwrap_or_default().to_owned(),
                wins: count(&old["wins"]),
                is_warned: old["warned"] == true,
            };
            Mode::Quick(QuickMatch { red: player(&details["red"]), black: player(&details["black"]) })
        }
        (Some("journey"), _) => Mode::Journey {
            level: record.round_field("level").and_then(journey_level).unwrap_or(JourneyLevel::Practice),
            earns_stars: details["earns_stars"] == true,
            earlier_losses: count(&details["losses"]),
        },
        (Some("course"), _) => Mode::Course {
            id: details["id"].as_str()?.to_owned(),
            number: count(&details["number"]) as usize,
            is_guided: details["guided"] == true,
        },
        (Some(_), _) => return None,
        // The other modes have not changed.
        (None, _) => deserialize(old).ok()?,
    })
}

/// A level's number, or the date of a day's level.
pub(super) fn journey_level(name: &str) -> Option<JourneyLevel> {
    name.parse().map(JourneyLevel::Number).ok().or_else(|| name.parse().map(JourneyLevel::Day).ok())
}
