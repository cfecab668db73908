//! The form that a link shows on a device that does not have its match. Nothing is stored or sent until the
//! player has said who they are, and has confirmed whatever the link says was done in their name.

use parlour_core::connect_four::Colour;

use super::invitation::{last_name, read_name};
use super::{FriendLink, FriendMessage, MatchQuestion, StoredMatch};
use crate::{Context, Text};

pub struct Joining {
    pub link: FriendLink,
    pub name: String,
    pub fault: Option<Text>,
    /// Whether the typed name fits both seats, so that the player has to choose one.
    pub is_asking_for_seat: bool,
    pub question: Option<MatchQuestion>,
}

impl Joining {
    pub(crate) fn new(cx: &mut Context, link: FriendLink) -> Self {
        let addressee = link.state.name(link.from.other());
        let name = addressee.map_or_else(|| last_name(&StoredMatch::all(cx)), str::to_owned);
        Self { link, name, fault: None, is_asking_for_seat: false, question: None }
    }

    /// The name of the player who sent the link.
    pub fn sender(&self) -> Text {
        Text::name(self.link.state.name(self.link.from).unwrap_or_default())
    }

    pub(super) fn screen_name(&self) -> String {
        format!("joining {} {}", self.is_asking_for_seat, self.question.is_some())
    }

    /// Returns the match, once the player has said who they are.
    pub(super) fn update(&mut self, cx: &mut Context, message: FriendMessage) -> Option<StoredMatch> {
        let was_asking_for_seat = std::mem::take(&mut self.is_asking_for_seat);
        match message {
            FriendMessage::TypedName(name) => (self.name, self.fault) = (name, None),
            FriendMessage::Submit => return self.submit(cx),
            FriendMessage::JoinAsSender => return self.take_seat(self.link.from),
            FriendMessage::ChooseSeat(side) if was_asking_for_seat => return self.take_seat(side),
            FriendMessage::Confirm(agrees) => {
                return self.question.take().filter(|_| agrees).map(|question| question.proposed);
            }
            _ => {}
        }
        None
    }

    /// The typed name takes the free seat, or says which of the two players this is. Anyone else watches.
    fn submit(&mut self, cx: &mut Context) -> Option<StoredMatch> {
        self.name = read_name(cx, &self.name).map_err(|fault| self.fault = Some(fault)).ok()?;
        let state = &self.link.state;
        let fits = |side| state.name(side).is_none() || state.is_named(side, &self.name);
        match (fits(Colour::Red), fits(Colour::Black)) {
            (true, true) => {
                self.is_asking_for_seat = true;
                None
            }
            (true, false) => self.take_seat(Colour::Red),
            (false, true) => self.take_seat(Colour::Black),
            (false, false) => {
                let link = FriendLink { from: self.link.from.other(), ..self.link.clone() };
                Some(StoredMatch { is_watching: true, ..StoredMatch::new(link) })
            }
        }
    }

    fn take_seat(&mut self, side: Colour) -> Option<StoredMatch> {
        let mut link = FriendLink { from: side, ..self.link.clone() };
        if side == Colour::Black {
            link.state.black.get_or_insert_with(|| self.name.clone());
        }
        let stored = StoredMatch::new(link);
        self.question = MatchQuestion::about_taking_seat(&stored);
        self.question.is_none().then_some(stored)
    }
}
