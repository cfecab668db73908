//! The journey's screens, and the ways from one to another.

use parlour_core::Round;
use parlour_core::journey::{Journey, Stage};
use parlour_records::GameId;

use super::{
    Card, Chapter, Demonstration, Destination, JourneyMessage, LevelFigures, LevelLink, LevelPlay,
    LevelResult, LevelSession, Map, PendingLevel, Stars, words,
};
use crate::input::{Input, Key};
use crate::link::Link;
use crate::match_three::solver::Question;
use crate::match_three::{Board, Effect, PlayMessage, Route};
use crate::session::{self, AnySession, Origin, ShownGame};
use crate::sound::Sound;
use crate::{Context, Event, ShareLink, text};

#[expect(clippy::large_enum_variant, reason = "the page holds only one, and that in a box")]
pub enum JourneyScreen {
    Map(Map),
    Waiting(PendingLevel),
    Card(Card),
    Play(LevelPlay),
    Result(LevelResult),
    Demonstration(Demonstration),
}

impl JourneyScreen {
    /// Leaves `left` for the map, at `chapter` or else at the next level. An unfinished try goes on later.
    pub(crate) fn map(cx: &mut Context, left: Option<ShownGame>, chapter: Option<u32>) -> Self {
        session::leave_for_menu(cx, GameId::MatchThree, left);
        cx.effect(Effect::MapAppears);
        Self::Map(Map::new(Stars::read(cx), chapter))
    }

    pub(crate) fn route(&self) -> Route {
        match self {
            Self::Map(map) => Route::Map(map.chosen),
            Self::Waiting(waiting) => waiting.route(),
            Self::Card(Card { session, .. })
                if session.origin() == Origin::Link && !session.shown().is_stored =>
            {
                Route::Level(LevelLink::Ready(session.round().clone().into()))
            }
            Self::Card(card) => Route::Card(LevelLink::of_setup(card.setup())),
            Self::Demonstration(shown) => Route::Demonstration(LevelLink::of_setup(shown.setup())),
            Self::Play(_) | Self::Result(_) => Route::Main,
        }
    }

    pub(crate) fn update(self, cx: &mut Context, message: JourneyMessage) -> Self {
        use JourneyMessage::*;
        match (message, self) {
            (ShowMap, screen) => Self::map(cx, screen.shown_game(), screen.chapter()),
            (ShowChapter(number), Self::Map(map)) => {
                let map = Map::new(map.stars, Some(number));
                cx.say(map.chapter().aloud());
                Self::Map(map)
            }
            (ShowChapter(number), screen) => Self::map(cx, screen.shown_game(), Some(number)),
            (OpenLevel(number), screen @ (Self::Map(_) | Self::Result(_))) => Self::of_number(cx, number)
                .unwrap_or_else(|| {
                    cx.sound(Sound::Refuse);
                    screen
                }),
            (Play, Self::Card(card)) if card.session.is_over() => {
                Self::Result(LevelResult::announce(cx, card.session, None))
            }
            (Play, Self::Card(card)) => Self::Play(LevelPlay::start(cx, card.session)),
            (TryAgain, Self::Play(level)) if level.is_paused() => {
                let given_up = level.play.give_up(cx);
                Self::again(cx, &given_up, Destination::Start)
            }
            (TryAgain, Self::Result(result)) => Self::again(cx, &result.session, Destination::Start),
            (TryAnotherDeal, Self::Result(result)) => {
                match LevelLink::of_stage(result.setup().stage().next_deal()) {
                    Some(level) => Destination::Start.begin(cx, result.session.origin(), level),
                    None => Self::again(cx, &result.session, Destination::Start),
                }
            }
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
            (Event::Board(input), Self::Result(result)) => result.handle_input(cx, input),
            (Event::Pause, Self::Play(play)) => play.look_away(),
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
            Self::Play(level) if level.is_finished() => {
                Self::Result(LevelResult::announce(cx, level.play.session, Some(&level.earlier_stars)))
            }
            Self::Demonstration(shown) if shown.is_finished() => Self::after_demonstration(cx, shown),
            screen => screen,
        }
    }

    /// A new try from the start of the same deal.
    fn again(cx: &mut Context, earlier: &LevelSession, destination: Destination) -> Self {
        destination.begin(cx, earlier.origin(), LevelLink::of_setup(earlier.round().setup()))
    }

    /// The card of the opening board that was shown. A try that was half played stays among the player's games.
    fn after_demonstration(cx: &mut Context, Demonstration { session, .. }: Demonstration) -> Self {
        match session.is_over() || session.game().swaps_used() > 0 {
            true => Self::again(cx, &session, Destination::Card),
            false => Self::Card(Card::new(cx, session)),
        }
    }

    /// The worker makes the level that is waited for, or else the one that a press may open next.
    pub(crate) fn question(&self) -> Option<Question> {
        let number = match self {
            Self::Waiting(waiting) => return Some(Question::level(waiting.stage)),
            Self::Map(map) => map.stars.next_level(),
            Self::Result(result) => result.next_level(),
            _ => None,
        };
        Some(Stage::Level { number: number?, deal: 1 }).filter(|stage| stage.is_made()).map(Question::level)
    }

    /// The number of the chapter that the screen belongs to.
    pub fn chapter(&self) -> Option<u32> {
        let stage = match self {
            Self::Map(map) => return Some(map.chapter_number()),
            Self::Waiting(waiting) => waiting.stage,
            screen => screen.session()?.round().setup().stage(),
        };
        if let Stage::Level { number, .. } = stage { Some(Chapter::of_level(number)) } else { None }
    }

    pub(crate) fn shown_game(&self) -> Option<ShownGame> {
        if let Self::Waiting(waiting) = self {
            waiting.shown_game()
        } else {
            self.session().map(AnySession::shown)
        }
    }

    pub(crate) fn origin(&self) -> Option<Origin> {
        if let Self::Waiting(waiting) = self {
            Some(waiting.origin)
        } else {
            self.session().map(LevelSession::origin)
        }
    }

    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Map(_) => "map",
            Self::Waiting(_) => "waiting",
            Self::Card(_) => "card",
            Self::Play(play) if play.is_paused() => "paused level",
            Self::Play(_) => "level",
            Self::Result(_) => "level result",
            Self::Demonstration(_) => "demonstration",
        }
    }

    pub(crate) fn has_board(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Demonstration(_))
            || matches!(self, Self::Result(result) if result.is_lost())
    }

    /// The board as it shows at this moment.
    pub fn board(&self) -> Option<Board> {
        match self {
            Self::Play(play) => Some(play.board()),
            Self::Demonstration(shown) => Some(shown.board()),
            Self::Result(result) => result.lost_board(),
            Self::Map(_) | Self::Waiting(_) | Self::Card(_) => None,
        }
    }

    pub(crate) fn start_in_view(&self) -> Option<Link> {
        Some(LevelLink::of_setup(self.session()?.round().setup()).write())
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
            Self::Map(_) | Self::Waiting(_) => None,
            Self::Play(level) => Some(level.session()),
            Self::Card(Card { session, .. })
            | Self::Result(LevelResult { session, .. })
            | Self::Demonstration(Demonstration { session, .. }) => Some(session),
        }
    }

    pub(crate) fn session_mut(&mut self) -> Option<&mut LevelSession> {
        match self {
            Self::Map(_) | Self::Waiting(_) => None,
            Self::Play(level) => Some(&mut level.play.session),
            Self::Card(Card { session, .. })
            | Self::Result(LevelResult { session, .. })
            | Self::Demonstration(Demonstration { session, .. }) => Some(session),
        }
    }
}
