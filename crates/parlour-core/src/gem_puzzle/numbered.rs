//! The numbered puzzles, which are kept as text so that a page can load them when they are wanted.

use std::fmt;
use std::str::FromStr;

use super::GemPuzzle;
use crate::ReadError;

/// A puzzle that can be cleared, with the fewest swaps that do it. Written `.r.-rgr:2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WithPar {
    /// The heap before the first swap.
    pub start: GemPuzzle,
    /// The fewest swaps that clear it.
    pub par: u32,
}

impl WithPar {
    /// How many puzzles have a number.
    pub const NUMBERED: u32 = 60;
    /// How many of them in a row share an idea.
    pub const PER_GROUP: u32 = 10;

    /// Reads the numbered puzzles, which stand one on each line.
    ///
    /// # Errors
    /// One is damaged or missing.
    pub fn read_numbered(text: &str) -> Result<Vec<Self>, ReadError> {
        let puzzles = text.split_whitespace().map(str::parse).collect::<Result<Vec<Self>, _>>()?;
        let is_whole = puzzles.len() == Self::NUMBERED as usize;
        is_whole.then_some(puzzles).ok_or_else(|| ReadError::new("the number of puzzles is wrong"))
    }
}

impl fmt::Display for WithPar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.start, self.par)
    }
}

impl FromStr for WithPar {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let (rows, par) = text.split_once(':').unwrap_or((text, ""));
        Ok(Self {
            start: rows.parse()?,
            par: par.parse().map_err(|_| ReadError::new("a puzzle has no par"))?,
        })
    }
}
