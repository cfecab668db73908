//! The page's screens, and the ways from one to another.

use parlour_core::connect_four::Colour;
use parlour_records::{Mode, Slot};

use super::ending::Ending;
use super::engine::Engine;
use super::entry::{Entry, EntryMessage};
use super::friend::{FriendScreen, OpenMatches};
use super::kind::puzzle;
use super::play::Play;
use super::quick::{QuickDetails, QuickGame};
use super::review::{Origin, Review, ReviewMessage};
use super::solo::{SoloMenu, SoloMessage};
use super::training::{Choice, Training, TrainingMessage};
use super::{GameRound, GameSession, Message, Request, Seats};
use crate::session::{self, AnySession, Reason, Terms};
use crate::{Context, Opening};

/// A screen that shows a game owns its session, and hands it on to the next.
pub enum Screen {
    Entry(Box<Entry>),
    Solo(SoloMenu),
    Play(Box<Play>),
    Ending(Box<Ending>),
    Review(Box<Review>),
    Quick(Box<QuickGame>),
    Friend(FriendScreen),
    Training(Box<Training>),
}

/// Where a screen asks to go.
pub enum Destination {
    FirstScreen,
    SoloMenu,
    /// The menu of puzzles and lessons.
    Training,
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
        details: QuickDetails,
        first: Colour,
    },
    FriendMenu,
    /// The stored match with this id.
    FriendMatch(String),
    /// The review of a game in the match with this id.
    FriendReview {
        id: String,
        round: GameRound,
        seats: Seats,
    },
    /// The result of the game on the screen.
    Ending,
    /// The review of the game on the screen.
    Review,
}

impl Screen {
    pub(super) fn open(
        cx: &mut Context,
        engine: &mut Engine,
        matches: &mut OpenMatches,
        opening: Opening<Request>,
    ) -> Self {
        match opening {
            Opening::FirstScreen => Self::Entry(Box::default()),
            Opening::Saved(saved) => match GameSession::resume(cx, saved) {
                Some(session) => Self::of_game(cx, engine, session),
                None => Self::Entry(Box::default()),
            },
            Opening::Link(Request::Moves(round)) => Self::Review(Review::of_link(cx, engine, round)),
            Opening::Link(Request::Puzzle { seed, win_in }) => {
                let session = puzzle::begin(cx, Slot::Linked, seed, win_in);
                Self::start(cx, engine, session)
            }
            Opening::Link(Request::Friend(link)) => Self::Friend(FriendScreen::of_link(cx, matches, link)),
            Opening::Link(Request::Training(choice)) => Self::Training(Training::new(cx, choice)),
            Opening::Daily(date) => {
                let session = puzzle::begin_daily(cx, date);
                Self::start(cx, engine, session)
            }
        }
    }

    pub(super) fn leave_for(
        self,
        cx: &mut Context,
        engine: &mut Engine,
        matches: &mut OpenMatches,
        destination: Destination,
    ) -> Self {
        let session = match (destination, self.into_session()) {
            (Destination::Ending, Some(session)) => return Self::of_game(cx, engine, session),
            (Destination::Review, Some(session)) => {
                return Self::Review(Review::of_game(cx, engine, session));
            }
            (Destination::FirstScreen | Destination::Ending | Destination::Review, left) => {
                session::close(cx, left);
                return Self::Entry(Box::default());
            }
            (Destination::SoloMenu, left) => {
                session::close(cx, left);
                return Self::Solo(SoloMenu::new(cx));
            }
            (Destination::Training, left) => {
                session::close(cx, left);
                return Self::Training(Training::new(cx, Choice::Menu));
            }
            (Destination::FriendMenu, left) => {
                session::close(cx, left);
                return Self::Friend(FriendScreen::menu(cx));
            }
            (Destination::FriendMatch(id), _) => return Self::Friend(FriendScreen::resume(cx, matches, &id)),
            (Destination::FriendReview { id, round, seats }, _) => {
                return Self::Review(Review::of_match(cx, engine, id, round, seats));
            }
            (Destination::QuickGame { details, first }, _) => {
                let terms = Terms::unranked(Reason::Casual);
                GameSession::begin(cx, Slot::Own, GameRound::new(first), details.to_mode(), terms)
            }
            (Destination::Game { mode, first }, _) => {
                GameSession::begin(cx, Slot::Own, GameRound::new(first), mode, Terms::RANKED)
            }
            (Destination::Puzzle { win_in }, _) => {
                let seed = cx.random_seed();
                puzzle::begin(cx, Slot::Own, seed, win_in)
            }
            (Destination::Practice { round, mode }, Some(reviewed)) => {
                GameSession::begin(cx, reviewed.slot(), round, mode, Terms::unranked(Reason::Practice))
            }
            (Destination::Practice { round, mode }, None) => {
                GameSession::begin(cx, Slot::Linked, round, mode, Terms::unranked(Reason::FromLink))
            }
        };
        Self::start(cx, engine, session)
    }

