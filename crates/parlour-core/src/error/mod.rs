//! Why reading failed: as data in [`kind`], and as English in [`english`].

mod english;
mod kind;

pub use kind::{Notation, ReadErrorKind};

/// Why some text or data could not be read.
///
/// Its `Display` says so in English that can be shown to a player. A front end with words of its own
/// matches on [`kind`](Self::kind) instead, and then the English is not linked into it.
///
/// ```
/// use parlour_core::connect_four::ConnectFour;
/// use parlour_core::{ReadErrorKind, Round};
///
/// let error = Round::<ConnectFour>::from_link("moves=4444444").unwrap_err();
/// assert_eq!(error.to_string(), "move 7 (4) is wrong: column D is full");
/// assert!(matches!(error.kind(), ReadErrorKind::RefusedMove { number: 7, .. }));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(Box<ReadErrorKind>);

impl ReadError {
    /// What is wrong, as data.
    pub fn kind(&self) -> &ReadErrorKind {
        &self.0
    }

    /// A fault in a solver's table. A fault in what a player typed needs a kind of its own.
    pub(crate) fn new(description: impl Into<String>) -> Self {
        ReadErrorKind::BadTable { description: description.into() }.into()
    }

    pub(crate) fn unreadable(expected: Notation, text: &str) -> Self {
        ReadErrorKind::Unreadable { expected, text: excerpt(text) }.into()
    }

    pub(crate) fn not_a_choice(name: &'static str, choices: &'static [&'static str], text: &str) -> Self {
        ReadErrorKind::NotAChoice { name, choices, text: excerpt(text) }.into()
    }
}

impl From<ReadErrorKind> for ReadError {
    fn from(kind: ReadErrorKind) -> Self {
        Self(Box::new(kind))
    }
}

impl std::error::Error for ReadError {}

/// Input for a message, cut short so that a huge input cannot flood the page.
pub fn excerpt(input: &str) -> String {
    const LONGEST: usize = 24;
    match input.char_indices().nth(LONGEST) {
        Some((end, _)) => [&input[..end], "…"].concat(),
        None => input.to_owned(),
    }
}
