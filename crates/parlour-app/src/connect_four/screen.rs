//! The page's screens, and what each has in common with the others.

use parlour_core::connect_four::Colour;
use parlour_extras as extras;

use super::ending::Ending;
use super::entry::Entry;
use super::friend::FriendScreen;
use super::kind::puzzle::WantedPuzzle;
use super::perfect::BeatPerfect;
use super::play::Play;
use super::quick::QuickGame;
use super::review::Review;
use super::solo::SoloMenu;
use super::training::Training;
use super::{GameSession, Route};
use crate::session::{AnySession, ShownGame};

/// The name in the address of the dialog with a menu's top 10.
const TOP_TEN: &str = "top-10";

/// A screen that shows a game owns its session, and hands it on to the next.
pub enum Screen {
    Entry(Box<Entry>),
    Solo(SoloMenu),
    Perfect(Box<BeatPerfect>),
    /// An empty board, until the worker has made a timed puzzle.
    Preparing(WantedPuzzle),
    Play(Box<Play>),
    Ending(Box<Ending>),
    Review(Box<Review>),
    Quick(Box<QuickGame>),
    Friend(FriendScreen),
    Training(Box<Training>),
}

impl Screen {
    pub(super) fn route(&self) -> Route {
        match self {
            Self::Entry(entry) if entry.colour == Colour::Black => Route::SecondPlayer,
            Self::Entry(_) | Self::Play(_) | Self::Ending(_) | Self::Quick(_) => Route::Main,
            Self::Solo(_) => Route::Opponents,
            Self::Preparing(wanted) => wanted.route(),
            Self::Perfect(perfect) => Route::Perfect(Some(perfect.step)),
            Self::Review(review) => extras::run(|| review.route()),
            Self::Friend(friend) => extras::run(|| friend.route()),
            Self::Training(training) => Route::Training(training.choice()),
        }
    }

    pub(super) fn shown_game(&self) -> Option<ShownGame> {
        match self {
            Self::Training(training) => training.shown_game(),
            Self::Review(review) => review.origin.shown_game(),
            _ => self.session().map(AnySession::shown),
        }
    }

    pub(super) fn dialog(&self) -> Option<String> {
        match self {
            Self::Entry(entry) => entry.shows_top_ten.then(|| TOP_TEN.to_owned()),
            Self::Solo(menu) => menu.shows_top_ten.then(|| TOP_TEN.to_owned()),
            Self::Quick(quick) => quick.dialog(),
            Self::Friend(friend) => friend.dialog(),
            _ => None,
        }
    }

    pub(super) fn show_dialog(&mut self, name: Option<&str>) {
        match self {
            Self::Entry(entry) => entry.shows_top_ten = name == Some(TOP_TEN),
            Self::Solo(menu) => menu.shows_top_ten = name == Some(TOP_TEN),
            Self::Quick(quick) => quick.show_dialog(name),
            Self::Friend(friend) => friend.show_dialog(name),
            _ => {}
        }
    }

    /// The id of the friend's match on the board.
    pub(super) fn shown_match_id(&self) -> Option<&str> {
        if let Self::Friend(friend) = self { friend.shown_id() } else { None }
    }

    pub fn session(&self) -> Option<&GameSession> {
        match self {
            Self::Entry(_) | Self::Solo(_) | Self::Preparing(_) | Self::Friend(_) => None,
            Self::Training(training) => training.session(),
            Self::Perfect(perfect) => Some(&perfect.table()?.session),
            Self::Play(play) => Some(&play.table.session),
            Self::Quick(quick) => Some(&quick.table.session),
            Self::Ending(ending) => Some(&ending.session),
            Self::Review(review) => review.origin.session(),
        }
    }

    pub(super) fn session_mut(&mut self) -> Option<&mut GameSession> {
        match self {
            Self::Entry(_) | Self::Solo(_) | Self::Preparing(_) | Self::Friend(_) => None,
            Self::Training(training) => Some(&mut training.exercise.as_mut()?.table.session),
            Self::Perfect(perfect) => Some(&mut perfect.attempt.as_mut()?.table.session),
            Self::Play(play) => Some(&mut play.table.session),
            Self::Quick(quick) => Some(&mut quick.table.session),
            Self::Ending(ending) => Some(&mut ending.session),
            Self::Review(review) => review.origin.session_mut(),
        }
    }

    pub(super) fn into_session(self) -> Option<GameSession> {
        match self {
            Self::Entry(_)
            | Self::Solo(_)
            | Self::Preparing(_)
            | Self::Friend(_)
            | Self::Training(_)
            | Self::Perfect(_) => None,
            Self::Play(play) => Some(play.table.session),
            Self::Quick(quick) => Some(quick.table.session),
            Self::Ending(ending) => Some(ending.session),
            Self::Review(review) => review.origin.into_session(),
        }
    }
}
