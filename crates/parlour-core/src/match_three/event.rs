//! The events that a move returns.

use super::{Board, Line, Outcome, Place, Tile};

/// One step of what a move did. The old board with the steps applied in order is the new board.
///
/// A swap gives [`Swapped`](Self::Swapped), and then for each wave of its cascade any number of
/// [`Blasted`](Self::Blasted) and one each of [`Cleared`](Self::Cleared), [`Fell`](Self::Fell) and
/// [`Spawned`](Self::Spawned). After the last wave may come [`Shuffled`](Self::Shuffled), or
/// [`LevelCleared`](Self::LevelCleared) and then [`Dealt`](Self::Dealt) or [`Ended`](Self::Ended).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Two tiles changed places.
    Swapped {
        /// Where the player's tile was.
        from: Place,
        /// Where it is now.
        to: Place,
        /// The time that the swap earned; 0 in a Relaxed game.
        added_ms: u32,
    },
    /// A star fired. The tiles that it hit are among those of the next [`Cleared`](Self::Cleared).
    Blasted {
        /// Where the star is.
        star: Place,
        /// Which line through it was destroyed.
        line: Line,
    },
    /// The tiles of one wave left the board together.
    Cleared {
        /// Which wave of the cascade it is, from 1.
        wave: u32,
        /// What the values of its tiles were multiplied by.
        multiplier: u32,
        /// The tiles, row by row, each once.
        tiles: Vec<Scored>,
        /// The sum of their points, which goes to both score and progress.
        points: u32,
    },
    /// Tiles fell into the gaps. They are listed from the bottom up, so each lands on a free place.
    /// The list is empty when no tile stood above a gap.
    Fell(Vec<Fall>),
    /// New tiles dropped in, together with the falls before, and filled the board.
    Spawned(Vec<Spawn>),
    /// No move was left, so the tiles were rearranged for free.
    Shuffled {
        /// The new board, with a move and no match.
        board: Board,
        /// For each of the 64 tiles, where it was and where it is now. A tile changes colour on the
        /// way only when no playable arrangement was found, which takes a board of very few colours.
        paths: Vec<(Place, Place)>,
    },
    /// The level's goal was reached.
    LevelCleared {
        /// The level that is done.
        level: u32,
        /// The seconds that were on the clock; 0 in a Relaxed game.
        seconds_left: u32,
        /// What they added to the score.
        bonus: u32,
    },
    /// The next level began, on a new board.
    Dealt {
        /// The level that begins.
        level: u32,
        /// Its board, with a move and no match.
        board: Board,
    },
    /// A hint is showing: these two tiles make a match when swapped.
    Hinted(Place, Place),
    /// The game was won or stopped.
    Ended(Outcome),
}

/// A tile that was cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scored {
    /// Where it was.
    pub place: Place,
    /// What it was.
    pub tile: Tile,
    /// Its value times the wave's multiplier.
    pub points: u32,
}

/// A tile that moved down its column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fall {
    /// Where it was.
    pub from: Place,
    /// Where it landed.
    pub to: Place,
}

/// A new tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spawn {
    /// Where it landed.
    pub place: Place,
    /// What it is.
    pub tile: Tile,
    /// Where it starts: 1 is just above the top row. It falls `rows_above + place.row()` rows.
    pub rows_above: usize,
}
