//! The player's record against each of the computer's levels.

use parlour_core::Game;
use parlour_core::connect_four::{Colour, Outcome};
use parlour_records::{ComputerGame, ComputerResult};

use super::GameSession;
use super::solo::LEVELS;
use crate::session::{AnySession, Standing, UnrankedReason};
use crate::{Context, Text, text};

/// It is time for the next level after this many wins without help in the latest few games.
const WINS_TO_MOVE_ON: usize = 3;
const LATEST_GAMES: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    is_outgrown: bool,
}

impl Tally {
    /// One tally for each level, the weakest first.
    pub(super) fn of_each_level(cx: &mut Context) -> Vec<Self> {
        let mut games = cx.store.progress::<ComputerGame>();
        parlour_records::sort_by_key(&mut games, |game| std::cmp::Reverse(game.when));
        let results = |level| games.iter().filter(move |game| game.level == level).map(|game| game.result);
        LEVELS.map(|level| Self::of(&results(level).collect::<Vec<_>>())).collect()
    }

    /// Counts `results`, in which the latest comes first.
    fn of(results: &[ComputerResult]) -> Self {
        let count =
            |results: &[ComputerResult], wanted| results.iter().filter(|&&result| result == wanted).count();
        Self {
            wins: count(results, ComputerResult::Won) + count(results, ComputerResult::WonWithHelp),
            draws: count(results, ComputerResult::Drawn),
            losses: count(results, ComputerResult::Lost),
            is_outgrown: count(&results[..results.len().min(LATEST_GAMES)], ComputerResult::Won)
                >= WINS_TO_MOVE_ON,
        }
    }

    fn is_empty(self) -> bool {
        self.wins + self.draws + self.losses == 0
    }

    pub fn words(self) -> Text {
        if self.is_empty() {
            text::c4_not_played()
        } else {
            text::C4Record { wins: self.wins, draws: self.draws, losses: self.losses }.text()
        }
    }

    /// Whether to suggest the level after this one, whose record is `next`. One win there ends the suggestion.
    pub(super) fn suggests(self, next: Self) -> bool {
        self.is_outgrown && next.wins == 0
    }
}

/// The level to suggest after a game against `level`.
pub(super) fn next_level(cx: &mut Context, level: u8) -> Option<u8> {
    let records = Tally::of_each_level(cx);
    let (played, next) = (records.get(usize::from(level) - 1)?, records.get(usize::from(level))?);
    played.suggests(*next).then(|| level + 1)
}

/// Whether a game was played from its first move, and did not begin from a review or a link.
pub(super) fn counts(session: &GameSession) -> bool {
    matches!(session.standing(), Standing::Ranked | Standing::Unranked(UnrankedReason::Help))
}

/// Adds a finished game to the record, if it counts.
pub(super) fn record(cx: &mut Context, session: &GameSession, level: u8, player: Colour) {
    let result = match session.game().outcome().filter(|_| counts(session)) {
        None => return,
        Some(Outcome::Draw) => ComputerResult::Drawn,
        Some(Outcome::Win(winner)) if winner != player => ComputerResult::Lost,
        Some(Outcome::Win(_)) if session.is_assisted() => ComputerResult::WonWithHelp,
        Some(Outcome::Win(_)) => ComputerResult::Won,
    };
    cx.store.add_progress(ComputerGame {
        id: session.id().to_owned(),
        level,
        result,
        when: session.saved_at(),
    });
}
