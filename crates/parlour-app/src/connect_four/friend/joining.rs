//! The form that a link shows on a device that does not have its match. Nothing is stored or sent until it is
//! submitted.

use parlour_core::connect_four::Colour;

use super::invitation::{last_name, read_name};
use super::{FriendLink, FriendMessage, StoredMatch};
use crate::{Context, Text};

pub struct Joining {
    pub link: FriendLink,
    pub name: String,
    pub fault: Option<Text>,
}

impl Joining {
    pub(crate) fn new(cx: &mut Context, link: FriendLink) -> Self {
        let addressee = link.state.name(link.from.other());
        let name = addressee.map_or_else(|| last_name(&StoredMatch::all(cx)), str::to_owned);
        Self { link, name, fault: None }
    }

    /// The name of the player who sent the link.
    pub fn sender(&self) -> Text {
        Text::name(self.link.state.name(self.link.from).unwrap_or_default())
    }

    /// Returns the match, once the player has said who they are.
    pub(super) fn update(&mut self, cx: &mut Context, message: FriendMessage) -> Option<StoredMatch> {
        match message {
            FriendMessage::TypedName(name) => (self.name, self.fault) = (name, None),
            FriendMessage::Submit => return self.submit(cx),
            FriendMessage::JoinAsSender => {
                return Some(StoredMatch { link: self.link.clone(), is_watching: false });
            }
            _ => {}
        }
        None
    }

    /// The typed name takes the free seat, or says which of the two players this is. Anyone else watches.
    fn submit(&mut self, cx: &mut Context) -> Option<StoredMatch> {
        let name = read_name(cx, &self.name).map_err(|fault| self.fault = Some(fault)).ok()?;
        let mut link = self.link.clone();
        link.state.black.get_or_insert_with(|| name.clone());
        let sides: [Colour; 2] = [link.from.other(), link.from];
        let side = sides.into_iter().find(|&side| link.state.is_named(side, &name));
        link.from = side.unwrap_or(link.from.other());
        Some(StoredMatch { link, is_watching: side.is_none() })
    }
}
