//! A match as text. Links and live messages use this one format, and stored matches are checked by it; `docs/formats.md` describes it.

use parlour_core::connect_four::Colour;
use parlour_records::{EarlierGame, FriendMatch, LiveChannel, Resigned};

use super::relay::{Channel, Topic};
use super::{FriendGame, MOST_GAMES, Match, relay_address};
use crate::connect_four::words::digits;
use crate::link::Link;
use crate::{Text, names, text};

/// The longest name, in bytes of a live message. Two such names leave room for the games, and each can have
/// 40 letters of any script.
const LONGEST_NAME: usize = 720;
pub(crate) const ID_BYTES: usize = 12;

const FIELDS: [&str; 9] = ["game", "red", "black", "earlier", "moves", "resigned", "relay", "key", "from"];

/// A match as one of its players has it.
#[derive(Clone, Debug, PartialEq)]
pub struct FriendLink {
    pub state: Match,
    /// The player whose device wrote it.
    pub from: Colour,
    /// Where the match is played live, if it is.
    pub channel: Option<Channel>,
}

impl FriendLink {
    /// Whether [`Self::read`] is the reader for this link.
    pub(crate) fn recognises(link: &Link) -> bool {
        link.get("game").is_some()
    }

    /// # Errors
    /// A sentence that names the fault.
    pub fn read(link: &Link) -> Result<Self, Text> {
        link.only(&FIELDS)?;
        let required = |name| link.get(name).ok_or_else(|| text::friend_link_cut_short(name));
        let from = match required("from")? {
            "red" => Colour::Red,
            "black" => Colour::Black,
            _ => return Err(text::friend_link_damaged("from")),
        };
        let id = required("game")?;
        if from_hex(id).is_none_or(|bytes| bytes.len() != ID_BYTES) {
            return Err(text::friend_link_damaged("game"));
        }
        let mut state = Match::new(id.to_owned(), read_name("red", required("red")?)?);
        state.black = link.get("black").map(|name| read_name("black", name)).transpose()?;
        for written in link.get("earlier").into_iter().flat_map(|games| games.split(',')) {
            let (moves, resigned) = written.split_once('-').unwrap_or((written, ""));
            let game = read_game(state.earlier.len(), moves, resigned)?;
            if game.outcome().is_none() || state.earlier.len() + 1 == MOST_GAMES {
                return Err(text::friend_link_damaged("earlier"));
            }
            state.earlier.push(game);
        }
        let optional = |name| link.get(name).unwrap_or_default();
        state.current = read_game(state.earlier.len(), optional("moves"), optional("resigned"))?;
        if from == Colour::Black
            || state.moves_by(Colour::Black) > 0
            || state.games().any(|game| game.resigned.black)
        {
            required("black")?;
        }
        let channel = match link.get("relay").or(link.get("key")) {
            Some(_) => Some(Channel {
                relay: relay_address::read(required("relay")?)?,
                key: from_hex(required("key")?)
                    .and_then(|bytes| bytes.try_into().ok())
                    .ok_or_else(|| text::friend_link_damaged("key"))?,
            }),
            None => None,
        };
        Ok(Self { state, from, channel })
    }

    /// Reads a live message, or returns `None` if it is not one.
    pub fn from_text(written: &str) -> Option<Self> {
        Self::read(&Link::from_exact(written)?).ok()
    }

    /// Reads a stored match, whose current game has `moves`.
    pub(super) fn from_stored(id: &str, stored: &FriendMatch, moves: &str) -> Option<Self> {
        Self::read(&link_of(id, stored, moves)).ok()
    }

