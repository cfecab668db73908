//! The page's screens, and the ways into a game and its result.

use parlour_core::match_three::{Mode, Outcome, Setup};
use parlour_core::{Game, Round};
use parlour_records::Slot;

use super::journey::JourneyScreen;
use super::title::is_given;
use super::{Board, GameResult, Play, Session, Title};
use crate::session::Terms;
use crate::{Celebration, Context, Effect};

/// What every save of this game calls its mode. Timed or relaxed is part of the round.
pub(super) const SOLO: parlour_records::Mode = parlour_records::Mode::Solo;

pub enum Screen {
    Title(Box<Title>),
    Play(Box<Play>),
    Result(Box<Session>),
    Journey(Box<JourneyScreen>),
}

impl Default for Screen {
    fn default() -> Self {
        Self::Title(Box::default())
    }
}

impl From<JourneyScreen> for Screen {
    fn from(screen: JourneyScreen) -> Self {
        Self::Journey(screen.into())
    }
}

impl Screen {
    /// The timed or relaxed game.
    pub fn session(&self) -> Option<&Session> {
        match self {
            Self::Title(title) => title.session.as_ref(),
            Self::Play(play) => Some(play.session()),
            Self::Result(session) => Some(session),
            Self::Journey(_) => None,
        }
    }

    /// The board as it shows at this moment.
    pub fn board(&self) -> Option<Board> {
        match self {
            Self::Play(play) => Some(play.board()),
            Self::Journey(journey) => journey.board(),
            Self::Title(_) | Self::Result(_) => None,
        }
    }

    pub(super) fn into_session(self) -> Option<Session> {
        match self {
            Self::Title(title) => title.session,
            Self::Play(play) => Some(play.session),
            Self::Result(session) => Some(*session),
            Self::Journey(_) => None,
        }
    }

    /// Starts a ranked game on new tiles.
    pub(super) fn deal(cx: &mut Context, mode: Mode) -> Self {
        let round = Round::new(Setup::new(cx.random_seed().into()).with_mode(mode));
        let session = Session::begin(cx, Slot::Own, round, SOLO, Terms::RANKED);
        Self::start(cx, session)
    }

    pub(super) fn play_again(cx: &mut Context, finished: &Session) -> Self {
        let setup = *finished.round().setup();
        if !is_given(finished) {
            return Self::deal(cx, setup.mode());
        }
        let session = finished.try_again(cx, Round::new(setup), SOLO);
        Self::start(cx, session)
    }

    /// A link may hold a game that is already over.
    pub(super) fn start(cx: &mut Context, session: Session) -> Self {
        if session.is_over() {
            Self::result(cx, session)
        } else {
            Self::Play(Play::start(cx, session).into())
        }
    }

    pub(super) fn result(cx: &mut Context, session: Session) -> Self {
        cx.say(GameResult::aloud(&session));
        if GameResult::of(&session).is_triumph {
            let is_won = session.game().outcome() == Some(Outcome::Won);
            cx.effect(Effect::Celebrate(if is_won { Celebration::Perfect } else { Celebration::Win }));
        }
        Self::Result(session.into())
    }
}
