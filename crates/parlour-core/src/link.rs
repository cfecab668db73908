//! The `name=value&name=value` text that describes a game in a link or a save.

use crate::error::excerpt;
use crate::{Notation, ReadError, ReadErrorKind};

/// The longest link that is read, in bytes.
pub(crate) const LONGEST_LINK: usize = 16 * 1024;
/// Each field is compared with all before it, and a save has no limit on its length.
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

/// The fields of a link that nobody has taken yet.
pub struct Fields(Vec<(String, String)>);

impl Fields {
    pub(crate) fn parse(link: &str) -> Result<Self, ReadError> {
        let mut fields: Vec<(String, String)> = Vec::new();
        for field in link.trim().trim_start_matches('#').split('&').filter(|field| !field.is_empty()) {
            let field = percent_encoding::percent_decode_str(field).decode_utf8_lossy();
            let (name, value) =
                field.split_once('=').ok_or_else(|| ReadError::unreadable(Notation::Field, &field))?;
            if fields.iter().any(|(seen, _)| seen == name) {
                return Err(ReadErrorKind::RepeatedField { name: excerpt(name) }.into());
            }
            if fields.len() == MOST_FIELDS {
                return Err(ReadErrorKind::TooManyFields { limit: MOST_FIELDS as u32 }.into());
            }
            fields.push((name.to_owned(), value.trim().to_owned()));
        }
        Ok(Self(fields))
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.0.iter().any(|(field, _)| field == name)
    }

    pub(crate) fn take(&mut self, name: &str) -> Option<String> {
        let index = self.0.iter().position(|(field, _)| field == name)?;
        Some(self.0.remove(index).1)
    }

    /// A field that nobody took is a typing slip or comes from a later release; ignoring it would open
    /// another game than the one that was meant.
    pub(crate) fn finish(self) -> Result<(), ReadError> {
        match self.0.first() {
            Some((name, _)) => Err(ReadErrorKind::UnknownField { name: excerpt(name) }.into()),
            None => Ok(()),
        }
    }
}
