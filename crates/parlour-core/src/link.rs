//! The `name=value&name=value` text that describes a game in a link or a save.

use crate::ReadError;
use crate::error::quoted;

/// The longest link that is read, in bytes.
pub(crate) const LONGEST_LINK: usize = 16 * 1024;
/// Each field is compared with all before it, and a save has no limit on its length.
const MOST_FIELDS: usize = 32;

/// How a game writes itself in a link. It cannot be named outside the crate, which seals `Game`.
pub trait Linked<Setup> {
    /// What stands between two moves; `None` where each move is one character.
    const MOVE_SEPARATOR: Option<char>;

    /// Takes the fields that make up a set-up.
    fn read_setup(fields: &mut Fields) -> Result<Setup, ReadError>;

    /// The fields that `read_setup` needs to give `setup` back. Defaults are left out.
    fn write_setup(setup: &Setup) -> Vec<(&'static str, String)>;
}

/// The fields of a link that nobody has taken yet.
pub struct Fields(Vec<(String, String)>);

impl Fields {
    pub(crate) fn parse(link: &str) -> Result<Self, ReadError> {
        let mut fields: Vec<(String, String)> = Vec::new();
        for field in link.trim().trim_start_matches('#').split('&').filter(|field| !field.is_empty()) {
            let field = percent_encoding::percent_decode_str(field).decode_utf8_lossy();
            let (name, value) = field.split_once('=').ok_or_else(|| {
                ReadError::new(format!("{} should be a name, “=” and a value", quoted(&field)))
            })?;
            if fields.iter().any(|(seen, _)| seen == name) {
                return Err(ReadError::new(format!("{} is given twice", quoted(name))));
            }
            if fields.len() == MOST_FIELDS {
                return Err(ReadError::new(format!("it has more than {MOST_FIELDS} settings")));
            }
            fields.push((name.to_owned(), value.trim().to_owned()));
        }
        Ok(Self(fields))
    }

    pub(crate) fn take(&mut self, name: &str) -> Option<String> {
        let index = self.0.iter().position(|(field, _)| field == name)?;
        Some(self.0.remove(index).1)
    }

    /// A field that nobody took is a typing slip or comes from a later release; ignoring it would open
    /// another game than the one that was meant.
    pub(crate) fn finish(self) -> Result<(), ReadError> {
        match self.0.first() {
            Some((name, _)) => Err(ReadError::new(format!("this game has no setting {}", quoted(name)))),
            None => Ok(()),
        }
    }
}
