//! What the page says about getting a move to the friend, and the link that it offers for that.

use super::{Delivery, OpenMatch, RelayFault};
use crate::{Context, Text, text};

/// How the player's last word stands.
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
    pub fn of(open_match: &OpenMatch, cx: &Context) -> Self {
        let (stored, delivery) = (open_match.stored(), open_match.delivery());
        let relay = stored.link.channel.as_ref().map(|channel| channel.host()).unwrap_or_default();
        let (is_invitation, has_news) = (stored.link.state.black.is_none(), stored.has_news_for_friend());
        let status = delivery.map(|delivery| match delivery {
            Delivery::Connecting => text::relay_connecting(relay),
            Delivery::Sending => text::relay_sending(),
            Delivery::Sent if has_news => text::relay_sent(relay),
            Delivery::Sent | Delivery::UpToDate => text::relay_connected(relay),
            Delivery::NotSent(RelayFault::Busy) => text::relay_not_sent_busy(relay),
            Delivery::NotSent(RelayFault::Unreachable) => text::relay_not_sent_unreachable(relay),
            Delivery::NotSent(RelayFault::CannotEncrypt)
            | Delivery::Disconnected(RelayFault::CannotEncrypt) => text::relay_cannot_encrypt(),
            Delivery::Disconnected(_) => text::relay_disconnected(relay),
        });
        let is_trouble = matches!(delivery, Some(Delivery::NotSent(_) | Delivery::Disconnected(_)));
        let advice = match (stored.side(), delivery) {
            (None, _) => None,
            (_, Some(_)) if is_invitation && !is_trouble => Some(text::friend_send_invitation()),
            (_, Some(_)) if is_trouble && has_news => Some(text::friend_send_instead()),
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
