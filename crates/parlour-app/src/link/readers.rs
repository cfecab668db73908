//! Asks a link's own game whether it opens, on whichever page the link was pasted.

use parlour_records::GameId;

use super::{Link, fragment};
use crate::connect_four::ConnectFourPage;
use crate::hi_q::HiQPage;
use crate::match_three::MatchThreePage;
use crate::{Text, navigation, text};

/// Gives the link back if its game takes it, and otherwise the fault in that game's words.
pub(super) fn checked(game: GameId, link: Link) -> Result<Link, Text> {
    match game {
        GameId::ConnectFour => navigation::check::<ConnectFourPage>(&link),
        GameId::MatchThree => navigation::check::<MatchThreePage>(&link),
        GameId::HiQ => navigation::check::<HiQPage>(&link),
    }?;
    Ok(link)
}

/// Reads a fragment, and checks it.
pub(super) fn read(game: GameId, fragment: &str) -> Result<Link, Text> {
    checked(game, fragment::read(fragment, game).map_err(|fault| text::link_error(&fault))?)
}
