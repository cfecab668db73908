//! The coach, which puts each question to the search that suits it.

use super::any_board::AnyBoardSolver;
use super::english::EnglishSolver;
use super::shortest::ShortestSearch;
use super::{Advice, HiQ, Hole, Shortest};
use crate::ReadError;

/// From a start with more pegs and no name, the exact search may take too long for a first answer.
const MOST_PEGS_FOR_EXACT: u32 = 20;

/// Finds the best finish on any board, in at most 64 MiB and in steps as short as the caller likes.
///
/// It has two searches. One is exact and quick, but knows only the English board with its finish in the
/// centre. The other takes any position, answers early and improves with more work.
///
/// ```
/// use parlour_core::hi_q::{ClassicBoard, Coach, HiQ};
///
/// let mut coach = Coach::new();
/// let game = HiQ::from(ClassicBoard::Triangle);
/// let advice = loop {
///     match coach.advise(&game, &game, 10_000) {
///         Some(advice) if advice.is_proven() => break advice,
///         _ => {}
///     }
/// };
/// assert_eq!((advice.fewest(), advice.line().len()), (1, 13));
/// ```
#[derive(Default)]
pub struct Coach {
    /// The table before decoding, from which `english` is made again.
    table: Option<Vec<u8>>,
    // Only one solver is kept at a time, since together they would not fit the memory.
    english: Option<EnglishSolver>,
    any_board: Option<AnyBoardSolver>,
    shortest: Option<ShortestSearch>,
}

impl Coach {
    /// With more pegs, [`shortest`](Self::shortest) may take longer than a player would wait.
    pub const MOST_PEGS_FOR_SHORTEST: u32 = 16;

    /// A coach without a table. Its answers are the same, but slower early in the standard game.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether every answer that [`advise`](Self::advise) gives in a game from `start` is proven.
    pub fn is_exact_from(start: &HiQ) -> bool {
        start.is_english_to_centre()
            && (start.pegs.count() <= MOST_PEGS_FOR_EXACT || start.named_start().is_some())
    }

    /// Takes the script `hi-q-table.js`, or the bare text in it, and returns at once.
    ///
    /// # Errors
    /// A damaged table is refused, and the coach keeps the one that it had.
    pub fn load_table(&mut self, script_or_text: &str) -> Result<(), ReadError> {
        let payload = crate::table::unwrap(script_or_text)?;
        self.english().load_table(&payload)?;
        self.table = Some(payload);
        Ok(())
    }

    /// Decodes a little more of the table, ahead of need. True when nothing is left to decode.
    ///
    /// # Errors
    /// A table that fails its checksum is reported once and dropped, and the coach goes on without it.
    pub fn prepare(&mut self) -> Result<bool, ReadError> {
        self.english().prepare().inspect_err(|_| self.table = None)
    }

    /// Works on `game` for about `nodes` more steps (at least one), and gives the best advice so far.
    ///
    /// `start` is the position that the game was played from, or `game` itself. It chooses the search, so
    /// that one game's answers all come from the same one.
    ///
    /// Ask about the same position again, and the work goes on where it stopped. The answer is `None` only
    /// until the first one is ready, and never gets worse, nor does it for a player who follows its line.
    /// With many pegs a proof may be out of reach, so the caller decides when to stop asking.
    pub fn advise(&mut self, start: &HiQ, game: &HiQ, nodes: u64) -> Option<Advice> {
        if Self::is_exact_from(start) {
            self.prove(start, game, nodes)
        } else {
            self.any_board().advise(game, nodes)
        }
    }

    /// Like [`advise`](Self::advise), by the search that reaches a proof soonest, however late its first
    /// answer comes.
    pub fn prove(&mut self, start: &HiQ, game: &HiQ, nodes: u64) -> Option<Advice> {
        if game.is_english_to_centre() {
            let start = if start.is_english_to_centre() { start } else { game };
            self.english().advise(start.pegs, game.pegs, nodes)
        } else {
            self.any_board().advise(game, nodes)
        }
    }

    /// Works for about `nodes` more steps (at least one) on the perfect finish that takes the fewest moves.
    /// `None` until it is proven: ask again, and the work goes on where it stopped.
    ///
    /// `in_hand` is the hole in which the last jump landed, if there was one. Its peg can go on without a new move.
    ///
    /// ```
    /// use parlour_core::hi_q::{ClassicBoard, Coach, Shortest, count_moves};
    ///
    /// let answer = Coach::new().shortest(&ClassicBoard::Triangle.into(), None, u64::MAX);
    /// assert!(matches!(answer, Some(Shortest::Line(jumps)) if count_moves(&jumps) == 10));
    /// ```
    pub fn shortest(&mut self, game: &HiQ, in_hand: Option<Hole>, nodes: u64) -> Option<Shortest> {
        (self.english, self.any_board) = (None, None);
        let search = match self.shortest.take() {
            Some(search) if search.is_about(game, in_hand) => search,
            earlier => ShortestSearch::new(*game, in_hand, earlier),
        };
        self.shortest.insert(search).run(nodes.max(1))
    }

    /// Forgets all but the table, so that a benchmark can time the next search cold.
    #[cfg(feature = "generators")]
    pub fn forget(&mut self) {
        (self.any_board, self.shortest) = (None, None);
        self.english.iter_mut().for_each(EnglishSolver::forget);
    }

    fn english(&mut self) -> &mut EnglishSolver {
        (self.any_board, self.shortest) = (None, None);
        self.english.get_or_insert_with(|| {
            let mut solver = EnglishSolver::new();
            if let Some(table) = &self.table {
                // `load_table` has accepted the same bytes before.
                solver.load_table(table).ok();
            }
            solver
        })
    }

    fn any_board(&mut self) -> &mut AnyBoardSolver {
        (self.english, self.shortest) = (None, None);
        self.any_board.get_or_insert_default()
    }
}

impl std::fmt::Debug for Coach {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Coach").finish_non_exhaustive()
    }
}
