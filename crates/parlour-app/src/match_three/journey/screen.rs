//! The journey's screens, and the ways from one to another.

use parlour_core::Round;
use parlour_core::journey::{Journey, Setup, Stage};
use parlour_records::GameId;

use super::{
    Card, Demonstration, JourneyMessage, LevelFigures, LevelPlay, LevelResult, LevelSession, Map, Stars,
    attempt, words,
};
use crate::input::{Input, Key};
use crate::match_three::{Board, Effect, PlayMessage, Route};
use crate::session::{self, AnySession, Origin, SavedGame};
use crate::sound::Sound;
use crate::{Context, Event, ShareLink, text};

#[expect(clippy::large_enum_variant, reason = "a page has one, and keeps it in a box")]
pub enum JourneyScreen {
    Map(Map),
    Card(Card),
    Play(LevelPlay),
    Result(LevelResult),
    Demonstration(Demonstration),
}

impl JourneyScreen {
    /// Leaves `left` for the map. If it is unfinished, its level goes on with it later.
    pub(crate) fn map(cx: &mut Context, left: Option<LevelSession>) -> Self {
        session::leave_for_menu(cx, GameId::MatchThree, left.as_ref().map(AnySession::shown));
        cx.effect(Effect::MapAppears);
        Self::Map(Map { stars: Stars::read(cx) })
    }

    /// A link's level, behind its card. Any visit to a day goes on with the try that is underway.
    pub(crate) fn of_link(cx: &mut Context, round: Round<Journey>) -> Self {
        let is_whole_day = matches!(round.setup().stage(), Stage::Day(_)) && round.place() == 0;
        let session = if is_whole_day { attempt::resume_unfinished(cx, round.setup()) } else { None };
        let session = session.unwrap_or_else(|| attempt::begin(cx, Origin::Link, round));
        Self::Card(Card::new(cx, session))
    }

    pub(crate) fn resume(cx: &mut Context, saved: SavedGame) -> Option<Self> {
        let session = LevelSession::resume(cx, saved)?;
        Some(match session.is_over() {
            true => Self::Result(LevelResult::reopen(cx, session)),
            false => Self::Play(LevelPlay::resume(cx, session, Vec::new())),
        })
    }

    /// The card of `saved`, or else of the unfinished try at the level of `setup`, or else of a new one.
    pub(crate) fn card_of(cx: &mut Context, setup: Setup, saved: Option<SavedGame>) -> Self {
        let origin = if attempt::level_number(&setup).is_some() { Origin::Own } else { Origin::Link };
        let session = match saved.filter(|saved| attempt::is_level(&saved.record)) {
            Some(saved) => LevelSession::resume(cx, saved),
            None => attempt::resume_unfinished(cx, &setup),
        };
        let session = session.unwrap_or_else(|| attempt::begin(cx, origin, Round::new(setup)));
        Self::Card(Card::new(cx, session))
    }

    pub(crate) fn route(&self) -> Route {
        match self {
            Self::Map(_) => Route::Map,
            Self::Card(Card { session, .. })
                if session.origin() == Origin::Link && !session.shown().is_stored =>
            {
                Route::Level(session.round().clone().into())
            }
            Self::Card(card) => Route::Card(card.setup().clone().into()),
            Self::Demonstration(shown) => Route::Demonstration(shown.setup().clone().into()),
            Self::Play(_) | Self::Result(_) => Route::Main,
        }
    }

    pub(crate) fn update(self, cx: &mut Context, message: JourneyMessage) -> Self {
        use JourneyMessage::*;
        match (message, self) {
            (ShowMap, screen) => Self::map(cx, screen.into_session()),
            (OpenLevel(number), screen @ (Self::Map(_) | Self::Result(_))) => Self::level_card(cx, number)
                .unwrap_or_else(|| {
                    cx.sound(Sound::Refuse);
                    screen
                }),
            (Play, Self::Card(card)) if card.session.is_over() => {
                Self::Result(LevelResult::announce(cx, card.session))
            }
            (Play, Self::Card(card)) => Self::Play(LevelPlay::start(cx, card.session)),
            (TryAgain, Self::Play(play)) if play.is_paused() => {
                let given_up = play.give_up(cx);
                Self::retry(cx, &given_up, Setup::clone)
            }
            (TryAgain, Self::Result(result)) => Self::retry(cx, &result.session, Setup::clone),
            (TryAnotherDeal, Self::Result(result)) => Self::retry(cx, &result.session, Setup::next_deal),
            (ShowMe, Self::Result(LevelResult { offers_show_me: true, session, .. }))
            | (ShowMe, Self::Card(Card { offers_show_me: true, session, .. })) => {
                Self::Demonstration(Demonstration::start(cx, session))
            }
            (StopShowing, Self::Demonstration(shown)) => Self::after_demonstration(cx, shown),
            (_, screen) => screen,
        }
    }

    /// Passes on a press of the board's own buttons.
    pub(crate) fn control(mut self, cx: &mut Context, message: PlayMessage) -> Self {
        match (message, &mut self) {
            (message, Self::Play(play)) => play.update(cx, message),
            (PlayMessage::Pause, Self::Demonstration(shown)) => shown.set_paused(cx, true),
            (PlayMessage::Resume, Self::Demonstration(shown)) => shown.set_paused(cx, false),
            _ => {}
        }
        self.move_on(cx)
    }

