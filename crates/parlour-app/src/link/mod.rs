//! The one reader of links, codes and pasted games.
//!
//! This file turns a fragment into fields. [`pasted`] finds a fragment in whatever surrounds it, and
//! [`notation`] reads games that are written as bare moves.

mod notation;
mod pasted;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use parlour_core::connect_four::Cell;
use parlour_core::{Notation, ReadError, ReadErrorKind};
use parlour_records::GameId;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const LONGEST_LINK: usize = 16 * 1024;
const MOST_FIELDS: usize = 32;
/// How many times over a link may have been percent-encoded on its way.
const MOST_LAYERS: u32 = 3;

/// The fields whose values never hold `%`, `&` or `=`, so that decoding them again does no harm. Any other
/// field may be a name, a key or an address, and is decoded exactly once.
const PLAIN_FIELDS: [&str; 12] =
    ["level", "deal", "moves", "first", "start", "seed", "board", "mode", "rules", "daily", "puzzle", "in"];

/// What a sentence, a quotation or a chat program puts after a link.
const CLOSING_MARKS: &str = ".,;:!?)]}>\"'`*”’“»…。";

/// All but the marks that moves, dates and base64url keys are written with.
const ENCODED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b',').remove(b'.').remove(b'@');

/// The decoded fields of a link, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    fields: Vec<Field>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Field {
    name: String,
    value: String,
}

/// Why a link or a pasted game cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// The pasted text holds no link, code or moves.
    NotACode,
    /// The pasted code does not say which game it is for.
    NoGame,
    /// A field that the link needs is not there.
    MissingField {
        /// The field.
        name: &'static str,
    },
    /// A Connect Four move names a cell in which its token does not land.
    WrongRow {
        /// Which move, from 1.
        number: u32,
        /// The cell that it names.
        written: Cell,
        /// The cell in which the token lands.
        landing: Cell,
    },
    /// A field or a move is wrong.
    Read(ReadError),
}

impl From<ReadError> for LinkError {
    fn from(error: ReadError) -> Self {
        Self::Read(error)
    }
}

impl From<ReadErrorKind> for LinkError {
    fn from(kind: ReadErrorKind) -> Self {
        Self::Read(kind.into())
    }
}

impl Link {
    /// A link with no fields.
    pub fn new() -> Self {
        Self::default()
    }

