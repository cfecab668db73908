//! The ways from one screen to another.

use parlour_core::connect_four::Colour;
use parlour_extras as extras;
use parlour_records::{GameId, Mode, QuickMatch};

use super::ending::Ending;
use super::engine::Engine;
use super::friend::{FriendScreen, OpenMatches};
use super::kind::puzzle::WantedPuzzle;
use super::perfect::BeatPerfect;
use super::play::Play;
use super::quick::QuickGame;
use super::review::{Review, ReviewPlace};
use super::solo::SoloMenu;
use super::training::{Choice, Training};
use super::{GameRound, GameSession, Route, Screen};
use crate::session::{self, AnySession, Origin, Ranking, SavedGame, UnrankedReason};
use crate::{Context, Opening};

/// Where a screen asks to go.
pub enum Destination {
    FirstScreen,
    SoloMenu,
    /// The road.
    Training,
    /// A lesson or a drill.
    Exercise(Choice),
    /// The next step of "Beat Perfect".
    Perfect,
    /// A new ranked game.
    Game {
        mode: Mode,
        first: Colour,
    },
    /// A new puzzle that is won in this many moves.
    Puzzle {
        win_in: u32,
    },
    /// An unranked game that goes on from a position.
    Practice {
        round: GameRound,
        mode: Mode,
    },
    QuickGame {
        details: QuickMatch,
        first: Colour,
    },
    FriendMenu,
    /// The stored match with this id.
    FriendMatch {
        id: String,
        game_index: Option<usize>,
    },
    /// The review of a game in the match with this id.
    FriendReview {
        id: String,
        game_index: usize,
    },
    /// The result of the game on the screen.
    Ending,
    /// The review of the game on the screen.
    Review,
}

impl Screen {
    /// What the address asks for. The forms keep what was typed, so that Back between them loses nothing.
    pub(super) fn leave_for_address(
        self,
        cx: &mut Context,
        engine: &mut Engine,
        matches: &mut OpenMatches,
        Opening { route, game, is_revisit }: Opening<Route>,
    ) -> Self {
        let form = |colour| {
            let entry = if let Self::Entry(entry) = self { entry } else { Box::default() };
            Self::Entry(entry.turned_to(colour))
        };
        match (route, game) {
            (route, Some(saved)) => {
                Self::resume(cx, engine, matches, route, saved).unwrap_or_else(|| form(Colour::Red))
            }
            (Route::Main | Route::Review { .. }, None) => form(Colour::Red),
            (Route::SecondPlayer, None) => form(Colour::Black),
            (Route::Opponents, None) => Self::Solo(extras::run(|| SoloMenu::new(cx))),
            (Route::Perfect(step), None) => Self::Perfect(extras::run(|| BeatPerfect::new(cx, engine, step))),
            (Route::NextStep, None) => {
                let destination = extras::run(|| {
                    let step = super::training::Road::read(cx).suggestion();
                    step.map_or(Destination::Training, |step| step.destination(cx))
                });
                form(Colour::Red).leave_for(cx, engine, matches, destination)
            }
            (Route::Friends, None) => Self::Friend(extras::run(|| FriendScreen::menu(cx))),
            (Route::Analysis(round, place), None) => {
                Self::Review(extras::run(|| Review::of_link(cx, engine, round, place)))
            }
            (Route::Friend { link, game_index }, None) => Self::Friend(extras::run(|| {
                FriendScreen::of_link(cx, matches, *link, is_revisit).at_game(cx, game_index)
            })),
            (Route::Training(choice), None) => {
                Self::Training(extras::run(|| Training::new(cx, engine, choice)))
            }
            (Route::Puzzle { seed, win_in }, None) => {
                Self::of_puzzle(cx, engine, WantedPuzzle::new(Origin::Link, seed, win_in))
            }
            (Route::Daily(date), None) => {
                let saved = SavedGame::of_day(cx, GameId::ConnectFour, date, |_| true);
                match saved.and_then(|saved| GameSession::resume(cx, saved)) {
                    Some(session) => Self::start(cx, engine, session),
                    None => Self::of_puzzle(cx, engine, WantedPuzzle::daily(date)),
                }
            }
        }
    }

    /// A stored game where it was, or else its review if `route` asks for that and it is over.
    fn resume(
        cx: &mut Context,
        engine: &mut Engine,
        matches: &mut OpenMatches,
        route: Route,
        saved: SavedGame,
    ) -> Option<Self> {
        let (game_index, place) = match route {
            Route::Review { game_index, place } => (game_index, Some(place)),
            _ => (None, None),
        };
        Some(match saved.record.mode {
            Mode::Exercise { .. } => {
                Self::Training(extras::run(|| Training::resume(cx, engine, saved.record)))
            }
            Mode::BeatPerfect { step, .. } => {
                Self::Perfect(extras::run(|| BeatPerfect::resume(cx, engine, step, saved.record))?)
            }
            Mode::Friend(_) => {
                Self::of_match(cx, engine, matches, saved.record.match_id(), game_index, place)
            }
            _ => match (GameSession::resume(cx, saved)?, place) {
                (session, Some(place)) if session.is_over() => {
                    Self::Review(extras::run(|| Review::of_game(cx, engine, session, place)))
                }
                (session, _) => Self::of_game(cx, engine, session),
            },
        })
    }

