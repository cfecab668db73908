//! All that live play needs of a relay: to listen to a topic, and to publish on it.
//!
//! The browser layer does this with ntfy and WebCrypto, and the tests with a list. Texts cross this interface
//! in the clear. Whatever does not decrypt under the channel's key never reaches it.

use crate::{Text, text};

pub(crate) const DEFAULT_RELAY: &str = "https://ntfy.sh";
/// In bytes. Encrypted and in base64, it stays under the 4,096 that ntfy takes.
pub const LONGEST_MESSAGE: usize = 3040;
const LONGEST_ADDRESS: usize = 200;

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

#[derive(Clone, Debug, PartialEq)]
pub enum RelayCommand {
    /// Asks for every message that the relay holds and all that follow, in place of any earlier request.
    Listen(Topic),
    StopListening,
    /// Answered by [`RelaySignal::Published`], if ever.
    Publish(Topic, String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum RelaySignal {
    /// The relay has begun to answer a [`RelayCommand::Listen`].
    Opened,
    /// A message, from anyone who has the key. This device's own come back too.
    Heard(String),
    /// Listening could not begin, or has ended.
    Lost(RelayFault),
    Published {
        message: String,
        result: Result<(), RelayFault>,
    },
    /// The device has a network again.
    Online,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RelayFault {
    Unreachable,
    /// It answered 429.
    Busy,
    /// Browsers encrypt only for pages from disk, HTTPS or loopback.
    CannotEncrypt,
}

/// A relay's address in its usual form. It must be one that the page's content policy allows.
///
/// # Errors
/// A sentence that says why it is refused.
pub(crate) fn read_address(typed: &str) -> Result<String, Text> {
    let typed = typed.trim().trim_end_matches('/');
    let (scheme, rest) = typed.split_once("://").unwrap_or(("", typed));
    let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
    let authority = authority.to_ascii_lowercase();
    let (host, port) = authority.split_once(':').unwrap_or((&authority, "1"));
    let is_plain = |text: &str, marks: &str| {
        text.chars().all(|letter| letter.is_ascii_alphanumeric() || marks.contains(letter))
    };
    let is_port = is_plain(port, "") && port.parse::<u32>().is_ok_and(|port| port <= 65_535);
    let is_too_long = rest.len() > LONGEST_ADDRESS;
    if host.is_empty() || !is_plain(host, "-.") || !is_port || !is_plain(path, "-._~/") || is_too_long {
        return Err(text::relay_not_an_address());
    }
    let is_loopback = ["127.0.0.1", "localhost"].contains(&host);
    match scheme.to_ascii_lowercase().as_str() {
        "http" | "" if is_loopback => Ok(format!("http://{authority}{path}")),
        "https" | "" => Ok(format!("https://{authority}{path}")),
        _ => Err(text::relay_not_secure()),
    }
}

pub(super) fn to_hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Only what [`to_hex`] writes is read, so that one id has one spelling.
pub(super) fn from_hex(hex: &str) -> Option<Vec<u8>> {
    let byte_at = |index: usize| u8::from_str_radix(hex.get(2 * index..2 * index + 2)?, 16).ok();
    let bytes = (0..hex.len() / 2).map(byte_at).collect::<Option<Vec<u8>>>()?;
    (to_hex(&bytes) == hex).then_some(bytes)
}

/// A wait that doubles with each of `repeats`, up to `longest_ms`.
pub(super) fn doubled(first_ms: u32, repeats: u32, longest_ms: u32) -> u32 {
    (first_ms << repeats.min(10)).min(longest_ms)
}
