//! The form that begins a match, beside the list of those that there are.

use parlour_core::connect_four::Colour;

use super::link::{ID_BYTES, fits_in_message, to_hex};
use super::relay::Channel;
use super::relay_address::{self, DEFAULT_RELAY};
use super::{FriendLink, Match, StoredMatch};
use crate::{Context, Effect, Text, names, text};

pub const NAME_BOX_ID: &str = "friend-name";
pub const RELAY_BOX_ID: &str = "friend-relay";

pub struct Invitation {
    pub name: String,
    /// The box is never ticked in advance, so that going online is always a fresh choice.
    pub is_live: bool,
    pub relay: String,
    pub fault: Option<Text>,
}

impl Invitation {
    /// A form that is filled in from the latest of `matches`.
    pub(crate) fn new(matches: &[StoredMatch]) -> Self {
        // A relay that a friend chose is not this player's choice.
        let mut own = matches.iter().filter(|stored| stored.side() == Some(Colour::Red));
        let relay = own.find_map(|stored| stored.link.channel.as_ref()).map(|channel| channel.relay.as_str());
        let relay = relay.unwrap_or(DEFAULT_RELAY).to_owned();
        Self { name: last_name(matches), is_live: false, relay, fault: None }
    }

    /// The new match, unless the form has a fault to show.
    pub(crate) fn submit(&mut self, cx: &mut Context) -> Option<StoredMatch> {
        let link = self.read(cx).map_err(|fault| self.fault = Some(fault)).ok()?;
        Some(StoredMatch::new(link))
    }

    fn read(&self, cx: &mut Context) -> Result<FriendLink, Text> {
        let name = read_name(cx, &self.name)?;
        // The id names the relay's topic, so like the key it must be impossible to guess.
        let secret = cx.device.secret;
        let secret = || secret().ok_or_else(text::friend_no_randomness);
        let mut channel = None;
        if self.is_live {
            let relay = relay_address::read_typed(&self.relay)
                .inspect_err(|_| cx.effect(Effect::Focus(RELAY_BOX_ID)))?;
            channel = Some(Channel { relay, key: secret()? });
        }
        let state = Match::new(to_hex(&secret()?[..ID_BYTES]), name);
        Ok(FriendLink { state, from: Colour::Red, channel })
    }
}

/// The name under which this device last played a friend.
pub(super) fn last_name(matches: &[StoredMatch]) -> String {
    matches.iter().find_map(|stored| stored.link.state.name(stored.side()?)).unwrap_or_default().to_owned()
}

/// Reads the typed name. If it is refused, its text box gets the focus back.
pub(super) fn read_name(cx: &mut Context, typed: &str) -> Result<String, Text> {
    let name = match names::read(cx, typed) {
        Ok(name) if !fits_in_message(name) => Err(text::name_too_large()),
        name => name.map(str::to_owned),
    };
    name.inspect_err(|_| cx.effect(Effect::Focus(NAME_BOX_ID)))
}
