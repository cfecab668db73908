//! The table of wins, one for each deal of each level.
//!
//! Its payload has, level by level and deal by deal, the number of swaps and then each swap as two bytes:
//! the cells `from` and `to`, as ten times the row plus the column.

use super::bits::STRIDE;
use super::{Cell, Level, Setup, Stage, Swap};
use crate::{ReadError, table};

/// A win with three stars for every deal of every drawn level, for "Show me".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proofs(Vec<Vec<Swap>>);

impl Proofs {
    /// Reads `assets/match-3-levels.js`, or the text that it hands to a page.
    ///
    /// # Errors
    /// The table is damaged, or was made for another set of levels.
    pub fn read(script_or_text: &str) -> Result<Self, ReadError> {
        let payload = table::unwrap(script_or_text)?;
        let mut bytes = payload.into_iter();
        let wins: Option<Vec<_>> = (0..Level::COUNT * Setup::DEALS).map(|_| read_win(&mut bytes)).collect();
        match wins {
            Some(wins) if bytes.len() == 0 => Ok(Self(wins)),
            _ => Err(ReadError::new("the table is for other levels")),
        }
    }

    /// The swaps that win `setup` from its start. A practice board cannot be won.
    pub fn win<'a>(&'a self, setup: &'a Setup) -> Option<&'a [Swap]> {
        match setup.stage() {
            Stage::Level { number: number @ ..=Level::COUNT, deal } => {
                Some(&self.0[((number - 1) * Setup::DEALS + deal - 1) as usize])
            }
            _ => setup.proof(),
        }
    }
}

fn read_win(bytes: &mut impl Iterator<Item = u8>) -> Option<Vec<Swap>> {
    let length = bytes.next()?;
    let mut cell = || bytes.next().map(usize::from).and_then(|byte| Cell::new(byte / STRIDE, byte % STRIDE));
    (0..length).map(|_| Some(Swap { from: cell()?, to: cell()? })).collect()
}
