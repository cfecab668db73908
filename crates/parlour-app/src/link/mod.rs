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
use parlour_core::{Date, Game, ReadError, ReadErrorKind, Round};
use parlour_records::GameId;

use crate::{Text, text};

const LONGEST_LINK: usize = 16 * 1024;
/// The one field that is written without a value. It opens "Your games".
pub(crate) const GAMES: &str = "games";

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

    /// The same link with the field `name`, if there is a value for it.
    #[must_use]
    pub fn with_some(self, name: &str, value: Option<impl ToString>) -> Self {
        match value {
            Some(value) => self.with(name, value),
            None => self,
        }
    }

    /// Reads the address of `game`'s page or of the home page. The query and the fragment are taken undecoded,
    /// with or without their `?` and `#`.
    pub(crate) fn from_address(query: &str, fragment: &str, game: Option<GameId>) -> Result<Self, LinkError> {
        let link = fragment::read(fragment, game)?;
        match notation::solver_positions(query).next() {
            Some(moves) if link.is_empty() && game == Some(GameId::ConnectFour) => {
                fragment::read(&moves, game)
            }
            _ => Ok(link),
        }
    }

    /// Reads text that Parlour itself wrote and nothing has touched since, so no guess is needed about it.
    pub(crate) fn from_exact(text: &str) -> Option<Self> {
        let fields = text.split('&').map(|field| field.split_once('='));
        fields.take(fragment::MOST_FIELDS).try_fold(Self::new(), |link, field| {
            field.map(|(name, value)| link.with(name, fragment::decode(value)))
        })
    }

    /// The link to all of a round's moves.
    pub(crate) fn of_round<G: Game>(round: &Round<G>) -> Self {
        Self::from_exact(&round.to_text()).unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.fields.is_empty()
    }

    /// Removes the field `name`, and returns its value.
    pub fn take(&mut self, name: &str) -> Option<String> {
        let index = self.fields.iter().position(|field| field.name == name)?;
        Some(self.fields.remove(index).value)
    }

    /// Removes the field `name`, and returns its value if that is a whole number.
    pub fn take_count(&mut self, name: &str) -> Option<usize> {
        self.take(name)?.parse().ok()
    }

    /// The date of a link to a day's game, or `None` for any other link.
    pub fn day(&self) -> Result<Option<Date>, LinkError> {
        let Some(date) = self.get("daily") else { return Ok(None) };
        self.only(&["daily"])?;
        Ok(Some(date.parse()?))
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