    pub(crate) fn handle(mut self, cx: &mut Context, event: Event) -> Self {
        match (event, &mut self) {
            (Event::Board(Input::Key(Key::Character('g'))), Self::Play(play)) => {
                cx.say(words::status(&LevelFigures::of(play.session().game())));
            }
            (Event::Board(input), Self::Play(play)) => play.handle_input(cx, input),
            (Event::Board(Input::Key(Key::Escape)), Self::Demonstration(_)) => {
                return self.update(cx, JourneyMessage::StopShowing);
            }
            (Event::Board(Input::Key(Key::Character('p'))), Self::Demonstration(shown)) => {
                shown.set_paused(cx, !shown.is_paused())
            }
            (Event::Pause, Self::Demonstration(shown)) => shown.set_paused(cx, true),
            (Event::Wake, Self::Play(play)) => play.wake(cx),
            (Event::Wake, Self::Result(result)) => result.wake(cx),
            (Event::Wake, Self::Demonstration(shown)) => shown.wake(cx),
            (Event::Asset { name, text }, Self::Demonstration(shown)) => shown.receive(cx, name, text),
            (Event::Refresh, Self::Map(map)) => map.stars = Stars::read(cx),
            (Event::Refresh, Self::Card(card)) => card.refresh(cx),
            _ => {}
        }
        self.move_on(cx)
    }

    /// Leaves a screen that has nothing more to show.
    fn move_on(self, cx: &mut Context) -> Self {
        match self {
            Self::Play(play) if play.is_finished() => Self::Result(LevelResult::announce(cx, play.session)),
            Self::Demonstration(shown) if shown.is_finished() => Self::after_demonstration(cx, shown),
            screen => screen,
        }
    }

    /// A level that has been won before comes on any of its deals, so that it is not the same game again.
    fn level_card(cx: &mut Context, number: u32) -> Option<Self> {
        let stars = Stars::read(cx);
        if !stars.has_reached(number) {
            return None;
        }
        let deal = if stars.of(number) > 0 { cx.random_seed() % Setup::DEALS + 1 } else { 1 };
        Some(Self::card_of(cx, Setup::new(number, deal)?, None))
    }

    fn retry(cx: &mut Context, finished: &LevelSession, choose_deal: fn(&Setup) -> Setup) -> Self {
        let session =
            attempt::begin(cx, finished.origin(), Round::new(choose_deal(finished.round().setup())));
        Self::Play(LevelPlay::start(cx, session))
    }

    /// The card of the deal that was shown.
    fn after_demonstration(cx: &mut Context, Demonstration { session, .. }: Demonstration) -> Self {
        let session = match session.is_over() {
            true => attempt::begin(cx, session.origin(), Round::new(session.round().setup().clone())),
            false => session,
        };
        Self::Card(Card::new(cx, session))
    }

    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Map(_) => "map",
            Self::Card(_) => "card",
            Self::Play(play) if play.is_paused() => "paused level",
            Self::Play(_) => "level",
            Self::Result(_) => "level result",
            Self::Demonstration(_) => "demonstration",
        }
    }

    pub(crate) fn has_board(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Demonstration(_))
    }

    /// The board as it shows at this moment.
    pub fn board(&self) -> Option<Board> {
        match self {
            Self::Play(play) => Some(play.board()),
            Self::Demonstration(shown) => Some(shown.board()),
            Self::Map(_) | Self::Card(_) | Self::Result(_) => None,
        }
    }

    pub(crate) fn links(&self) -> Vec<ShareLink> {
        let Some(session) = self.session() else { return Vec::new() };
        let (round, mut links) = (session.round(), Vec::new());
        // The shell offers a day's own link.
        if session.day().is_none() {
            let fragment = Round::<Journey>::new(round.setup().clone()).to_link();
            links.push(ShareLink { label: text::match_three_share_deal(), fragment });
        }
        if round.game().swaps_used() > 0 && !session.is_over() {
            links.push(ShareLink { label: text::match_three_share_position(), fragment: round.to_link() });
        }
        links
    }

    pub fn session(&self) -> Option<&LevelSession> {
        match self {
            Self::Map(_) => None,
            Self::Card(Card { session, .. })
            | Self::Play(LevelPlay { session, .. })
            | Self::Result(LevelResult { session, .. })
            | Self::Demonstration(Demonstration { session, .. }) => Some(session),
        }
    }

    pub(crate) fn session_mut(&mut self) -> Option<&mut LevelSession> {
        match self {
            Self::Map(_) => None,
            Self::Card(Card { session, .. })
            | Self::Play(LevelPlay { session, .. })
            | Self::Result(LevelResult { session, .. })
            | Self::Demonstration(Demonstration { session, .. }) => Some(session),
        }
    }

    pub(crate) fn into_session(self) -> Option<LevelSession> {
        match self {
            Self::Map(_) => None,
            Self::Card(Card { session, .. })
            | Self::Play(LevelPlay { session, .. })
            | Self::Result(LevelResult { session, .. })
            | Self::Demonstration(Demonstration { session, .. }) => Some(session),
        }
    }
}
