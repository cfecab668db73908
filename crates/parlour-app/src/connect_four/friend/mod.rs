//! Playing a friend on another device, by link or live. `docs/friends.md` is the manual.
//!
//! A [`Match`] is plain data, a [`FriendLink`] is its text, and [`merge`] decides whether one version goes on from
//! another. Live play is the same game, with a courier to carry that text through a relay.

mod continuation;
mod courier;
mod friend_match;
mod game;
mod invitation;
mod joining;
mod link;
mod menu;
mod open_match;
mod outbox;
mod play;
mod relay;
mod sending;
mod stored;
mod subscription;

pub use self::continuation::{Conflict, merge};
pub use self::courier::Delivery;
pub use self::friend_match::{MOST_GAMES, Match};
pub use self::game::{FriendGame, Resigned};
pub use self::invitation::{Invitation, NAME_BOX_ID, RELAY_BOX_ID};
pub use self::joining::Joining;
pub use self::link::FriendLink;
pub use self::menu::FriendMenu;
pub use self::open_match::{Note, OpenMatch};
pub use self::play::FriendPlay;
pub use self::relay::{Channel, LONGEST_MESSAGE, RelayCommand, RelayFault, RelaySignal, Topic};
pub use self::sending::{LinkToSend, Sending};
pub use self::stored::StoredMatch;
pub(crate) use self::stored::awaiting_move;
use super::screen::Destination;
use crate::{Context, Event, ShareLink, Text};

#[derive(Clone, Debug)]
pub enum FriendMessage {
    TypedName(String),
    ChooseLive(bool),
    TypedRelay(String),
    /// Submits the form that invites, or the one that joins.
    Submit,
    /// Joins as the player who sent the link.
    JoinAsSender,
    /// Opens the stored match with this id.
    Open(String),
    AskToRemove(String),
    AskToResign,
    /// Answers either question.
    Confirm(bool),
    Rematch,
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

    pub(super) fn of_link(cx: &mut Context, link: FriendLink) -> Self {
        match StoredMatch::find(cx, &link.state.id) {
            Some(stored) => Self::Play(FriendPlay::of_link(cx, stored, &link)),
            None => Self::Joining(Box::new(Joining::new(cx, link))),
        }
    }

    /// The stored match with this id, or the menu if another tab has removed it.
    pub(super) fn resume(cx: &mut Context, id: &str) -> Self {
        match StoredMatch::find(cx, id) {
            Some(stored) => Self::Play(FriendPlay::resume(cx, stored)),
            None => Self::menu(cx),
        }
    }

    pub(super) fn update(&mut self, cx: &mut Context, message: FriendMessage) -> Option<Destination> {
        let begun = match (&mut *self, message) {
            (Self::Menu(_), FriendMessage::Open(id)) => return Some(Destination::FriendMatch(id)),
            (Self::Menu(menu), message) => menu.update(cx, message)?,
            (Self::Joining(joining), message) => joining.update(cx, message)?,
            (Self::Play(play), message) => return play.update(cx, message),
        };
        *self = Self::Play(FriendPlay::begin(cx, begun));
        None
    }

    pub(super) fn handle(&mut self, cx: &mut Context, event: &Event) {
        match (&mut *self, event) {
            (Self::Menu(menu), Event::Refresh) => menu.refresh(cx),
            // The player has accepted the same link in another tab.
            (Self::Joining(joining), Event::Refresh) => {
                if let Some(stored) = StoredMatch::find(cx, &joining.link.state.id) {
                    *self = Self::Play(FriendPlay::of_link(cx, stored, &joining.link));
                }
            }
            (Self::Play(play), event) => play.handle(cx, event),
            _ => {}
        }
    }

    /// Stops listening to any relay.
    pub(super) fn close(&self, cx: &mut Context) {
        if let Self::Play(play) = self {
            play.open_match.close(cx);
        }
    }

    pub(super) fn screen_name(&self) -> String {
        match self {
            Self::Menu(menu) => format!("friends {} {}", menu.matches.len(), menu.to_remove.is_some()),
            Self::Joining(_) => "joining".to_owned(),
            Self::Play(play) => play.screen_name(),
        }
    }

    pub(super) fn links(&self) -> Vec<ShareLink> {
        if let Self::Play(play) = self { play.links() } else { Vec::new() }
    }

    /// What the tab's title should say first.
    pub fn title_news(&self) -> Option<Text> {
        let Self::Play(play) = self else { return None };
        let stored = play.open_match.stored();
        (stored.is_own_turn() || stored.game().outcome().is_some()).then(|| stored.status())
    }
}
