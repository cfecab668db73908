//! Friends' matches, each of which was stored as the link that its device would send.

use parlour_core::Game;
use parlour_core::Round;
use parlour_core::connect_four::{Colour, ConnectFour};
use percent_encoding::percent_decode_str;

use super::progress::OldEntry;
use crate::{EarlierGame, FriendMatch, GameRecord, GameStage, LiveChannel, Mode, Outcome, Player, Resigned};

pub(super) fn read(entry: &OldEntry) -> Option<GameRecord> {
    let link = entry.data["link"].as_str()?;
    let field = |name: &str| {
        let value = link.split('&').find_map(|field| field.strip_prefix(name)?.strip_prefix('='))?;
        Some(percent_decode_str(value).decode_utf8_lossy().into_owned())
    };
    let earlier_game = |written: &str| {
        let (moves, resigned) = written.split_once('-').unwrap_or((written, ""));
        Some(EarlierGame { moves: moves.to_owned(), resigned: Resigned::from_word(resigned)? })
    };
    let friend_match = FriendMatch {
        red: field("red")?,
        black: field("black"),
        side: if field("from")? == "red" { Colour::Red } else { Colour::Black },
        is_watching: entry.data["watching"] == true,
        earlier: field("earlier")
            .map_or(Some(Vec::new()), |games| games.split(',').map(earlier_game).collect())?,
        resigned: Resigned::from_word(&field("resigned").unwrap_or_default())?,
        channel: field("relay").zip(field("key")).map(|(relay, key)| LiveChannel { relay, key }),
        is_unsent: entry.data["unsent"] == true,
        rewinds: entry.rank(0).unwrap_or(0),
    };
    let first = if friend_match.earlier.len().is_multiple_of(2) { Colour::Red } else { Colour::Black };
    let round = format!("moves={}&first={first}", field("moves").unwrap_or_default());
    let round = Round::<ConnectFour>::from_text(&round).ok()?;
    let outcome = friend_match.resigned.outcome().or(round.game().outcome()).map(Outcome::from);
    let stage = if outcome.is_some() { GameStage::Over } else { GameStage::Underway };
    let record = GameRecord::new(entry.id.clone(), Player::FIRST, Mode::Friend(friend_match.into()), &round);
    Some(GameRecord { saved_at: entry.when, stage, outcome, ..record })
}
