//! The exact search for the English board with its finish in the centre, and the puzzles made with it.

mod bits;
mod memo;
mod pagoda;
mod puzzle;
mod search;
mod stranded;
mod table;

use self::memo::Memo;
pub use self::puzzle::Grade;
use self::search::{Search, Solution, priority};
pub(super) use self::stranded::stranded;
#[cfg(feature = "generators")]
pub use self::table::generators;
use self::table::{FEWEST_PEGS, Table};
use super::{Advice, Holes};
use crate::ReadError;

/// With the decoded table, which takes 48 MiB, a browser's worker stays within 64 MiB.
const MEMO_BYTES: usize = 15 << 20;

/// About a millisecond of decoding, on average.
const STEPS_TO_PREPARE: u64 = 10_000;

/// Looks early positions of the standard game up in a table, if it has one, and searches all others.
pub(super) struct EnglishSolver {
    memo: Memo,
    unfinished: Option<Search>,
    table: Option<Table>,
    /// Why the table was dropped, until [`prepare`](Self::prepare) has said so.
    damage: Option<ReadError>,
}

impl EnglishSolver {
    pub(super) fn new() -> Self {
        Self { memo: Memo::new(MEMO_BYTES), unfinished: None, table: None, damage: None }
    }

    pub(super) fn load_table(&mut self, payload: &[u8]) -> Result<(), ReadError> {
        self.table = Some(Table::new(payload)?);
        self.damage = None;
        Ok(())
    }

    /// Decodes a little more of the table. True when nothing is left to decode.
    pub(super) fn prepare(&mut self) -> Result<bool, ReadError> {
        let mut steps = STEPS_TO_PREPARE;
        let ready = self.decode_to(FEWEST_PEGS, &mut steps);
        self.damage.take().map_or(Ok(ready), Err)
    }

    /// Proven advice on `pegs`, which were played from `start`. `None` if `nodes` steps were not enough.
    pub(super) fn advise(&mut self, start: Holes, pegs: Holes, nodes: u64) -> Option<Advice> {
        let pegs = bits::pack(pegs);
        let mut nodes = nodes.max(1);
        // A game from another start would wait for the decoding, and then seldom be in the table.
        let early = bits::pack(start) == bits::STANDARD && pegs.count_ones() >= FEWEST_PEGS;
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
            return Some(advice((score, keeping.max_by_key(|&jump| priority(jump)))));
        }
        let resumed = self.unfinished.take().filter(|search| search.root() == pegs);
        let mut search = resumed.unwrap_or_else(|| Search::new(pegs, known.unwrap_or(0)));
        let solution = search.run(&mut self.memo, &mut nodes);
        self.unfinished = solution.is_none().then_some(search);
        solution.map(advice)
    }

    #[cfg(feature = "generators")]
    pub(super) fn forget(&mut self) {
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

fn advice((score, hint): Solution) -> Advice {
    let fewest = u32::from(score).max(1);
    let line = hint.into_iter().map(bits::BitJump::unpack).collect();
    Advice { fewest, at_least: fewest, perfect: Some(score == 0), line }
}
