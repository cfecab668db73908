//! Playing a friend on another device, by link or live. `docs/friends.md` is the manual.
//!
//! A [`Match`] is plain data, a [`FriendLink`] is its text, and [`merge`] decides whether one version goes on from
//! another; [`judge`] adds what a friend may not do. Live play is the same game, with a courier to carry that text
//! through a relay. [`OpenMatches`] keeps that going whichever screen the page shows.

mod continuation;
mod courier;
mod fair_play;
mod friend_match;
mod game;
mod invitation;
mod joining;
mod kind;
mod link;
mod menu;
mod open_match;
mod open_matches;
mod outbox;
mod play;
mod question;
mod relay;
mod relay_address;
mod sending;
mod stored;
mod subscription;

use parlour_core::connect_four::Colour;

pub use self::continuation::{Conflict, merge};
pub use self::fair_play::{Carrier, Ruling, judge};
pub use self::friend_match::{MOST_GAMES, Match};
pub use self::game::FriendGame;
pub use self::invitation::{Invitation, NAME_BOX_ID, RELAY_BOX_ID};
pub use self::joining::Joining;
pub use self::link::FriendLink;
pub use self::menu::FriendMenu;
pub use self::open_match::Note;
pub use self::open_matches::OpenMatches;
pub use self::play::FriendPlay;
pub use self::question::MatchQuestion;
pub use self::relay::{
    Channel, Feed, FeedSignal, LONGEST_MESSAGE, RelayCommand, RelayFault, RelayMessage, RelaySignal, Topic,
};
pub use self::sending::{Delivery, LinkToSend, Sending};
pub use self::stored::{StoredMatch, Tag};
pub(crate) use self::stored::{awaiting_move, worth_a_look};
use super::Route;
use super::destination::Destination;
use crate::{Context, Event, ShareLink, Text};

/// The dialogs' names in the address. The first is followed by a match's id.
const REMOVE_DIALOG: &str = "remove.";
const RESIGN_DIALOG: &str = "resign";

#[derive(Clone, Debug)]
pub enum FriendMessage {
    TypedName(String),
    ChooseLive(bool),
    TypedRelay(String),
    /// Submits the form that invites, or the one that joins.
    Submit,
    /// Joins as the player who sent the link.
    JoinAsSender,
    /// Says which seat is meant, when the name fits both.
    ChooseSeat(Colour),
    /// Opens the stored match with this id.
    Open(String),
    AskToRemove(String),
    AskToResign,
    /// Answers the question on the screen.
    Confirm(bool),
    Rematch,
    ShowEarlierGame,
    ShowLatestGame,
    Review,
    /// Stops watching, for a player who was taken for someone else.
    TakeSeat,
    /// Opens the system's share sheet with this link.
    Share(String),
    Relay(RelaySignal),
}

pub enum FriendScreen {
    Menu(FriendMenu),
    Joining(Box<Joining>),
    Play(Box<FriendPlay>),
}

impl FriendScreen {
    pub(super) fn menu(cx: &mut Context) -> Self {
        Self::Menu(FriendMenu::new(cx))
    }

    pub(super) fn of_link(
        cx: &mut Context,
        matches: &mut OpenMatches,
        link: FriendLink,
        is_revisit: bool,
    ) -> Self {
        match StoredMatch::find(cx, &link.state.id) {
            Some(stored) => Self::Play(FriendPlay::open(cx, matches, stored, Some(&link), is_revisit)),
            None => Self::Joining(Box::new(Joining::new(cx, link))),
        }
    }

    /// The stored match with this id, or the menu if another tab has removed it.
    pub(super) fn resume(cx: &mut Context, matches: &mut OpenMatches, id: &str) -> Self {
        match StoredMatch::find(cx, id) {
            Some(stored) => Self::Play(FriendPlay::open(cx, matches, stored, None, false)),
            None => Self::menu(cx),
        }
    }