    /// The same link with the field `name` set to `value`.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        let value = value.to_string();
        match self.fields.iter_mut().find(|field| field.name == name) {
            Some(field) => field.value = value,
            None => self.fields.push(Field { name: name.to_owned(), value }),
        }
        self
    }

    /// Reads the address of `game`'s page, or returns `None` if it holds no link. The query and the fragment
    /// are taken undecoded, with or without their `?` and `#`.
    pub(crate) fn from_address(query: &str, fragment: &str, game: GameId) -> Result<Option<Self>, LinkError> {
        let link = Self::from_fragment(fragment, game)?;
        if !link.fields.is_empty() {
            return Ok(Some(link));
        }
        match notation::solver_position(query) {
            Some(moves) if game == GameId::ConnectFour => Self::from_fragment(&moves, game).map(Some),
            _ => Ok(None),
        }
    }

    /// Reads a link, a code or bare moves that were pasted on the page of `here`, or on the home page.
    pub fn from_pasted(text: &str, here: Option<GameId>) -> Result<(GameId, Self), LinkError> {
        // The address and the words round a link do not count toward its limit.
        if text.len() > 2 * LONGEST_LINK {
            return Err(ReadErrorKind::TooLong.into());
        }
        pasted::read(text, here)
    }

    /// The value of the field `name`.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.fields.iter().find(|field| field.name == name).map(|field| field.value.as_str())
    }

    /// The value of a field that must be there, and must be a whole number in `range`.
    pub fn number(&self, name: &'static str, range: RangeInclusive<u32>) -> Result<u32, LinkError> {
        let text = self.get(name).ok_or(LinkError::MissingField { name })?;
        text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let (least, most) = (u64::from(*range.start()), u64::from(*range.end()));
            ReadErrorKind::NotInRange { name, least, most, text: excerpt(text) }.into()
        })
    }

    /// Refuses the first field that is not one of `names`. Ignoring it would open another game than was meant.
    pub fn only(&self, names: &[&str]) -> Result<(), LinkError> {
        match self.fields.iter().find(|field| !names.contains(&field.name.as_str())) {
            Some(field) => Err(ReadErrorKind::UnknownField { name: excerpt(&field.name) }.into()),
            None => Ok(()),
        }
    }

    /// The text that goes after `#`, and to `Round::from_link`.
    pub fn to_fragment(&self) -> String {
        let encode = |text| utf8_percent_encode(text, ENCODED).to_string();
        let fields = self.fields.iter().map(|field| [encode(&field.name), encode(&field.value)].join("="));
        let fragment = fields.collect::<Vec<_>>().join("&");
        // A last full stop or comma would be taken for the sentence's own.
        match (fragment.strip_suffix('.'), fragment.strip_suffix(',')) {
            (Some(rest), _) => [rest, "%2E"].concat(),
            (_, Some(rest)) => [rest, "%2C"].concat(),
            _ => fragment,
        }
    }

    fn from_fragment(fragment: &str, game: GameId) -> Result<Self, LinkError> {
        let fragment = fragment.trim().trim_start_matches('#');
        if fragment.len() > LONGEST_LINK {
            return Err(ReadErrorKind::TooLong.into());
        }
        if let Some(moves) = notation::moves_of(game, &decode(fragment)) {
            return Ok(Self::new().with("moves", moves?));
        }
        let mut link = Self::new();
        link.add_fields(without_closing_marks(fragment), MOST_LAYERS)?;
        Ok(link)
    }

    fn add_fields(&mut self, text: &str, layers_left: u32) -> Result<(), LinkError> {
        for field in text.replace("?utm_", "&utm_").split('&').map(without_html_escape) {
            let is_plain = field.split_once('=').is_none_or(|(name, _)| PLAIN_FIELDS.contains(&name));
            let decoded = decode(field);
            if is_plain && decoded != field && layers_left > 0 {
                self.add_fields(&decoded, layers_left - 1)?;
            } else if is_plain {
                self.add_field(without_closing_marks(field))?;
            } else {
                self.add_field(field)?;
            }
        }
        Ok(())
    }

    fn add_field(&mut self, field: &str) -> Result<(), LinkError> {
        if field.is_empty() {
            return Ok(());
        }
        let (name, value) = field
            .split_once('=')
            .ok_or_else(|| ReadErrorKind::Unreadable { expected: Notation::Field, text: excerpt(field) })?;
        let name = decode(name);
        if is_tracking(&name) {
            return Ok(());
        }
        if self.get(&name).is_some() {
            return Err(ReadErrorKind::RepeatedField { name: excerpt(&name) }.into());
        }
        if self.fields.len() == MOST_FIELDS {
            return Err(ReadErrorKind::TooManyFields { limit: MOST_FIELDS as u32 }.into());
        }
        self.fields.push(Field { name, value: decode(value.trim()) });
        Ok(())
    }
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

fn without_closing_marks(text: &str) -> &str {
    text.trim_end_matches(|mark: char| mark.is_whitespace() || CLOSING_MARKS.contains(mark))
}

/// Takes off what is left of `&amp;` once the link has been split at its `&`.
fn without_html_escape(field: &str) -> &str {
    field.trim_start_matches("amp%3B").trim_start_matches("amp;")
}

/// Whether mail programs and social sites add this field to every link that passes through them.
fn is_tracking(name: &str) -> bool {
    name.starts_with("utm_") || ["fbclid", "gclid"].contains(&name)
}

/// Input for a message, cut short as the core cuts it, so that a huge input cannot flood the page.
fn excerpt(input: &str) -> String {
    const LONGEST: usize = 24;
    match input.char_indices().nth(LONGEST) {
        Some((end, _)) => [&input[..end], "…"].concat(),
        None => input.to_owned(),
    }
}
