//! The one reader of links, codes and pasted games.
//!
//! [`fragment`] reads and writes the text after `#`. [`pasted`] finds that in whatever surrounds it, and
//! [`rejoin`] finds its end. [`notation`] reads moves that are written bare, and [`bare_moves`] gives them a board.
//! What a field means is for each game alone to say, through [`readers`].

mod bare_moves;
mod fragment;
mod notation;
mod pasted;
mod readers;
mod rejoin;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use parlour_core::connect_four::Cell;
use parlour_core::{ReadError, ReadErrorKind};
use parlour_records::GameId;

use crate::{Text, text};

const LONGEST_LINK: usize = 16 * 1024;

/// What a sentence, a quotation or a chat program puts after a link.
const CLOSING_MARKS: &str = ".,;:!?)]}>\"'`*_~”’“»…。";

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

/// The game's page on which a text is pasted.
#[derive(Clone, Debug)]
pub struct InView {
    pub game: GameId,
    /// The fragment of the link to the start of its board, if bare moves can be played on that.
    pub start: Option<String>,
}

/// Why a link or a pasted game cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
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
        let link = fragment::read(fragment, game)?;
        if !link.fields.is_empty() {
            return Ok(Some(link));
        }
        match notation::solver_positions(query).next() {
            Some(moves) if game == GameId::ConnectFour => fragment::read(&moves, game).map(Some),
            _ => Ok(None),
        }
    }

    /// Reads a link, a code or bare moves that were pasted on a game's page, or else on the home page.
    ///
    /// # Errors
    /// A sentence that says why the text is not one game, or why its game refuses it.
    pub fn from_pasted(pasted: &str, in_view: Option<&InView>) -> Result<(GameId, Self), Text> {
        // The address and the words round a link do not count toward its limit.
        if pasted.len() > 2 * LONGEST_LINK {
            return Err(text::link_error_too_long());
        }
        pasted::read(pasted, in_view)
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
        fragment::write(self)
    }
}

fn without_closing_marks(text: &str) -> &str {
    text.trim_end_matches(|mark: char| mark.is_whitespace() || CLOSING_MARKS.contains(mark))
}

/// Input for a message, cut short as the core cuts it, so that a huge input cannot flood the page.
fn excerpt(input: &str) -> String {
    const LONGEST: usize = 24;
    match input.char_indices().nth(LONGEST) {
        Some((end, _)) => [&input[..end], "…"].concat(),
        None => input.to_owned(),
    }
}
