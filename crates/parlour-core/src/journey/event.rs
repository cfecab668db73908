//! The events that a move returns.

use super::{Cell, Colour, Goal, Obstacle, Outcome, Piece, Swap};

/// One step of what a move did. The old board with the steps [applied](super::Board::apply) in order is
/// the new board.
///
/// A swap gives `Swapped` and then the waves of its cascade. A wave is any number of `Matched`, then of
/// `Fired`, one `Cleared`, any number of `Made`, and `Fell` if anything moves. Keys that have reached the
/// bottom give `KeyCollected` and another `Fell`. After the last wave may come `MossSpread`, `Shuffled`
/// and `Ended`; or, after a win, `FinaleBegan`, `Transformed`, more waves and `Ended`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Two pieces changed places, which cost one swap.
    Swapped {
        /// Where the player's piece was.
        from: Cell,
        /// Where it is now.
        to: Cell,
    },
    /// Gems lined up. Lines that cross are one match. The board does not change yet.
    Matched {
        /// Their colour.
        colour: Colour,
        /// Their cells, row by row.
        cells: Vec<Cell>,
    },
    /// A special, or a pair of them, went off. The board does not change yet.
    Fired {
        /// Where it is. For a pair, where the player's piece went.
        cell: Cell,
        /// What it does.
        blast: Blast,
        /// The cells that it reaches, row by row.
        cells: Vec<Cell>,
        /// 0 if a swap, a match or the finale set it off, and otherwise one more than the blast that did.
        depth: u32,
    },
    /// Plain gems became these specials, through a prism's pair or in the finale. They fire next.
    Transformed(Vec<Placed>),
    /// Everything that the wave's matches and blasts reached was hit, once.
    Cleared {
        /// Which wave of the cascade it is, from 1.
        wave: u32,
        /// The pieces that left the board, row by row.
        pieces: Vec<Placed>,
        /// The obstacles that were damaged.
        hits: Vec<Hit>,
        /// What the wave added to the score.
        points: u32,
    },
    /// A match left a special in one of its cells.
    Made {
        /// Where it is.
        cell: Cell,
        /// What it is.
        piece: Piece,
        /// The cells of the match.
        from: Vec<Cell>,
    },
    /// Pieces fell, slid and entered, all together. Lift every one before putting any down.
    Fell(Vec<Fall>),
    /// A key left the board at the bottom of a column.
    KeyCollected {
        /// Where it was.
        cell: Cell,
        /// What it added to the score.
        points: u32,
    },
    /// The step before changed what is left to do. These are all the goals, as they now stand.
    GoalsChanged(Vec<Goal>),
    /// Moss took the place of a gem.
    MossSpread {
        /// The moss that it grew from.
        from: Cell,
        /// The cell that it took.
        to: Cell,
    },
    /// No swap was possible, so the pieces were rearranged for free. Keys and chained gems stay.
    Shuffled(Vec<Moved>),
    /// Every goal is met. What follows only adds to the score, so a page may skip to the end.
    FinaleBegan {
        /// The swaps left over. Each turns a gem into a blaster, as long as there are plain gems.
        swaps_left: u32,
        /// What those swaps added to the score.
        points: u32,
    },
    /// A hint is showing.
    Hinted(Swap),
    /// The game was won, lost or stopped.
    Ended(Outcome),
}

/// What a special or a pair of specials does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Blast {
    /// A blaster clears its row.
    Row,
    /// A blaster clears its column.
    Column,
    /// A bomb clears 3×3 cells.
    Bomb,
    /// A prism clears the colour that it was swapped with or, when a blast sets it off, the commonest.
    Prism(Colour),
    /// Two blasters clear a row and a column.
    Cross,
    /// A blaster and a bomb clear three rows and three columns.
    WideCross,
    /// Two bombs clear 5×5 cells.
    BigBomb,
    /// A prism and a blaster turn the blaster's colour into blasters, which all fire.
    PrismBlasters(Colour),
    /// A prism and a bomb turn the bomb's colour into bombs, which all fire.
    PrismBombs(Colour),
    /// Two prisms hit every cell.
    WholeBoard,
}

/// A piece and its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    /// Where.
    pub cell: Cell,
    /// What.
    pub piece: Piece,
}

/// One hit on an obstacle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    /// Where.
    pub cell: Cell,
    /// What was hit.
    pub obstacle: Obstacle,
    /// How many more hits it takes; 0 if it is gone.
    pub hits_left: u32,
}

/// The whole way of one piece while the board settles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fall {
    /// What fell.
    pub piece: Piece,
    /// Where it was, or `None` for a new gem, which enters from just above the cell of its first step.
    pub from: Option<Cell>,
    /// Where it came to rest, which is the cell of its last step.
    pub to: Cell,
    /// Each cell that it entered: the next one down, past any holes, or one diagonally below.
    pub steps: Vec<Step>,
}

/// One step of a [`Fall`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// When the piece arrives, from 1. It sets out one tick earlier. No two pieces share a cell at a tick.
    pub tick: u32,
    /// Where it arrives.
    pub cell: Cell,
}

/// A piece that was shuffled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moved {
    /// Where it was.
    pub from: Cell,
    /// Where it is now.
    pub to: Cell,
    /// What it is now. It changes colour only if no playable order of the old colours was found.
    pub piece: Piece,
}

/// Collects the events of a move, or, for a search, does not even build them.
pub(super) struct EventLog(Option<Vec<Event>>);

impl EventLog {
    pub fn recording() -> Self {
        Self(Some(Vec::new()))
    }

    pub fn silent() -> Self {
        Self(None)
    }

    pub fn is_recording(&self) -> bool {
        self.0.is_some()
    }

    pub fn add(&mut self, event: impl FnOnce() -> Event) {
        if let Some(events) = &mut self.0 {
            events.push(event());
        }
    }

    pub fn into_events(self) -> Vec<Event> {
        self.0.unwrap_or_default()
    }
}