    fn of_match(
        cx: &mut Context,
        engine: &mut Engine,
        matches: &mut OpenMatches,
        id: &str,
        game_index: Option<usize>,
        review_place: Option<ReviewPlace>,
    ) -> Self {
        let reviewed = game_index.zip(review_place);
        extras::run(|| {
            match reviewed.and_then(|(index, place)| Review::of_match(cx, engine, id, index, place)) {
                Some(review) => Self::Review(review),
                None => Self::Friend(FriendScreen::resume(cx, matches, id).at_game(cx, game_index)),
            }
        })
    }

    pub(super) fn leave_for(
        self,
        cx: &mut Context,
        engine: &mut Engine,
        matches: &mut OpenMatches,
        destination: Destination,
    ) -> Self {
        let left = self.into_session();
        if matches!(
            destination,
            Destination::FirstScreen
                | Destination::SoloMenu
                | Destination::Training
                | Destination::Exercise(_)
                | Destination::FriendMenu
                | Destination::Perfect
        ) {
            session::leave_for_menu(cx, GameId::ConnectFour, left.as_ref().map(AnySession::shown));
        }
        let session = match (destination, left) {
            (Destination::Ending, Some(session)) => return Self::of_game(cx, engine, session),
            (Destination::Review, Some(session)) => {
                return Self::Review(extras::run(|| {
                    Review::of_game(cx, engine, session, ReviewPlace::OPENING)
                }));
            }
            (Destination::FirstScreen | Destination::Ending | Destination::Review, _) => {
                return Self::Entry(Box::default());
            }
            (Destination::SoloMenu, _) => return Self::Solo(extras::run(|| SoloMenu::new(cx))),
            (Destination::Training, _) => {
                return Self::Training(extras::run(|| Training::new(cx, engine, Choice::Menu)));
            }
            (Destination::Exercise(choice), _) => {
                return Self::Training(extras::run(|| Training::new(cx, engine, choice)));
            }
            (Destination::FriendMenu, _) => return Self::Friend(extras::run(|| FriendScreen::menu(cx))),
            (Destination::Perfect, _) => {
                return Self::Perfect(extras::run(|| BeatPerfect::new(cx, engine, None)));
            }
            (Destination::FriendMatch { id, game_index }, _) => {
                return Self::of_match(cx, engine, matches, &id, game_index, None);
            }
            (Destination::FriendReview { id, game_index }, _) => {
                return Self::of_match(
                    cx,
                    engine,
                    matches,
                    &id,
                    Some(game_index),
                    Some(ReviewPlace::OPENING),
                );
            }
            (Destination::QuickGame { details, first }, _) => {
                let ranking = Ranking::unranked(UnrankedReason::Casual);
                GameSession::begin(cx, Origin::Own, GameRound::new(first), Mode::Quick(details), ranking)
            }
            (Destination::Game { mode, first }, _) => {
                GameSession::begin(cx, Origin::Own, GameRound::new(first), mode, Ranking::RANKED)
            }
            (Destination::Puzzle { win_in }, _) => {
                let wanted = WantedPuzzle::new(Origin::Own, cx.random_seed(), win_in);
                return Self::of_puzzle(cx, engine, wanted);
            }
            (Destination::Practice { round, mode }, Some(reviewed)) => GameSession::begin(
                cx,
                reviewed.origin(),
                round,
                mode,
                Ranking::unranked(UnrankedReason::Practice),
            ),
            (Destination::Practice { round, mode }, None) => {
                GameSession::begin(cx, Origin::Link, round, mode, Ranking::unranked(UnrankedReason::FromLink))
            }
        };
        Self::start(cx, engine, session)
    }

    fn of_puzzle(cx: &mut Context, engine: &mut Engine, wanted: WantedPuzzle) -> Self {
        match extras::run(|| wanted.begin(cx, engine)) {
            Some(session) => Self::start(cx, engine, session),
            None => Self::Preparing(wanted),
        }
    }

    /// A game is saved before its first move, so that a reload keeps its players.
    pub(super) fn start(cx: &mut Context, engine: &mut Engine, mut session: GameSession) -> Self {
        session.save(cx);
        Self::of_game(cx, engine, session)
    }

    /// A game's board, or its result. A quick game shows its result on its board.
    fn of_game(cx: &mut Context, engine: &mut Engine, session: GameSession) -> Self {
        if matches!(session.mode(), Mode::Quick(_)) {
            Self::Quick(QuickGame::new(cx, session))
        } else if session.is_over() {
            Self::Ending(Ending::new(cx, session))
        } else {
            Self::Play(Play::new(cx, engine, session))
        }
    }
}
