//! Asks a link's own game whether it opens, on whichever page the link was pasted.

use parlour_records::GameId;

use super::{Link, fragment};
use crate::navigation::Address;
use crate::{Text, connect_four, hi_q, match_three, text};

/// Gives the link back if its game takes it, and otherwise the fault in that game's words.
pub(super) fn checked(game: GameId, link: Link) -> Result<Link, Text> {
    match game {
        GameId::ConnectFour => Address::<connect_four::Route>::read(&link).map(drop),
        GameId::MatchThree => Address::<match_three::Route>::read(&link).map(drop),
        GameId::HiQ => Address::<hi_q::Route>::read(&link).map(drop),
    }?;
    Ok(link)
}

/// Reads a fragment, and checks it.
pub(super) fn read(game: GameId, fragment: &str) -> Result<Link, Text> {
    checked(game, fragment::read(fragment, Some(game)).map_err(|fault| text::link_error(&fault))?)
}
