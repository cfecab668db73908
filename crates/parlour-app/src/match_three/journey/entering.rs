//! The ways into a level. One that a search makes is waited for, whether the try is new or stored.

use parlour_core::Round;
use parlour_core::journey::{Setup, Stage};

use super::{
    Card, JourneyMessage, JourneyScreen, LevelLink, LevelPlay, LevelResult, LevelSession, Stars, attempt,
};
use crate::analysis::Analyst;
use crate::link::Link;
use crate::match_three::{MatchThreeSolver, Route, Screen, solver};
use crate::notices::NoticeKind;
use crate::session::{Origin, SavedGame, ShownGame};
use crate::{Context, text};

/// The screen on which a try opens.
#[derive(Clone, Copy)]
pub(crate) enum Destination {
    Card,
    Demonstration,
    /// The board, with the gems dropping in.
    Start,
    /// The board or the result, as it was left.
    Resume,
}

/// A level that the worker is making.
pub struct PendingLevel {
    pub stage: Stage,
    moves: String,
    pub(super) origin: Origin,
    saved: Option<SavedGame>,
    destination: Destination,
}

impl PendingLevel {
    /// The screen that ends the wait, once the level has been made.
    pub(crate) fn arrival(&self, cx: &mut Context, analyst: &Analyst<MatchThreeSolver>) -> Option<Screen> {
        let setup = solver::made_level(analyst, self.stage)?;
        Some(self.open(cx, setup).map(Screen::from).unwrap_or_default())
    }

    /// Opens the level, unless the link's moves do not fit it.
    fn open(&self, cx: &mut Context, setup: Setup) -> Option<JourneyScreen> {
        let session = match (Round::from_moves(setup, &self.moves), self.saved.clone()) {
            (Ok(round), Some(saved)) if round.place() == saved.record.place => {
                LevelSession::of_record(cx, saved, round)
            }
            // The record is not as this page writes them, so the usual reading decides what becomes of it.
            (_, Some(saved)) => LevelSession::resume(cx, saved)?,
            (Ok(round), None) => attempt::begin(cx, self.origin, round),
            (Err(fault), None) => {
                cx.notices.show(NoticeKind::Link, text::sentences([text::link_not_opened(), fault.into()]));
                return None;
            }
        };
        Some(self.destination.open(cx, session))
    }

    /// The address is already that of the screen to come, so that a reload or Back loses nothing.
    pub(super) fn route(&self) -> Route {
        let level = LevelLink::Unmade { stage: self.stage, moves: self.moves.clone() };
        match self.destination {
            Destination::Resume => Route::Main,
            Destination::Demonstration => Route::Demonstration(level.without_moves()),
            _ if self.origin == Origin::Link && self.saved.is_none() => Route::Level(level),
            Destination::Card | Destination::Start => Route::Card(level.without_moves()),
        }
    }

    pub(super) fn shown_game(&self) -> Option<ShownGame> {
        let id = self.saved.as_ref()?.record.id.clone();
        Some(ShownGame { id, origin: self.origin, is_stored: true })
    }
}

impl Destination {
    fn open(self, cx: &mut Context, session: LevelSession) -> JourneyScreen {
        match self {
            Self::Card => JourneyScreen::Card(Card::new(cx, session)),
            Self::Demonstration => Self::Card.open(cx, session).update(cx, JourneyMessage::ShowMe),
            Self::Start => JourneyScreen::Play(LevelPlay::start(cx, session)),
            Self::Resume if session.is_over() => JourneyScreen::Result(LevelResult::reopen(cx, session)),
            Self::Resume => JourneyScreen::Play(LevelPlay::resume(cx, session)),
        }
    }

    /// Begins a new try.
    pub(super) fn begin(self, cx: &mut Context, origin: Origin, level: LevelLink) -> JourneyScreen {
        match level {
            LevelLink::Ready(round) => {
                let session = attempt::begin(cx, origin, *round);
                self.open(cx, session)
            }
            LevelLink::Unmade { stage, moves } => {
                JourneyScreen::Waiting(PendingLevel { stage, moves, origin, saved: None, destination: self })
            }
        }
    }

    /// Goes on with a stored try, unless it cannot be replayed.
    fn resume(self, cx: &mut Context, saved: SavedGame) -> Option<JourneyScreen> {
        let level =
            Link::from_exact(&saved.record.round).and_then(|link| LevelLink::read_unmade(&link).ok()?);
        if let Some(LevelLink::Unmade { stage, moves }) = level {
            let (origin, saved) = (saved.origin, Some(saved));
            return Some(JourneyScreen::Waiting(PendingLevel {
                stage,
                moves,
                origin,
                saved,
                destination: self,
            }));
        }
        let session = LevelSession::resume(cx, saved)?;
        Some(self.open(cx, session))
    }
}

impl JourneyScreen {
    /// A link's level, behind its card. Any visit to a day goes on with the try that is underway.
    pub(crate) fn of_link(cx: &mut Context, level: LevelLink) -> Self {
        let is_whole_day = matches!(level.stage(), Stage::Day(_)) && !level.has_moves();
        let saved = if is_whole_day { attempt::unfinished(cx, level.stage()) } else { None };
        let resumed = saved.and_then(|saved| Destination::Card.resume(cx, saved));
        resumed.unwrap_or_else(|| Destination::Card.begin(cx, Origin::Link, level))
    }

    pub(crate) fn resume(cx: &mut Context, saved: SavedGame) -> Option<Self> {
        Destination::Resume.resume(cx, saved)
    }

    /// Opens `saved`, or else the unfinished try at `level`, or else a new one.
    pub(crate) fn of_level(
        cx: &mut Context,
        level: LevelLink,
        saved: Option<SavedGame>,
        destination: Destination,
    ) -> Self {
        let origin = if matches!(level.stage(), Stage::Level { .. }) { Origin::Own } else { Origin::Link };
        let saved = saved.filter(|saved| attempt::is_level(&saved.record));
        let saved = saved.or_else(|| attempt::unfinished(cx, level.stage()));
        let resumed = saved.and_then(|saved| destination.resume(cx, saved));
        resumed.unwrap_or_else(|| destination.begin(cx, origin, level))
    }

    /// A level that has been won before comes on any of its deals, so that it is not the same game again.
    pub(super) fn of_number(cx: &mut Context, number: u32) -> Option<Self> {
        let stars = Stars::read(cx);
        if !stars.has_reached(number) {
            return None;
        }
        let deal = if stars.of(number) > 0 { cx.random_seed() % Setup::DEALS + 1 } else { 1 };
        Some(Self::of_level(cx, LevelLink::of_stage(Stage::Level { number, deal })?, None, Destination::Card))
    }
}