    /// The same match, with another game than its latest on the board if `game_index` names one.
    pub(super) fn at_game(mut self, cx: &mut Context, game_index: Option<usize>) -> Self {
        if let (Self::Play(play), Some(game_index)) = (&mut self, game_index) {
            play.turn_to_game(cx, game_index);
        }
        self
    }

    pub(super) fn route(&self) -> Route {
        match self {
            Self::Menu(_) => Route::Friends,
            Self::Joining(joining) => {
                Route::Friend { link: Box::new(joining.link.clone()), game_index: None }
            }
            Self::Play(play) => play.route(),
        }
    }

    pub(super) fn dialog(&self) -> Option<String> {
        match self {
            Self::Menu(menu) => menu.to_remove.as_ref().map(|id| format!("{REMOVE_DIALOG}{id}")),
            Self::Play(play) => play.is_asking_to_resign.then(|| RESIGN_DIALOG.to_owned()),
            Self::Joining(_) => None,
        }
    }

    pub(super) fn show_dialog(&mut self, name: Option<&str>) {
        match self {
            Self::Menu(menu) => {
                let is_listed = |id: &&str| menu.matches.iter().any(|stored| stored.link.state.id == *id);
                menu.to_remove = name
                    .and_then(|name| name.strip_prefix(REMOVE_DIALOG))
                    .filter(is_listed)
                    .map(str::to_owned);
            }
            Self::Play(play) => play.ask_to_resign(name == Some(RESIGN_DIALOG)),
            Self::Joining(_) => {}
        }
    }

    pub(super) fn update(
        &mut self,
        cx: &mut Context,
        matches: &mut OpenMatches,
        message: FriendMessage,
    ) -> Option<Destination> {
        let begun = match (&mut *self, message) {
            (Self::Menu(_), FriendMessage::Open(id)) => {
                return Some(Destination::FriendMatch { id, game_index: None });
            }
            (Self::Menu(menu), message) => menu.update(cx, message)?,
            (Self::Joining(joining), message) => joining.update(cx, message)?,
            (Self::Play(play), message) => return play.update(cx, matches, message),
        };
        *self = Self::Play(FriendPlay::begin(cx, matches, begun));
        None
    }

    pub(super) fn handle(&mut self, cx: &mut Context, matches: &mut OpenMatches, event: &Event) {
        match (&mut *self, event) {
            (Self::Menu(menu), Event::Refresh) => menu.refresh(cx),
            // The player has accepted the same link in another tab.
            (Self::Joining(joining), Event::Refresh) => {
                if let Some(stored) = StoredMatch::find(cx, &joining.link.state.id) {
                    *self = Self::Play(FriendPlay::open(cx, matches, stored, Some(&joining.link), false));
                }
            }
            (Self::Play(play), event) => play.handle(cx, matches, event),
            _ => {}
        }
    }

    /// Shows what the relay has brought.
    pub(super) fn follow(&mut self, cx: &mut Context, matches: &mut OpenMatches) {
        if let Self::Play(play) = self {
            let open_match = matches.follow(cx, play.stored().clone());
            play.follow(cx, open_match);
        }
    }

    /// The id of the match on the board.
    pub(super) fn shown_id(&self) -> Option<&str> {
        if let Self::Play(play) = self { Some(&play.stored().link.state.id) } else { None }
    }

    pub(super) fn screen_name(&self) -> String {
        match self {
            Self::Menu(menu) => format!("friends {} {}", menu.matches.len(), menu.to_remove.is_some()),
            Self::Joining(joining) => joining.screen_name(),
            Self::Play(play) => play.screen_name(),
        }
    }

    pub(super) fn links(&self) -> Vec<ShareLink> {
        if let Self::Play(play) = self { play.links() } else { Vec::new() }
    }

    /// What the tab's title should say first.
    pub fn title_news(&self) -> Option<Text> {
        let Self::Play(play) = self else { return None };
        let stored = play.stored();
        (stored.is_own_turn() || stored.game().outcome().is_some()).then(|| stored.status())
    }
}
