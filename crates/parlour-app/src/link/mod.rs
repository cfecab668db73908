//! A link's fields, and their spelling after `#`. What a field means is for each page's route to say.

pub(crate) mod fragment;

use std::ops::{Deref, DerefMut, RangeInclusive};

use parlour_core::{Date, Fields, Game, ReadError, ReadErrorKind, Round, excerpt};

use crate::{Text, text};

/// The one field that is written without a value. It opens "Your games".
pub(crate) const GAMES: &str = "games";

/// What a sentence, a quotation or a chat program puts after a link.
const CLOSING_MARKS: &str = ".,;:!?)]}>\"'`*_~”’“»…。";

/// The core's [`Fields`], spelt so that they survive chat and mail.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link(Fields);

/// Why a link cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    MissingField {
        name: &'static str,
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

impl From<LinkError> for Text {
    fn from(error: LinkError) -> Self {
        match error {
            LinkError::MissingField { name } => text::link_error_missing_field(name),
            LinkError::Read(error) => error.into(),
        }
    }
}

impl Deref for Link {
    type Target = Fields;

    fn deref(&self) -> &Fields {
        &self.0
    }
}

impl DerefMut for Link {
    fn deref_mut(&mut self) -> &mut Fields {
        &mut self.0
    }
}

impl Link {
    /// A link with no fields.
    pub(crate) fn new() -> Self {
        Self::default()
    }

    /// The same link with the field `name` set to `value`.
    #[must_use]
    pub(crate) fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.set(name, value.to_string());
        self
    }

    /// The same link with the field `name`, if there is a value for it.
    #[must_use]
    pub(crate) fn with_some(self, name: &str, value: Option<impl ToString>) -> Self {
        match value {
            Some(value) => self.with(name, value),
            None => self,
        }
    }

    /// Reads text that Parlour itself wrote and nothing has touched since, so no guess is needed about it.
    pub(crate) fn from_exact(text: &str) -> Option<Self> {
        text.parse().ok().map(Self)
    }

    /// The link to all of a round's moves.
    pub(crate) fn of_round<G: Game>(round: &Round<G>) -> Self {
        Self(round.to_fields())
    }

    pub(crate) fn to_round<G: Game>(&self) -> Result<Round<G>, ReadError> {
        Round::from_fields(self.0.clone())
    }

    /// Removes the field `name`, and returns its value if that is a whole number.
    pub(crate) fn take_count(&mut self, name: &str) -> Option<usize> {
        self.take(name)?.parse().ok()
    }

    /// The date of a link to a day's game, or `None` for any other link.
    pub(crate) fn day(&self) -> Result<Option<Date>, ReadError> {
        let Some(date) = self.get("daily") else { return Ok(None) };
        self.only(&["daily"])?;
        date.parse().map(Some)
    }

    /// The value of a field that must be there, and must be a whole number in `range`.
    pub(crate) fn number(&self, name: &'static str, range: RangeInclusive<u32>) -> Result<u32, LinkError> {
        let text = self.get(name).ok_or(LinkError::MissingField { name })?;
        text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let (least, most) = (u64::from(*range.start()), u64::from(*range.end()));
            ReadErrorKind::NotInRange { name, least, most, text: excerpt(text) }.into()
        })
    }

    /// The text that goes after `#`.
    pub(crate) fn to_fragment(&self) -> String {
        fragment::write(self)
    }
}

pub(crate) fn without_closing_marks(text: &str) -> &str {
    text.trim_end_matches(|mark: char| mark.is_whitespace() || CLOSING_MARKS.contains(mark))
}
