//! What the page says about getting a move to the friend, and the link that it offers for that.

use super::{RelayFault, StoredMatch};
use crate::{Context, Text, text};

/// How a live match stands with its relay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Connecting,
    Sending,
    /// The relay has the player's last move.
    Sent,
    /// The friend has it, or there is nothing to tell.
    Connected,
    NotSent(RelayFault),
    /// Nothing is waiting to be sent, but nothing can arrive either.
    Disconnected(RelayFault),
}

/// How far the player's last move or other act has got on its way to the friend.
pub struct Sending {
    pub status: Option<Text>,
    /// Whether that status is bad news.
    pub is_trouble: bool,
    pub link: Option<LinkToSend>,
}

pub struct LinkToSend {
    pub link: String,
    /// The link without its folder. It is what to send from a page on disk, whose own address is of no use elsewhere.
    pub code: Option<String>,
    /// What to do with it, and what it discloses.
    pub advice: Text,
}

impl Sending {
    pub fn of(stored: &StoredMatch, delivery: Option<Delivery>, cx: &Context) -> Self {
        let relay = stored.link.channel.as_ref().map(|channel| channel.host()).unwrap_or_default();
        let (is_invitation, has_news) = (stored.link.state.black.is_none(), stored.has_news_for_friend());
        let status = delivery.map(|delivery| match delivery {
            Delivery::Connecting => text::relay_connecting(relay),
            Delivery::Sending => text::relay_sending(),
            Delivery::Sent => text::relay_sent(relay),
            Delivery::Connected => text::relay_connected(relay),
            Delivery::NotSent(fault) => text::relay_not_sent(fault.text(relay)),
            Delivery::Disconnected(fault) => text::relay_disconnected(fault.text(relay)),
        });
        let is_trouble = matches!(delivery, Some(Delivery::NotSent(_) | Delivery::Disconnected(_)));
        let advice = match (stored.side(), delivery) {
            (None, _) => None,
            (_, Some(_)) if is_invitation && !is_trouble => Some(text::friend_send_invitation()),
            (_, Some(_)) if is_trouble && (has_news || stored.is_unsent) => Some(text::friend_send_instead()),
            (_, None) if is_invitation && has_news => Some(text::friend_send_first()),
            (Some(side), None) if has_news => Some(text::friend_send(stored.name(side.other()))),
            _ => None,
        };
        let link = advice.map(|advice| {
            let fragment = stored.link.to_fragment();
            let code = cx.device.is_on_disk().then(|| format!("connect-four#{fragment}"));
            let contents =
                if delivery.is_some() { text::friend_live_link_holds() } else { text::friend_link_holds() };
            LinkToSend {
                link: format!("{}#{fragment}", cx.device.page_address),
                advice: text::sentences(
                    [advice, contents].into_iter().chain(code.as_ref().map(|_| text::friend_send_code())),
                ),
                code,
            }
        });
        Self { status, is_trouble, link }
    }
}
