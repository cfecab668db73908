//! All that live play needs of a relay: to listen to topics, to ask what it holds, and to publish.
//!
//! The browser layer does this with ntfy and WebCrypto, and the tests with a list. Texts cross this interface
//! in the clear. Whatever does not decrypt under its topic's key never reaches it.

use crate::{Text, text};

/// The longest message in bytes. Once encrypted and in base64, it stays under the 4,096 bytes that ntfy takes.
pub const LONGEST_MESSAGE: usize = 3040;

/// How two devices reach each other.
#[derive(Clone, Debug, PartialEq)]
pub struct Channel {
    /// The relay's address, without a closing slash.
    pub relay: String,
    pub key: [u8; 16],
}

impl Channel {
    /// The relay as a player is told of it.
    pub fn host(&self) -> &str {
        self.relay.split('/').nth(2).unwrap_or_default()
    }
}

/// One match's place on a relay.
#[derive(Clone, Debug, PartialEq)]
pub struct Topic {
    pub channel: Channel,
    pub name: String,
}

/// The topics on one relay, which one connection carries.
#[derive(Clone, Debug, PartialEq)]
pub struct Feed {
    pub relay: String,
    pub topics: Vec<Topic>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RelayCommand {
    /// Asks for every message that the relay holds and all that follow, in place of any earlier feed from it.
    Listen(Feed),
    StopListening {
        relay: String,
    },
    /// Asks once for every message that the relay holds. Answered by [`FeedSignal::Polled`], if ever.
    Poll(Feed),
    /// Answered by [`RelaySignal::Published`], if ever.
    Publish(Topic, String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum RelaySignal {
    Feed {
        relay: String,
        signal: FeedSignal,
    },
    Published {
        topic: String,
        message: String,
        result: Result<(), RelayFault>,
    },
    /// The device has a network again.
    Online,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FeedSignal {
    /// The connection has opened, or has shown that it is still there. ntfy does so every 45 seconds.
    Alive,
    Heard(RelayMessage),
    /// The connection could not begin, or has ended. The browser does not say why, but a poll does.
    Lost,
    Polled(Result<Vec<RelayMessage>, RelayFault>),
}

/// A message from anyone who has the key. This device's own come back too.
#[derive(Clone, Debug, PartialEq)]
pub struct RelayMessage {
    pub topic: String,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RelayFault {
    Unreachable,
    /// It has had too many requests, or has too many connections, from this internet address.
    Busy,
    /// This internet address has sent all of its messages for the day.
    QuotaSpent,
    /// It serves only those who have an account.
    Closed,
    /// Something answers at the address, but not as ntfy does.
    NotARelay,
    /// It refused with this HTTP status, for a reason that is none of the others.
    Refused(u16),
    /// Browsers encrypt only for pages from disk, HTTPS or loopback.
    CannotEncrypt,
}

impl RelayFault {
    /// The fault for a refusal's HTTP status, and the `code` in its body if it has one of ntfy's.
    pub fn of_refusal(status: u16, code: Option<u32>) -> Self {
        match (status, code) {
            (429, Some(42908)) => Self::QuotaSpent,
            (429, _) => Self::Busy,
            (401 | 403, _) => Self::Closed,
            (404 | 405 | 501, _) => Self::NotARelay,
            (500.., _) => Self::Unreachable,
            _ => Self::Refused(status),
        }
    }

    /// How long to wait after `failures` earlier ones, or `None` if waiting will not mend it.
    pub(super) fn retry_ms(self, failures: u32) -> Option<u32> {
        match self {
            Self::Unreachable => Some(doubled(2000, failures, 60_000)),
            // A busy relay allows another request every 5 to 10 seconds, and bans those who keep asking.
            Self::Busy => Some(doubled(10_000, failures, 600_000)),
            // The relay does not say when its day ends.
            Self::QuotaSpent => Some(3_600_000),
            Self::Closed | Self::NotARelay | Self::Refused(_) | Self::CannotEncrypt => None,
        }
    }

    /// The cause, and whether the page will try again.
    pub(super) fn text(self, relay: &str) -> Text {
        match self {
            Self::Unreachable => text::relay_unreachable(relay),
            Self::Busy => text::relay_busy(relay),
            Self::QuotaSpent => text::relay_quota_spent(relay),
            Self::Closed => text::relay_closed(relay),
            Self::NotARelay => text::relay_not_ntfy(relay),
            Self::Refused(status) => text::RelayRefused { relay, status: status.to_string() }.text(),
            Self::CannotEncrypt => text::relay_cannot_encrypt(),
        }
    }
}

/// A wait that doubles with each of `repeats`, up to `longest_ms`.
pub(super) fn doubled(first_ms: u32, repeats: u32, longest_ms: u32) -> u32 {
    (first_ms << repeats.min(10)).min(longest_ms)
}
