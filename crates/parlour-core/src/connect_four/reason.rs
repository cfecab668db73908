//! Why a game is won, as data that a page can light on the board and put in its own words.

use std::fmt;

use super::bitboard::{STEPS, each, four_starts};
use super::threat::cells;
use super::{Cell, Colour};

/// The patterns that decide games. In each, *the owner* is [`Reason::colour`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ReasonKind {
    /// The owner can complete a four at once.
    Four,
    /// The opponent played right under the owner's threat, and the owner wins on top of that token.
    UnderThreat,
    /// The owner played right under its own threat, which would have won the game, and so lets it be blocked.
    WastedThreat,
    /// The owner can win in two columns at once, and one token cannot block both.
    DoubleThreat,
    /// The owner has one threat right above another, so blocking the lower opens the upper.
    StackedThreats,
    /// Each of the owner's moves threatens four and has to be blocked, until one cannot be.
    ForcingMoves,
    /// The owner's threat in row 3 or 5 closes its column, and the opponent runs out of safe moves.
    OddThreat,
    /// The owner's threat in row 2, 4 or 6 closes its column, and the opponent runs out of safe moves.
    EvenThreat,
}

/// A pattern that decides a line of perfect play, and where to see it. Its text is an English clause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// Which pattern it is.
    pub kind: ReasonKind,
    /// Whose threats they are.
    pub colour: Colour,
    /// The winning cells, all empty when the pattern shows. Those of a run of forcing moves are in the order
    /// in which they arise; any others go column by column, from the bottom up.
    pub threats: Vec<Cell>,
    /// The owner's tokens that make a four with one of those cells when the pattern shows.
    pub tokens: Vec<Cell>,
    /// How many moves of the line have been played when the pattern shows. For a run of forcing moves, that
    /// includes the first of them.
    pub shows_after: usize,
    /// How many have been played when the opponent has no good answer left. It is later than `shows_after`
    /// for a run of forcing moves, and for threats that wait for their column or the board to fill.
    pub decides_after: usize,
}

impl Reason {
    /// Whether it is a threat that waits for the board to fill.
    pub fn waits(&self) -> bool {
        matches!(self.kind, ReasonKind::OddThreat | ReasonKind::EvenThreat)
    }

    /// A reason that decides as soon as it shows. `owned` holds the owner's tokens at that point.
    #[inline(never)]
    pub(super) fn new(
        kind: ReasonKind,
        colour: Colour,
        threats: u64,
        owned: u64,
        shows_after: usize,
    ) -> Self {
        let mut fours = 0;
        for threat in each(threats) {
            for &step in &STEPS {
                let starts = four_starts(owned | threat, step);
                let pairs = starts | starts << step;
                fours |= pairs | pairs << (2 * step);
            }
        }
        let (threats, tokens) = (cells(threats), cells(fours & owned));
        Self { kind, colour, threats, tokens, shows_after, decides_after: shows_after }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (owner, opponent) = (self.colour, self.colour.other());
        let names: Vec<_> = self.threats.iter().map(Cell::to_string).collect();
        let threats = match names.split_last() {
            Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
            _ => names.concat(),
        };
        match self.shows_after {
            0 => {}
            1 => f.write_str("after 1 token, ")?,
            tokens => write!(f, "after {tokens} tokens, ")?,
        }
        match self.kind {
            ReasonKind::Four => write!(f, "{owner} can make four at {threats}"),
            ReasonKind::UnderThreat => write!(f, "{opponent} has played under {owner}’s threat at {threats}"),
            ReasonKind::WastedThreat => {
                write!(f, "{owner} plays under its own threat at {threats}, so {opponent} can block it")
            }
            ReasonKind::DoubleThreat => write!(f, "{owner} has a double threat at {threats}"),
            ReasonKind::StackedThreats => write!(f, "{owner} has stacked threats at {threats}"),
            ReasonKind::ForcingMoves => {
                write!(f, "{owner} has begun a run of forcing moves that threaten {threats}")
            }
            ReasonKind::OddThreat | ReasonKind::EvenThreat => {
                let rows = if self.kind == ReasonKind::OddThreat { "odd" } else { "even" };
                let subject =
                    if names.len() == 1 { format!("an {rows} threat") } else { format!("{rows} threats") };
                write!(f, "{owner} has {subject} at {threats}, and {opponent} runs out of safe moves")
            }
        }
    }
}
