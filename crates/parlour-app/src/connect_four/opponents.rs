//! The player's record against each of the computer's levels.
//!
//! Each game is an entry under its own id, and the counts are made from those. A stored count could not be
//! merged with another tab's or device's without losing games or counting them twice.

use parlour_core::Game;
use parlour_core::connect_four::{Colour, Outcome};
use parlour_records::{Progress, ProgressEntry};
use serde_json::Value;

use super::GameSession;
use super::kind::computer::PERFECT;
use crate::session::{AnySession, Reason, Standing};
use crate::{Context, Text, text};

const NAMES: [&str; PERFECT as usize] = [
    "scores.connect-four-opponent-1",
    "scores.connect-four-opponent-2",
    "scores.connect-four-opponent-3",
    "scores.connect-four-opponent-4",
    "scores.connect-four-opponent-5",
];
const ROOM: usize = 1200;
/// It is time for the next level after this many wins without help in the latest few games.
const WINS_TO_MOVE_ON: usize = 3;
const LATEST_GAMES: usize = 5;

/// The ranks of the entries.
const LOSS: i64 = 0;
const DRAW: i64 = 1;
const WIN_WITH_HELP: i64 = 2;
const WIN: i64 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Record {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    is_outgrown: bool,
}

impl Record {
    pub(super) fn read(cx: &mut Context, level: u8) -> Self {
        let entries = cx.store.progress(progress(level));
        let count =
            |entries: &[ProgressEntry], rank| entries.iter().filter(|entry| entry.rank == [rank]).count();
        Self {
            wins: count(&entries, WIN) + count(&entries, WIN_WITH_HELP),
            draws: count(&entries, DRAW),
            losses: count(&entries, LOSS),
            is_outgrown: count(&entries[..entries.len().min(LATEST_GAMES)], WIN) >= WINS_TO_MOVE_ON,
        }
    }

    fn is_empty(self) -> bool {
        self.wins + self.draws + self.losses == 0
    }

    pub fn words(self) -> Text {
        if self.is_empty() {
            text::c4_not_played()
        } else {
            text::c4_record(self.wins, self.draws, self.losses)
        }
    }

    /// Whether to suggest the level after this one, whose record is `next`. One win there ends the suggestion.
    pub(super) fn suggests(self, next: Self) -> bool {
        self.is_outgrown && next.wins == 0
    }
}

/// The level to suggest after a game against `level`.
pub(super) fn next_level(cx: &mut Context, level: u8) -> Option<u8> {
    (level < PERFECT && Record::read(cx, level).suggests(Record::read(cx, level + 1))).then(|| level + 1)
}

/// Whether a game was played from its first move, and did not begin from a review or a link.
pub(super) fn counts(session: &GameSession) -> bool {
    matches!(session.standing(), Standing::Ranked | Standing::Unranked(Reason::Help))
}

/// A finished game's entry, if it counts.
pub(super) fn entry(session: &GameSession, level: u8, player: Colour) -> Option<(Progress, ProgressEntry)> {
    if !counts(session) {
        return None;
    }
    let rank = match session.game().outcome()? {
        Outcome::Draw => DRAW,
        Outcome::Win(winner) if winner != player => LOSS,
        Outcome::Win(_) if session.is_assisted() => WIN_WITH_HELP,
        Outcome::Win(_) => WIN,
    };
    let entry = ProgressEntry { id: session.id().to_owned(), rank: vec![rank], when: 0, data: Value::Null };
    Some((progress(level), entry))
}

fn progress(level: u8) -> Progress {
    Progress { name: NAMES[usize::from(level.clamp(1, PERFECT)) - 1], room: ROOM }
}
