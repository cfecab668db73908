//! Finding games in progress without reading them. Searching a game's text is many times quicker.

use parlour_core::Date;

use super::{FRIENDS, GameRecord, GameStage, key_in};
use crate::storage::Storage;
use crate::{Player, keys};

/// Enough of a game in progress to tell whether it is worth reading.
#[derive(Clone, Debug, PartialEq)]
pub struct UnfinishedGame {
    pub saved_at: u64,
    /// The date whose game it is.
    pub day: Option<Date>,
    pub(crate) key: String,
}

/// In no order. Friends' matches are not among them.
pub(crate) fn unfinished(storage: &mut Storage, player: Player) -> Vec<UnfinishedGame> {
    let (friends, mut games) = (key_in(FRIENDS, ""), Vec::new());
    for key in storage.keys(keys::GAMES).into_iter().filter(|key| !key.starts_with(&friends)) {
        let facts = storage.text(&key).and_then(|text| GameFacts::in_text(&text));
        // A text that no page wrote is read in full, which also sets it aside if it is damaged.
        let facts = facts.or_else(|| storage.read(&key).map(GameFacts::of));
        if let Some(GameFacts { owner, is_underway: true, saved_at, day }) = facts
            && owner == player
        {
            games.push(UnfinishedGame { saved_at, day, key });
        }
    }
    games
}

struct GameFacts {
    owner: Player,
    is_underway: bool,
    saved_at: u64,
    day: Option<Date>,
}

impl GameFacts {
    fn of(record: GameRecord) -> Self {
        let GameRecord { player: owner, stage, saved_at, day, .. } = record;
        Self { owner, is_underway: stage == GameStage::Underway, saved_at, day }
    }

    /// A name cannot pass for a field, since the quotation marks in it are escaped. The only `day` within a mode is
    /// that of a day's level, which is the game's own.
    fn in_text(text: &str) -> Option<Self> {
        let after = |field: &str| text.split_once(field)?.1.split([',', '}', '"']).next();
        after("\"version\":")?.parse().ok().filter(|&version: &u64| version == crate::record::VERSION)?;
        Some(Self {
            owner: Player(after("\"player\":")?.parse().ok()?),
            is_underway: after("\"stage\":\"")? == "underway",
            saved_at: after("\"saved_at\":")?.parse().ok()?,
            day: after("\"day\":\"").and_then(|day| day.parse().ok()),
        })
    }
}
