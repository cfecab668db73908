//! The coach: exact answers, a little work at a time.

use super::bits;
use super::memo::Memo;
use super::search::{Search, Verdict, promise};
use super::table::{FEWEST_PEGS, Table};
use super::{HiQ, Jump, Start};
use crate::ReadError;

/// With the decoded table, which takes 48 MiB, a browser's worker stays within 64 MiB.
const MEMO_BYTES: usize = 15 << 20;

/// About a millisecond of decoding, on average.
const STEPS_TO_PREPARE: u64 = 10_000;

/// The exact truth about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    perfect: bool,
    fewest: u32,
    hint: Option<Jump>,
}

impl Advice {
    fn new(pegs: u64, (score, hint): Verdict) -> Self {
        // An empty board scores 0 too.
        let perfect = score == 0 && pegs != 0;
        Self { perfect, fewest: if perfect { 1 } else { score.into() }, hint }
    }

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
    table: Option<Table>,
    /// Why the table was dropped, until [`prepare`](Self::prepare) has said so.
    damage: Option<ReadError>,
}

impl Coach {
    /// A coach without a table. It is exact all the same, but slower early in a game.
    pub fn new() -> Self {
        Self { memo: Memo::new(MEMO_BYTES), unfinished: None, table: None, damage: None }
    }

    /// Takes the script `hi-q-table.js`, or the bare text in it, and returns at once.
    ///
    /// # Errors
    /// A damaged table is refused, and the coach stays as it was.
    pub fn load_table(&mut self, script_or_text: &str) -> Result<(), ReadError> {
        self.table = Some(Table::new(&crate::table::unwrap(script_or_text)?)?);
        self.damage = None;
        Ok(())
    }

    /// Decodes a little more of the table. True when nothing is left to decode.
    ///
    /// # Errors
    /// A table that fails its checksum is reported once and dropped, and the coach goes on without it.
    pub fn prepare(&mut self) -> Result<bool, ReadError> {
        let mut steps = STEPS_TO_PREPARE;
        let ready = self.decode_to(FEWEST_PEGS, &mut steps);
        self.damage.take().map_or(Ok(ready), Err)
    }

    /// The truth about `game`, which was played from `start`.
    ///
    /// `None` means that `nodes` steps (at least one) were not enough: ask about the same position again,
    /// and the work goes on where it stopped.
    pub fn advise(&mut self, start: Start, game: &HiQ, nodes: u64) -> Option<Advice> {
        let pegs = game.pegs().0;
        let mut nodes = nodes.max(1);
        let early = start.pegs() == Start::Standard.pegs() && pegs.count_ones() >= FEWEST_PEGS;
        // The hint needs the level below the position too.
        if early && !self.decode_to(pegs.count_ones() - 1, &mut nodes) {
            return None;
        }
        let look_up = |pegs: u64| self.table.as_ref().filter(|_| early)?.score(pegs);
        let known = look_up(pegs);
        if let Some(score) = known
            && pegs.count_ones() > FEWEST_PEGS
        {
            let keeping = bits::jumps(pegs).into_iter().filter(|jump| look_up(pegs ^ jump.bits()) == known);
            return Some(Advice::new(pegs, (score, keeping.max_by_key(|&jump| promise(jump)))));
        }
        let resumed = self.unfinished.take().filter(|search| search.root() == pegs);
        let mut search = resumed.unwrap_or_else(|| Search::new(pegs, known.unwrap_or(0)));
        let verdict = search.run(&mut self.memo, &mut nodes);
        self.unfinished = verdict.is_none().then_some(search);
        verdict.map(|verdict| Advice::new(pegs, verdict))
    }

    /// Forgets what earlier searches found, so that a benchmark can time the next one cold.
    #[cfg(feature = "generators")]
    pub fn forget(&mut self) {
        self.memo.clear();
        self.unfinished = None;
    }

    /// Decodes the table, if there is one, down to `pegs` pegs. False if `steps` were not enough.
    fn decode_to(&mut self, pegs: u32, steps: &mut u64) -> bool {
        self.table.as_mut().map_or(Ok(true), |table| table.decode_to(pegs, steps)).unwrap_or_else(|damage| {
            self.table = None;
            self.damage = Some(damage);
            true
        })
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
