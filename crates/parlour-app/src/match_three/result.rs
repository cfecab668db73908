//! What a finished game earns, and the words for it.

use parlour_core::Game;
use parlour_core::match_three::{MatchThree, Mode, Move, Outcome};
use parlour_records::{DaySummary, List, Score};

use super::Session;
use crate::session::{Earned, Placing, Recorded};
use crate::{Text, text};

impl Recorded for MatchThree {
    /// Hints are part of this game's rules, so they do not count as help.
    const COUNTS_HELP: bool = false;

    fn listed_outcome(session: &Session) -> Option<parlour_records::Outcome> {
        session.is_over().then(|| parlour_records::Outcome::Points(session.game().score()))
    }

    /// Giving up before the first swap earns nothing, and neither does letting a day's clock run out.
    fn earned(session: &Session) -> Earned {
        let (game, mode) = (session.game(), session.round().setup().mode());
        let (level, score, swaps) = (game.level(), game.score(), game.swaps());
        let listed = match mode {
            Mode::Relaxed => {
                Score::Relaxed { level, won: game.outcome() == Some(Outcome::Won), swaps, score }
            }
            Mode::Timed => Score::Timed { score, level, ms: game.clock_ms() },
        };
        let is_played = swaps > 0 || game.outcome() == Some(Outcome::TimeUp);
        Earned {
            score: is_played.then(|| (list(mode), listed)),
            day: (swaps > 0).then_some((DaySummary::Timed { score, level }, score)),
            ..Earned::default()
        }
    }

    fn clock_after(&self, played: Move) -> Option<u32> {
        (played != Move::Hint).then(|| self.clock_ms())
    }
}

/// A finished game in words.
pub struct GameResult {
    pub headline: Text,
    /// Whether it cleared every level, or is the best game so far.
    pub is_triumph: bool,
    /// Where it stands in its top 10, or why it has no place there.
    pub placing: Option<Text>,
}

impl GameResult {
    pub fn of(session: &Session) -> Self {
        let game = session.game();
        let placing = session.placing().map(|placing| placing.text());
        let is_best = session.placing() == Some(Placing::At(1)) && game.score() > 0;
        Self {
            headline: game.outcome().map(headline).unwrap_or_default(),
            is_triumph: is_best || game.outcome() == Some(Outcome::Won),
            placing: placing.or_else(|| (game.swaps() == 0).then(text::match_three_no_swap)),
        }
    }

    pub(super) fn aloud(session: &Session) -> Text {
        let summary =
            text::MatchThreeSummaryAloud { points: session.game().score(), level: session.game().level() }
                .text();
        text::sentences([summary].into_iter().chain(Self::of(session).placing))
    }
}

pub(super) fn headline(outcome: Outcome) -> Text {
    match outcome {
        Outcome::Won => text::match_three_won(),
        Outcome::TimeUp => text::match_three_time_up(),
        Outcome::Stopped => text::match_three_game_over(),
    }
}

pub(super) fn list(mode: Mode) -> List {
    if mode == Mode::Relaxed { List::Relaxed } else { List::Timed }
}

/// The words that say which top 10 is a mode's.
pub fn list_subtitle(mode: Mode) -> Text {
    if mode == Mode::Relaxed { text::match_three_relaxed_scores() } else { text::match_three_timed_scores() }
}
