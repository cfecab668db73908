//! Every sentence that a player sees or hears.
//!
//! Each English Fluent message is an item here. With one blank or none it is a function, such as
//! `text::peg_count(pegs)`. With more it is a struct that names them: `text::PegHint { from, to }.text()`.
//! A blank that chooses a variant by a word takes an enum of [`choice`].
//! Other languages come as a [`Catalogue`], which replaces the English patterns while it is in use.

mod backup_errors;
mod birthday;
mod catalogue;
mod choices;
mod errors;
mod format;
mod languages;
#[path = "../../../text-compiler/src/marks.rs"]
mod marks;
mod pattern;

use std::fmt;
use std::rc::Rc;

pub(crate) use self::backup_errors::backup_error;
pub use self::birthday::read_birthday;
pub use self::catalogue::{Catalogue, PluralRule};
pub(crate) use self::errors::{birthday_error, board_fault};
pub use self::format::{
    all_of, any_of, commas, duration, full_date, game_title, page_title, sentences, short_date,
};
pub use self::languages::{Language, Languages};

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// A message with its blanks. It is put into words only when it is drawn or spoken.
///
/// The contents are behind one pointer because pages make and move many texts, and moving all the fields each
/// time would take much code.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text(Rc<Filled>);

#[derive(Debug, Default, PartialEq)]
struct Filled {
    /// The message's place in a catalogue. A blank by itself has none.
    index: Option<u16>,
    /// In English.
    pattern: &'static str,
    blanks: Vec<Blank>,
}

/// What fills a blank.
#[derive(Clone, Debug, PartialEq)]
pub enum Blank {
    /// Printed with its thousands grouped. It chooses a variant by its value or its plural form.
    Number(u32),
    /// Notation that no language changes, such as `d4`. It chooses the variant that has it as its key.
    Word(String),
    /// What a player typed. It is kept apart, so that no browser translates it or lets it reorder a sentence.
    Name(String),
    Text(Text),
}

/// A stretch of a text in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    Words(String),
    Name(String),
}

impl Text {
    fn message<const N: usize>(index: u16, pattern: &'static str, blanks: [Blank; N]) -> Self {
        Self::new(Some(index), pattern, blanks.into())
    }

    fn new(index: Option<u16>, pattern: &'static str, blanks: Vec<Blank>) -> Self {
        Self(Rc::new(Filled { index, pattern, blanks }))
    }

    /// A number, a name or a piece of notation by itself.
    pub fn of(blank: impl Into<Blank>) -> Self {
        const ONE_BLANK: &str = "\u{1}0";
        Self::new(None, ONE_BLANK, vec![blank.into()])
    }

    /// A player's name by itself.
    pub fn name(name: &str) -> Self {
        Self::of(Blank::Name(name.to_owned()))
    }

    /// The same for all texts of one message, whatever their blanks.
    pub fn identity(&self) -> &'static str {
        self.0.pattern
    }

    /// The text in the language that is in use.
    pub fn parts(&self) -> Vec<Part> {
        pattern::fill(self, Catalogue::in_use().as_deref())
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&pattern::words(self, Catalogue::in_use().as_deref()))
    }
}

impl From<u32> for Blank {
    fn from(number: u32) -> Self {
        Self::Number(number)
    }
}

impl From<usize> for Blank {
    fn from(number: usize) -> Self {
        Self::Number(number.try_into().unwrap_or(u32::MAX))
    }
}

impl From<char> for Blank {
    fn from(letter: char) -> Self {
        Self::Word(letter.into())
    }
}

impl From<&str> for Blank {
    fn from(word: &str) -> Self {
        Self::Word(word.to_owned())
    }
}

impl From<&String> for Blank {
    fn from(word: &String) -> Self {
        Self::Word(word.clone())
    }
}

impl From<String> for Blank {
    fn from(word: String) -> Self {
        Self::Word(word)
    }
}

impl From<Text> for Blank {
    fn from(text: Text) -> Self {
        Self::Text(text)
    }
}
