//! The list of the games. What the shared code needs to know of a game whose page is not open, it asks here.

mod bare_moves;
mod notation;
mod summary;
mod thumbnail;

use parlour_core::Date;
use parlour_records::GameId;

pub(crate) use self::bare_moves::read_bare_moves;
pub(crate) use self::notation::{bare_moves_of, foreign_links, is_number};
pub use self::summary::GameSummary;
pub use self::thumbnail::{Gem, Thumbnail};
use crate::link::Link;
use crate::navigation::Address;
use crate::{Text, connect_four, hi_q, match_three};

/// Gives the link back if its game's page would open it, and otherwise the fault in that page's words.
pub(crate) fn checked(game: GameId, link: Link) -> Result<Link, Text> {
    match game {
        GameId::ConnectFour => Address::<connect_four::Route>::read(&link).map(drop),
        GameId::MatchThree => Address::<match_three::Route>::read(&link)?.route.check_moves(),
        GameId::HiQ => Address::<hi_q::Route>::read(&link).map(drop),
    }?;
    Ok(link)
}

/// The link to the game of a date.
pub(crate) fn day_link(game: GameId, date: Date) -> Link {
    let field = match game {
        GameId::ConnectFour | GameId::HiQ => "daily",
        // The day's game is a level of the journey. A `daily` link opens a timed game of that date.
        GameId::MatchThree => "level",
    };
    Link::new().with(field, date)
}
