//! What differs between the kinds of game. Each has a file, and [`of`] is the one place that tells them apart.

mod beat_perfect;
pub mod computer;
mod exercise;
pub mod puzzle;
mod two_players;

use parlour_core::Game;
use parlour_core::connect_four::{Colour, ConnectFour, Outcome};
use parlour_records::{GameStage, List, Mode, Score};

use self::beat_perfect::BeatPerfect;
use self::computer::Computer;
use self::exercise::Exercise;
use self::puzzle::Puzzle;
use self::two_players::TwoPlayers;
use super::destination::Destination;
use super::table::WinGuard;
use super::{GameRound, GameSession, Seats, route};
use crate::session::{Earned, Placing, Recorded};
use crate::{Context, ShareLink, Text, text};

/// A kind is read from the session's mode whenever it is needed, so it has no state that a save would miss.
pub(crate) fn of(session: &GameSession) -> Box<dyn Kind> {
    match session.mode().clone() {
        Mode::TwoPlayer { red, black } => Box::new(TwoPlayers::named(red, black)),
        Mode::Quick(quick) => Box::new(quick),
        Mode::Friend(friend_match) => friend_match,
        Mode::Computer { level, plays_red } => Box::new(Computer::new(level, plays_red)),
        Mode::Puzzle { seed, win_in, slips, .. } => Box::new(Puzzle { seed, win_in, slips }),
        Mode::Exercise { given, .. } => Box::new(Exercise::new(*session.round().setup(), given)),
        Mode::BeatPerfect { step, given, .. } => Box::new(BeatPerfect::new(step, given)),
        _ => Box::new(TwoPlayers::UNNAMED),
    }
}

/// When a landed token is announced in a dialog, rather than by the banner.
#[derive(Clone, Copy, Default)]
pub struct Dialogs {
    pub each_turn: bool,
    pub at_end: bool,
}

/// When moves can be taken back.
#[derive(Clone, Copy, PartialEq)]
pub enum Undo {
    Never,
    UntilTheEnd,
    /// The winning move too, and they can be played again.
    Freely,
}

/// The way from a result to the next game of its kind.
pub struct NextGame {
    pub label: Text,
    pub destination: Destination,
}

pub trait Kind {
    fn seats(&self) -> Seats;

    /// The level of the computer that is played against, from 1.
    fn level(&self) -> Option<u8> {
        None
    }

    fn links(&self, round: &GameRound) -> Vec<ShareLink> {
        vec![route::position_link(round)]
    }

    // While it is played.

    fn dialogs(&self) -> Dialogs {
        Dialogs::default()
    }

    fn undo(&self) -> Undo {
        Undo::Never
    }

    /// What stops a move that lets the win go, if anything does.
    fn guard(&self) -> Option<WinGuard> {
        None
    }

    /// Such as "Alice's turn".
    fn turn(&self, session: &GameSession) -> Text {
        self.seats().turn(session.game().to_move())
    }

    /// How it has ended, if that has a winner or is a draw.
    fn outcome(&self, session: &GameSession) -> Option<Outcome> {
        session.game().outcome()
    }

    // Once it is over.

    fn top_ten(&self) -> Option<List> {
        None
    }

    /// What a win by a player at this screen earns.
    fn earned(&self, session: &GameSession, _winner: Colour) -> Earned {
        Earned { score: win_score(self.top_ten(), session), ..Earned::default() }
    }

    /// Adds any finish to the player's progress, whoever won.
    fn record_progress(&self, _cx: &mut Context, _session: &GameSession) {}

    /// The title of the result.
    fn heading(&self, session: &GameSession) -> Text {
        match (session.game().outcome(), self.seats()) {
            (Some(Outcome::Win(winner)), seats) => {
                text::C4Winner { seat: seats.key(winner), name: seats.name(winner) }.text()
            }
            _ => text::c4_draw_heading(),
        }
    }

    /// The sentences under that title.
    fn summary(&self, session: &GameSession) -> Text {
        // The result has a label for a game that is not ranked, which says why.
        let placing = session.placing().filter(|&placing| placing != Placing::Unranked);
        placing.map_or_else(text::c4_see_review, Placing::text)
    }

    fn next_game(&self, session: &GameSession) -> NextGame {
        let destination = Destination::Game { mode: session.mode().clone(), first: *session.round().setup() };
        NextGame { label: text::c4_rematch(), destination }
    }

    /// The mode of a game that goes on from this one's review. Everyone keeps their side.
    fn practice_mode(&self, session: &GameSession) -> Mode {
        session.mode().clone()
    }
}

fn win_score(list: Option<List>, session: &GameSession) -> Option<(List, Score)> {
    list.map(|list| (list, Score::Win { ms: session.elapsed_ms() }))
}

impl Recorded for ConnectFour {
    fn has_ended(session: &GameSession) -> bool {
        match session.mode() {
            Mode::Exercise { .. } | Mode::BeatPerfect { .. } => session.stage() == GameStage::Over,
            _ => of(session).outcome(session).is_some(),
        }
    }

    fn listed_outcome(session: &GameSession) -> Option<parlour_records::Outcome> {
        match session.mode() {
            Mode::Exercise { .. } | Mode::BeatPerfect { .. } => {
                session.is_over().then_some(parlour_records::Outcome::Solved)
            }
            _ => of(session).outcome(session).map(Into::into),
        }
    }

    fn earned(session: &GameSession) -> Earned {
        let kind = of(session);
        match session.game().outcome() {
            Some(Outcome::Win(winner)) if kind.seats().is_local(winner) => kind.earned(session, winner),
            _ => Earned::default(),
        }
    }

    fn record_progress(cx: &mut Context, session: &GameSession) {
        of(session).record_progress(cx, session);
    }
}
