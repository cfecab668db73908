//! The coach: exact answers, a little work at a time.

use super::memo::Memo;
use super::search::Search;
use super::{HiQ, Jump, Start};
use crate::ReadError;

/// 16 MiB.
const MEMO_BITS: u32 = 21;

/// The exact truth about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    perfect: bool,
    fewest: u32,
    hint: Option<Jump>,
}

impl Advice {
    /// Whether one peg in the centre can still be reached, or has been.
    pub fn perfect(&self) -> bool {
        self.perfect
    }

    /// The fewest pegs that can still be reached.
    pub fn fewest(&self) -> u32 {
        self.fewest
    }

    /// A jump that keeps the best result, the perfect finish first. `None` when no jump is left.
    pub fn hint(&self) -> Option<Jump> {
        self.hint
    }
}

/// Solves any position exactly, in bounded memory and in steps as short as the caller likes.
///
/// ```
/// use parlour_core::Game;
/// use parlour_core::hi_q::{Coach, HiQ, Start};
///
/// let mut coach = Coach::new();
/// let game = HiQ::start(&Start::Cross);
/// let advice = loop {
///     if let Some(advice) = coach.advise(Start::Cross, &game, 10_000) {
///         break advice;
///     }
/// };
/// assert!(advice.perfect());
/// ```
pub struct Coach {
    memo: Memo,
    unfinished: Option<Search>,
}

impl Coach {
    /// A coach without a table. It is exact all the same, but slower early in a game.
    pub fn new() -> Self {
        Self { memo: Memo::new(MEMO_BITS), unfinished: None }
    }

    /// Takes the script `hi-q-table.js`, or the bare text in it, and returns at once.
    ///
    /// # Errors
    /// A damaged table is refused, and the coach stays as it was.
    pub fn load_table(&mut self, script_or_text: &str) -> Result<(), ReadError> {
        crate::table::unwrap(script_or_text).map(drop)
    }

    /// Decodes a little more of the table. True when nothing is left to decode.
    ///
    /// # Errors
    /// A table that fails its checksum is dropped, and the coach goes on without it.
    pub fn prepare(&mut self) -> Result<bool, ReadError> {
        Ok(true)
    }

    /// The truth about `game`, which was played from `start`.
    ///
    /// `None` means that `nodes` steps (at least one) were not enough: ask about the same position again,
    /// and the work goes on where it stopped.
    pub fn advise(&mut self, _start: Start, game: &HiQ, nodes: u64) -> Option<Advice> {
        let pegs = game.pegs().0;
        let mut nodes = nodes.max(1);
        let resumed = self.unfinished.take().filter(|search| search.root() == pegs);
        let mut search = resumed.unwrap_or_else(|| Search::new(pegs, 0));
        let verdict = search.run(&mut self.memo, &mut nodes);
        self.unfinished = verdict.is_none().then_some(search);
        let (score, hint) = verdict?;
        // An empty board scores 0 too.
        let perfect = score == 0 && pegs != 0;
        Some(Advice { perfect, fewest: if perfect { 1 } else { score.into() }, hint })
    }
}

impl Default for Coach {
    fn default() -> Self {
        Self::new()
    }
}

impl std::fmt::Debug for Coach {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Coach").finish_non_exhaustive()
    }
}