    /// A game is saved before its first move, so that a reload keeps its players.
    fn start(cx: &mut Context, engine: &mut Engine, mut session: GameSession) -> Self {
        session.save(cx);
        Self::of_game(cx, engine, session)
    }

    /// A game's board, or its result. A quick game shows its result on its board.
    fn of_game(cx: &mut Context, engine: &mut Engine, session: GameSession) -> Self {
        if QuickDetails::of(session.mode()).is_some() {
            Self::Quick(QuickGame::new(cx, session))
        } else if session.is_over() {
            Self::Ending(Ending::new(cx, session))
        } else {
            Self::Play(Play::new(cx, engine, session))
        }
    }

    /// See [`Page::ways_back`](crate::Page::ways_back).
    pub(super) fn ways_back(&self) -> Vec<Message> {
        let menu = match self {
            Self::Friend(FriendScreen::Joining(_) | FriendScreen::Play(_)) => Some(Message::ShowFriends),
            Self::Review(review) if matches!(review.origin, Origin::FriendMatch { .. }) => {
                Some(Message::ShowFriends)
            }
            Self::Training(training) if training.drill.is_some() => {
                Some(Message::Training(TrainingMessage::Open(Choice::Menu)))
            }
            _ => self
                .session()
                .filter(|session| matches!(session.mode(), Mode::Puzzle { .. }))
                .map(|_| Message::ShowTraining),
        };
        let close = match self {
            Self::Entry(entry) if entry.shows_top_ten => {
                Some(Message::Entry(EntryMessage::ShowTopTen(false)))
            }
            Self::Solo(menu) if menu.top_ten().is_some() => {
                Some(Message::Solo(SoloMessage::ShowTopTen(false)))
            }
            Self::Review(review) if !review.is_analysis_board() => {
                Some(Message::Review(ReviewMessage::Close))
            }
            _ => None,
        };
        let has_menu = menu.is_some() || matches!(self, Self::Solo(_) | Self::Training(_) | Self::Friend(_));
        [close, menu, has_menu.then_some(Message::NewGame)].into_iter().flatten().collect()
    }

    /// The id of the friend's match on the board.
    pub(super) fn shown_match_id(&self) -> Option<&str> {
        if let Self::Friend(friend) = self { friend.shown_id() } else { None }
    }

    pub fn session(&self) -> Option<&GameSession> {
        match self {
            Self::Entry(_) | Self::Solo(_) | Self::Friend(_) | Self::Training(_) => None,
            Self::Play(play) => Some(&play.session),
            Self::Quick(quick) => Some(&quick.session),
            Self::Ending(ending) => Some(&ending.session),
            Self::Review(review) => review.origin.session(),
        }
    }

    pub(super) fn session_mut(&mut self) -> Option<&mut GameSession> {
        match self {
            Self::Entry(_) | Self::Solo(_) | Self::Friend(_) | Self::Training(_) => None,
            Self::Play(play) => Some(&mut play.session),
            Self::Quick(quick) => Some(&mut quick.session),
            Self::Ending(ending) => Some(&mut ending.session),
            Self::Review(review) => review.origin.session_mut(),
        }
    }

    fn into_session(self) -> Option<GameSession> {
        match self {
            Self::Entry(_) | Self::Solo(_) | Self::Friend(_) | Self::Training(_) => None,
            Self::Play(play) => Some(play.session),
            Self::Quick(quick) => Some(quick.session),
            Self::Ending(ending) => Some(ending.session),
            Self::Review(review) => review.origin.into_session(),
        }
    }
}
