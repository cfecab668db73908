//! The `name=value&name=value` text that describes a game in a link or a save.

use std::str::FromStr;

use crate::error::excerpt;
use crate::{Notation, ReadError, ReadErrorKind};

/// The longest link that is read, in bytes.
pub const LONGEST_LINK: usize = 16 * 1024;
/// The number of fields is limited because each is compared with all before it, and a save may be of any length.
const MOST_FIELDS: usize = 32;

/// How a game writes itself in a link. It cannot be named outside the crate, which seals `Game`.
pub trait Linked<Setup> {
    /// What stands between two moves; `None` where each move is one character.
    const MOVE_SEPARATOR: Option<char>;

    /// Whether `a-b-c` is read as the two moves `a-b` and `b-c`, which is how a peg's jumps are published.
    const READS_CHAINS: bool = false;

    /// Takes the fields that make up a set-up.
    fn read_setup(fields: &mut Fields) -> Result<Setup, ReadError>;

    /// The fields that `read_setup` needs to give `setup` back. Defaults are left out.
    fn write_setup(setup: &Setup) -> Vec<(&'static str, String)>;
}

/// The single moves of a chain: `d2-d4-d6` gives `d2-d4` and `d4-d6`. Any other word is one move.
pub(crate) fn moves_of_chain(word: &str) -> Vec<String> {
    let stops: Vec<&str> = word.split('-').collect();
    if stops.len() < 3 {
        return vec![word.to_owned()];
    }
    stops.windows(2).map(|pair| pair.join("-")).collect()
}

/// The decoded fields of a link, in order. A program that has fields of its own takes those out, and gives the
/// rest to [`Round::from_fields`](crate::Round::from_fields).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields(Vec<(String, String)>);

impl Fields {
    /// Adds a field that was read.
    ///
    /// # Errors
    /// The link has that field already, or too many.
    pub fn add(&mut self, name: &str, value: &str) -> Result<(), ReadError> {
        if self.has(name) {
            return Err(ReadErrorKind::RepeatedField { name: excerpt(name) }.into());
        }
        if self.0.len() == MOST_FIELDS {
            return Err(ReadErrorKind::TooManyFields { limit: MOST_FIELDS as u32 }.into());
        }
        self.set(name, value.to_owned());
        Ok(())
    }

    /// Changes a field's value, or adds the field at the end.
    pub fn set(&mut self, name: &str, value: String) {
        match self.0.iter_mut().find(|(field, _)| field == name) {
            Some((_, old)) => *old = value,
            None => self.0.push((name.to_owned(), value)),
        }
    }

    /// Each field's name and value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Whether there is no field.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether the field `name` is there.
    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    /// The value of the field `name`.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|&(field, _)| field == name).map(|(_, value)| value)
    }

    /// Removes the field `name`, and returns its value.
    pub fn take(&mut self, name: &str) -> Option<String> {
        let index = self.0.iter().position(|(field, _)| field == name)?;
        Some(self.0.remove(index).1)
    }

    /// Checks that every field is one of `names`.
    ///
    /// # Errors
    /// Any other is a typing slip or comes from a later release. Ignoring it would open another game than was
    /// meant.
    pub fn only(&self, names: &[&str]) -> Result<(), ReadError> {
        match self.iter().find(|(name, _)| !names.contains(name)) {
            Some((name, _)) => Err(ReadErrorKind::UnknownField { name: excerpt(name) }.into()),
            None => Ok(()),
        }
    }
}

impl FromStr for Fields {
    type Err = ReadError;

    fn from_str(link: &str) -> Result<Self, ReadError> {
        let mut fields = Self::default();
        for field in link.trim().trim_start_matches('#').split('&').filter(|field| !field.is_empty()) {
            let field = percent_encoding::percent_decode_str(field).decode_utf8_lossy();
            let (name, value) =
                field.split_once('=').ok_or_else(|| ReadError::unreadable(Notation::Field, &field))?;
            fields.add(name, value.trim())?;
        }
        Ok(fields)
    }
}
