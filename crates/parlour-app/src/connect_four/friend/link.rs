//! A match as text. Links, live messages and storage all use this one format; `docs/formats.md` describes it.

use parlour_core::Round;
use parlour_core::connect_four::Colour;

use super::relay::{Channel, Topic};
use super::{FriendGame, MOST_GAMES, Match, Resigned, relay_address};
use crate::link::{Link, LinkError};
use crate::{Text, names, text};

/// In bytes of a live message, in which two such names leave room for the games. It allows 40 letters of any script.
const LONGEST_NAME: usize = 720;
pub(crate) const ID_BYTES: usize = 12;

const FIELDS: [&str; 9] = ["game", "red", "black", "earlier", "moves", "resigned", "relay", "key", "from"];
const RESIGNED: [(Resigned, &str); 3] = [
    (Resigned { red: true, black: false }, "red"),
    (Resigned { red: false, black: true }, "black"),
    (Resigned { red: true, black: true }, "both"),
];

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
        link.only(&FIELDS).map_err(|fault| text::link_error(&fault))?;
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

    /// Reads a stored match or a live message, or returns `None` if it is neither.
    pub fn from_text(written: &str) -> Option<Self> {
        Self::read(&Link::from_address("", written, parlour_records::GameId::ConnectFour).ok()??).ok()
    }

    /// What follows `#` in the link.
    pub fn to_fragment(&self) -> String {
        let fields = self.fields(self.channel.as_ref());
        fields.fold(Link::new(), |link, (name, value)| link.with(name, value)).to_fragment()
    }

    /// What goes through the relay. Whoever can read it knows the channel already.
    pub fn to_message(&self) -> String {
        let fields = self.fields(None).map(|(name, value)| format!("{name}={}", as_in_message(&value)));
        fields.collect::<Vec<_>>().join("&")
    }

    /// Where the match is played live, if it is.
    pub(super) fn topic(&self) -> Option<Topic> {
        Some(Topic { channel: self.channel.clone()?, name: format!("parlour-{}", self.state.id) })
    }

    fn fields(&self, channel: Option<&Channel>) -> impl Iterator<Item = (&'static str, String)> {
        let state = &self.state;
        let earlier_game = |game: &FriendGame| match resigned_word(game) {
            "" => digits(game),
            word => format!("{}-{word}", digits(game)),
        };
        let values = [
            state.id.clone(),
            state.red.clone(),
            state.black.clone().unwrap_or_default(),
            state.earlier.iter().map(earlier_game).collect::<Vec<_>>().join(","),
            digits(&state.current),
            resigned_word(&state.current).to_owned(),
            channel.map(|channel| channel.relay.clone()).unwrap_or_default(),
            channel.map(|channel| to_hex(&channel.key)).unwrap_or_default(),
            // It comes last and must be there, so that a link which was cut short is never taken for an old one.
            self.from.to_string(),
        ];
        FIELDS.into_iter().zip(values).filter(|(_, value)| !value.is_empty())
    }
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
    game.round =
        Round::from_link(&link.to_fragment()).map_err(|fault| text::link_error(&LinkError::Read(fault)))?;
    if !resigned.is_empty() {
        let known = RESIGNED.into_iter().find(|&(_, word)| word == resigned);
        game.resigned = known.ok_or_else(|| text::friend_link_damaged("resigned"))?.0;
    }
    Ok(game)
}

fn digits(game: &FriendGame) -> String {
    game.moves().iter().map(ToString::to_string).collect()
}

fn resigned_word(game: &FriendGame) -> &'static str {
    RESIGNED.into_iter().find(|&(resigned, _)| resigned == game.resigned).map_or("", |(_, word)| word)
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
