use std::fmt;

use super::book::Book;
use super::level::shuffled_columns;
use super::position::Position;
use super::search::Search;
use super::{Analysis, BestLine, Column, ConnectFour, Explanation, Level, Outcome, Repertoire, WonPosition};
use crate::{Game, ReadError, Round};

/// 2²² buckets of 16 bytes make 64 MiB.
const INDEX_BITS: u32 = 22;
/// 2²⁰ buckets make 16 MiB.
const COMPACT_INDEX_BITS: u32 = 20;

/// A perfect player. It remembers what it has proved, so related questions get quicker.
///
/// Answers never depend on what was asked before, on the book or on the size of the slices; only the time
/// they take does. Without the book, a position of fewer than eight tokens can take seconds or minutes.
pub struct Engine {
    search: Search,
    repertoire: Repertoire,
    unfinished_replies: u64,
}

impl Engine {
    /// An engine without a book. Its table of 64 MiB is allocated by the first search.
    pub fn new() -> Self {
        Self { search: Search::new(INDEX_BITS), repertoire: Repertoire::default(), unfinished_replies: 0 }
    }

    /// An engine whose table takes 16 MiB, for where memory is scarce. It gives the same answers, and with
    /// the book it is about as quick.
    pub fn compact() -> Self {
        Self {
            search: Search::new(COMPACT_INDEX_BITS),
            repertoire: Repertoire::default(),
            unfinished_replies: 0,
        }
    }

    /// Reads the opening book: the script `connect-four-book.js`, or the text that it holds.
    ///
    /// # Errors
    /// A damaged book, or another table, is refused and changes nothing.
    pub fn load_book(&mut self, script_or_text: &str) -> Result<(), ReadError> {
        self.search.book = Book::read(script_or_text)?;
        Ok(())
    }

    /// The result of perfect play, as Pascal Pons counts it: 0 for a draw, otherwise 22 minus the tokens
    /// that the winner has played at the end, positive when the side to move wins. A finished game has the
    /// score that it ended with.
    pub fn score(&mut self, game: &ConnectFour) -> i32 {
        if let Some(Outcome::Win(winner)) = game.outcome() {
            return -1 - game.tokens_left(winner) as i32;
        }
        self.search.allow(u64::MAX);
        self.search.score(&Position::of(game)).expect("the search has no budget")
    }

    /// The move that `level` plays, after a search of about `nodes` nodes at most. `None` means that the
    /// budget is spent and the same call will go on from there, or that the game is over.
    ///
    /// [`Level::Perfect`] wins as soon and loses as late as it can, and `seed` picks among equal moves.
    pub fn reply(&mut self, game: &ConnectFour, level: Level, seed: u64, nodes: u64) -> Option<Column> {
        let position = Position::of(game);
        // When every move loses at once, the quick reply still blocks: the opponent may miss the other win.
        if level != Level::Perfect || game.outcome().is_some() || position.safe_moves() == 0 {
            return level.quick_reply(game, seed);
        }
        self.search.allow(slice(nodes, self.unfinished_replies));
        let reply = self.perfect_reply(&position, seed);
        self.unfinished_replies = if reply.is_some() { 0 } else { self.unfinished_replies + 1 };
        reply
    }

    fn perfect_reply(&mut self, position: &Position, seed: u64) -> Option<Column> {
        let score = self.search.score(position)?;
        for column in shuffled_columns(position, seed) {
            let Some(cell) = position.landing(column) else { continue };
            if cell & position.my_threats != 0
                || self.search.test(&position.after(cell), 1 - score)?.high <= -score
            {
                return Some(column);
            }
        }
        None
    }

    /// The [`Repertoire`]'s move after `round`, or a perfect move if that is not won. `None` means what it does
    /// for [`reply`](Self::reply). Without the book this takes far too long.
    pub fn recall(&mut self, round: &Round<ConnectFour>, nodes: u64) -> Option<Column> {
        if round.game().outcome().is_some() {
            return None;
        }
        self.search.allow(slice(nodes, self.unfinished_replies));
        let choice = self.repertoire.column(&mut self.search, round);
        self.unfinished_replies += 1;
        let column = choice?.or_else(|| self.reply(round.game(), Level::Perfect, 0, nodes))?;
        self.unfinished_replies = 0;
        Some(column)
    }

    /// Works on `position` for about `nodes` nodes, and tells whether it is now set up. It needs the book.
    pub fn set_up(&mut self, position: &mut WonPosition, nodes: u64) -> bool {
        if !position.needs_moves() {
            self.search.allow(slice(nodes, self.unfinished_replies));
            self.unfinished_replies += 1;
            return position.accept(&mut self.search) == Some(true);
        }
        let round = &mut position.round;
        let column = if round.place() < Repertoire::TOKENS && round.place().is_multiple_of(2) {
            self.recall(round, nodes)
        } else {
            self.reply(round.game(), Level::Perfect, position.seed, nodes)
        };
        if let Some(column) = column {
            round.play(column).expect("the engine's moves are legal");
        }
        false
    }

    /// Works on `analysis` for about `nodes` nodes, and tells whether every column is now exact. It settles
    /// who wins in all columns before it looks for any distance.
    pub fn refine(&mut self, analysis: &mut Analysis, nodes: u64) -> bool {
        analysis.slices += 1;
        self.search.allow(slice(nodes, analysis.slices));
        analysis.refine(&mut self.search).is_some()
    }

    /// Works on `line` for about `nodes` nodes, and tells whether it is now whole, its reason included.
    pub fn follow(&mut self, line: &mut BestLine, nodes: u64) -> bool {
        line.slices += 1;
        self.search.allow(slice(nodes, line.slices));
        line.follow(&mut self.search).is_some()
    }

    /// Works on `explanation` for about `nodes` nodes, and tells whether it is now whole.
    pub fn explain(&mut self, explanation: &mut Explanation, nodes: u64) -> bool {
        explanation.slices += 1;
        self.search.allow(slice(nodes, explanation.slices));
        explanation.explain(&mut self.search).is_some()
    }

    /// How many nodes the engine has searched.
    #[cfg(feature = "generators")]
    pub fn nodes(&self) -> u64 {
        self.search.nodes
    }

    /// Empties the table.
    #[cfg(feature = "generators")]
    pub fn forget(&mut self) {
        self.search.forget();
    }
}

/// The budget for the next slice. A search resumes through the table, which may drop the very entries that it
/// needs. So the least budget rises with every slice, and the search ends however small `nodes` is.
fn slice(nodes: u64, slices_so_far: u64) -> u64 {
    nodes.max(64 + 4 * slices_so_far)
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("nodes", &self.search.nodes).finish_non_exhaustive()
    }
}
