//! The page's screens, and the ways into a game and its result.

use parlour_core::match_three::{MatchThree, Mode, Outcome, Setup};
use parlour_core::{Game, Round};
use parlour_extras as extras;

use super::journey::{JourneyScreen, is_level};
use super::puzzles::{PuzzlePlay, PuzzleRoute, Puzzles, is_puzzle};
use super::{Board, GameResult, Session, TimedPlay, Title};
use crate::session::{AnySession, Origin, Ranking, SavedGame};
use crate::{Celebration, Context, Effect};

pub enum Screen {
    Title(Box<Title>),
    Play(Box<TimedPlay>),
    Result(Box<Session>),
    Journey(Box<JourneyScreen>),
    Puzzles(Box<Puzzles>),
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
            Self::Journey(_) | Self::Puzzles(_) => None,
        }
    }

    /// The board as it shows at this moment.
    pub fn board(&self) -> Option<Board> {
        match self {
            Self::Play(play) => Some(play.board()),
            Self::Journey(journey) => extras::run(|| journey.board()),
            Self::Puzzles(puzzles) => extras::run(|| puzzles.play().map(PuzzlePlay::board)),
            Self::Title(_) | Self::Result(_) => None,
        }
    }

    pub(super) fn into_session(self) -> Option<Session> {
        match self {
            Self::Title(title) => title.session,
            Self::Play(play) => Some(play.session),
            Self::Result(session) => Some(*session),
            Self::Journey(_) | Self::Puzzles(_) => None,
        }
    }

    /// The title, with a link's or a day's game behind "Play".
    pub(super) fn offer(cx: &mut Context, round: Round<MatchThree>, ranking: Ranking) -> Self {
        Self::Title(Title::before(begin(cx, Origin::Link, round, ranking)).into())
    }

    pub(super) fn puzzles(cx: &mut Context, route: PuzzleRoute) -> Self {
        Self::Puzzles(extras::run(|| Puzzles::open(cx, route).into()))
    }

    /// A stored game where it was, or its result.
    pub(super) fn resume(cx: &mut Context, saved: SavedGame) -> Option<Self> {
        if is_level(&saved.record) {
            return extras::run(|| JourneyScreen::resume(cx, saved).map(Self::from));
        }
        if is_puzzle(&saved.record.mode) {
            return extras::run(|| Puzzles::resume(cx, saved).map(Box::new)).map(Self::Puzzles);
        }
        let session = Session::resume(cx, saved)?;
        Some(if session.is_over() {
            Self::Result(session.into())
        } else {
            Self::Play(TimedPlay::resume_timed(cx, session).into())
        })
    }

    /// Starts a ranked game on new tiles.
    pub(super) fn deal(cx: &mut Context, mode: Mode) -> Self {
        let round = Round::new(Setup::new(cx.random_seed().into()).with_mode(mode));
        let session = begin(cx, Origin::Own, round, Ranking::RANKED);
        Self::start(cx, session)
    }

    pub(super) fn play_again(cx: &mut Context, finished: &Session) -> Self {
        let setup = *finished.round().setup();
        // A link or a date chose the tiles, so playing again deals the same ones.
        if !finished.is_from_link() && finished.day().is_none() {
            return Self::deal(cx, setup.mode());
        }
        let session = finished.try_again(cx, Round::new(setup));
        Self::start(cx, session)
    }

    /// A link may hold a game that is already over.
    pub(super) fn start(cx: &mut Context, session: Session) -> Self {
        if session.is_over() {
            Self::result(cx, session)
        } else {
            Self::Play(TimedPlay::start_timed(cx, session).into())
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

fn begin(cx: &mut Context, origin: Origin, round: Round<MatchThree>, ranking: Ranking) -> Session {
    let is_relaxed = round.setup().mode() == Mode::Relaxed;
    let mode = if is_relaxed { parlour_records::Mode::Relaxed } else { parlour_records::Mode::Timed };
    Session::begin(cx, origin, round, mode, ranking)
}
