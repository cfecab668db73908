//! Which addresses may be a relay's.

use crate::{Text, text};

pub(super) const DEFAULT_RELAY: &str = "https://ntfy.sh";
const LONGEST_ADDRESS: usize = 200;

/// The address that the player has typed. ntfy would take a path in it for somebody's topic.
///
/// # Errors
/// A sentence that says why it is refused.
pub(super) fn read_typed(typed: &str) -> Result<String, Text> {
    let address = read(typed)?;
    match address.match_indices('/').nth(2) {
        Some((path_start, _)) => Err(text::relay_has_path(&address[..path_start])),
        None => Ok(address),
    }
}

/// A relay's address in its usual form. It must be one that the page's content policy allows.
///
/// # Errors
/// A sentence that says why it is refused.
pub(super) fn read(typed: &str) -> Result<String, Text> {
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
