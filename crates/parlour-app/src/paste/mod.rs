//! Finds the link in what a player brings: an address, a pasted message, a code or bare moves.
//!
//! [`surroundings`] finds where a link begins, and [`rejoin`] where it ends. Neither knows a game's grammar: a
//! candidate is good if its own page would open it.

mod rejoin;
mod surroundings;
#[cfg(test)]
mod tests;

use parlour_core::LONGEST_LINK;
use parlour_records::GameId;

use crate::link::{Link, fragment};
use crate::{Text, games, text};

/// The game's page on which a text is pasted.
#[derive(Clone, Debug)]
pub struct InView {
    pub game: GameId,
    /// The link to the start of its board, if bare moves can be played on that.
    pub start: Option<Link>,
}

/// Reads a link, a code or bare moves that were pasted on a game's page, or else on the home page.
///
/// # Errors
/// A sentence that says why the text is not one game, or why its game refuses it.
pub fn read(pasted: &str, in_view: Option<&InView>) -> Result<(GameId, Link), Text> {
    // The address and the words round a link do not count toward its limit.
    if pasted.len() > 2 * LONGEST_LINK {
        return Err(text::link_error_too_long());
    }
    parlour_extras::run(|| surroundings::read(pasted, in_view))
}

/// Reads the address of `game`'s page or of the home page. The query and the fragment are taken undecoded, with
/// or without their `?` and `#`.
pub(crate) fn read_address(query: &str, fragment: &str, game: Option<GameId>) -> Result<Link, Text> {
    let link = read_fragment(fragment, game)?;
    match games::foreign_links(query).next() {
        Some((owner, fragment)) if link.is_empty() && game == Some(owner) => read_fragment(&fragment, game),
        _ => Ok(link),
    }
}

fn read_fragment(text: &str, game: Option<GameId>) -> Result<Link, Text> {
    let text = text.trim().trim_start_matches('#');
    if text.len() > LONGEST_LINK {
        return Err(text::link_error_too_long());
    }
    match game.and_then(|game| games::bare_moves_of(game, &fragment::decode(text))) {
        Some(moves) => Ok(Link::new().with("moves", moves?)),
        None => Ok(fragment::read(text)?),
    }
}
