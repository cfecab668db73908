//! The screen behind "Play a friend": a new invitation, and the matches that there are.

use super::{FriendMessage, Invitation, StoredMatch};
use crate::Context;

pub struct FriendMenu {
    pub invitation: Invitation,
    /// Those that wait for this player come first, and those that have ended last.
    pub matches: Vec<StoredMatch>,
    /// The id of the match that the player is being asked about.
    pub to_remove: Option<String>,
}

impl FriendMenu {
    pub(super) fn new(cx: &mut Context) -> Self {
        let invitation = Invitation::new(&StoredMatch::all(cx));
        let mut menu = Self { invitation, matches: Vec::new(), to_remove: None };
        menu.refresh(cx);
        menu
    }

    pub(super) fn refresh(&mut self, cx: &mut Context) {
        let mut groups = [Vec::new(), Vec::new(), Vec::new()];
        for stored in StoredMatch::all(cx) {
            let [own_turn, waiting, ended] = &mut groups;
            match stored.game().outcome() {
                _ if stored.tag(false).is_urgent => own_turn.push(stored),
                None => waiting.push(stored),
                Some(_) => ended.push(stored),
            }
        }
        self.matches = groups.into_iter().flatten().collect();
    }

    /// Returns the new match, once the invitation has been made.
    pub(super) fn update(&mut self, cx: &mut Context, message: FriendMessage) -> Option<StoredMatch> {
        self.invitation.fault = None;
        match message {
            FriendMessage::TypedName(name) => self.invitation.name = name,
            FriendMessage::ChooseLive(is_live) => self.invitation.is_live = is_live,
            FriendMessage::TypedRelay(relay) => self.invitation.relay = relay,
            FriendMessage::Submit => return self.invitation.submit(cx),
            FriendMessage::AskToRemove(id) => self.to_remove = Some(id),
            FriendMessage::Confirm(is_sure) => {
                if let (Some(id), true) = (self.to_remove.take(), is_sure) {
                    StoredMatch::remove(cx, &id);
                    self.refresh(cx);
                }
            }
            _ => {}
        }
        None
    }
}