    /// All but the id and the current game's moves, as they are stored.
    pub(super) fn to_stored(&self) -> FriendMatch {
        let earlier_game =
            |game: &FriendGame| EarlierGame { moves: digits(game.moves()), resigned: game.resigned };
        let channel =
            |channel: &Channel| LiveChannel { relay: channel.relay.clone(), key: to_hex(&channel.key) };
        FriendMatch {
            red: self.state.red.clone(),
            black: self.state.black.clone(),
            side: self.from,
            is_watching: false,
            earlier: self.state.earlier.iter().map(earlier_game).collect(),
            resigned: self.state.current.resigned,
            channel: self.channel.as_ref().map(channel),
            is_unsent: false,
            rewinds: 0,
        }
    }

    pub(crate) fn to_link(&self) -> Link {
        link_of(&self.state.id, &self.to_stored(), &digits(self.state.current.moves()))
    }

    /// What follows `#` in the link.
    pub fn to_fragment(&self) -> String {
        self.to_link().to_fragment()
    }

    /// What goes through the relay. Whoever can read it knows the channel already.
    pub fn to_message(&self) -> String {
        let link = Self { channel: None, ..self.clone() }.to_link();
        let fields =
            FIELDS.into_iter().filter_map(|name| Some(format!("{name}={}", as_in_message(link.get(name)?))));
        fields.collect::<Vec<_>>().join("&")
    }

    /// Where the match is played live, if it is.
    pub(super) fn topic(&self) -> Option<Topic> {
        Some(Topic { channel: self.channel.clone()?, name: format!("parlour-{}", self.state.id) })
    }
}

fn link_of(id: &str, stored: &FriendMatch, moves: &str) -> Link {
    let earlier_game = |game: &EarlierGame| match game.resigned.word() {
        "" => game.moves.clone(),
        word => format!("{}-{word}", game.moves),
    };
    let earlier = stored.earlier.iter().map(earlier_game).collect::<Vec<_>>().join(",");
    let (channel, from) = (stored.channel.as_ref(), stored.side.to_string());
    let values: [&str; 9] = [
        id,
        &stored.red,
        stored.black.as_deref().unwrap_or_default(),
        &earlier,
        moves,
        stored.resigned.word(),
        channel.map_or("", |channel| &channel.relay),
        channel.map_or("", |channel| &channel.key),
        // This field comes last and is required, so that a link which was cut short is never taken for an older link.
        &from,
    ];
    let fields = FIELDS.into_iter().zip(values).filter(|(_, value)| !value.is_empty());
    fields.fold(Link::new(), |link, (name, value)| link.with(name, value))
}

/// Encodes only ASCII. A message never passes through an address bar, and other letters would triple in size.
fn as_in_message(value: &str) -> String {
    let encode =
        |letter: char| match letter.is_ascii() && !letter.is_ascii_alphanumeric() && !",-".contains(letter) {
            true => format!("%{:02X}", u32::from(letter)),
            false => letter.to_string(),
        };
    value.chars().map(encode).collect()
}

pub(super) fn fits_in_message(name: &str) -> bool {
    as_in_message(name).len() <= LONGEST_NAME
}

fn read_name(field: &'static str, name: &str) -> Result<String, Text> {
    let name = name.trim();
    if names::is_blank(name) || !fits_in_message(name) {
        return Err(text::friend_link_damaged(field));
    }
    Ok(name.to_owned())
}

fn read_game(game_index: usize, moves: &str, resigned: &str) -> Result<FriendGame, Text> {
    let mut game = FriendGame::new(game_index);
    let link = Link::new().with("first", game.mover(0).to_string()).with("moves", moves.to_owned());
    game.round = link.to_round()?;
    game.resigned = Resigned::from_word(resigned).ok_or_else(|| text::friend_link_damaged("resigned"))?;
    Ok(game)
}

pub(super) fn to_hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Only what [`to_hex`] writes is read, so that one id has one spelling.
fn from_hex(hex: &str) -> Option<Vec<u8>> {
    let byte_at = |index: usize| u8::from_str_radix(hex.get(2 * index..2 * index + 2)?, 16).ok();
    let bytes = (0..hex.len() / 2).map(byte_at).collect::<Option<Vec<u8>>>()?;
    (to_hex(&bytes) == hex).then_some(bytes)
}
