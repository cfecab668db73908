//! A position, and what a swap does to it.

use super::heap::{ACROSS, Cells, Heap, Pair, cell_at, each_cell};
use super::{Colour, Fall, Place, Refusal, Swap};
use crate::Game;

/// A heap of gems at rest, on a board of up to 8×8. It is written as its rows from the top, joined by `-`, with a
/// colour's initial for a gem and `.` for a gap: `.r.-rgr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GemPuzzle {
    pub(super) heap: Heap,
    pub(super) rows: usize,
    pub(super) columns: usize,
}

/// One step of what a swap does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Two gems changed places.
    Swapped(Swap),
    /// Every run on the board was cleared.
    Cleared {
        /// 1 for the swap's own runs, and one more for each cascade.
        wave: u32,
        /// The gems that went.
        gems: Vec<(Place, Colour)>,
    },
    /// Gems fell into the gaps, the lowest of each column first.
    Fell(Vec<Fall>),
}

/// How a puzzle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// No gem is left.
    Cleared,
    /// Gems are left, and no swap makes a run.
    Stuck,
}

impl GemPuzzle {
    /// The most gems that a puzzle can have. The search grows about tenfold with every six.
    pub const MOST_GEMS: u32 = 36;

    /// How many rows its board has.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// How many columns its board has.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The gem in `place`, if there is one.
    pub fn gem(&self, place: Place) -> Option<Colour> {
        self.heap.colour(self.cell_of(place)?)
    }

    /// Every gem, column by column and upward.
    pub fn gems(&self) -> Vec<(Place, Colour)> {
        self.gems_in(self.heap.gems())
    }

    /// How many gems are left.
    pub fn gem_count(&self) -> u32 {
        self.heap.gems().count_ones()
    }

    pub(super) fn cell_of(&self, place: Place) -> Option<Cells> {
        Some(cell_at(place.column(), self.rows.checked_sub(place.row() + 1)?))
    }

    pub(super) fn place_of(&self, cell: Cells) -> Place {
        let index = cell.trailing_zeros();
        Place::at(self.rows - 1 - (index % ACROSS) as usize, (index / ACROSS) as usize)
    }

    pub(super) fn swap_of(&self, Pair(from, to): Pair) -> Swap {
        Swap { from: self.place_of(from), to: self.place_of(to) }
    }

    fn gems_in(&self, cells: Cells) -> Vec<(Place, Colour)> {
        each_cell(cells).filter_map(|cell| Some((self.place_of(cell), self.heap.colour(cell)?))).collect()
    }

    /// Gems keep their order as they fall, so those that stay pair off with those that are there afterwards.
    fn falls(&self, cleared: Cells, settled: Heap) -> Vec<Fall> {
        let ways = each_cell(self.heap.gems() & !cleared).zip(each_cell(settled.gems()));
        let fall = |(from, to)| Fall { from: self.place_of(from), to: self.place_of(to) };
        ways.filter(|(from, to)| from != to).map(fall).collect()
    }
}

impl Game for GemPuzzle {
    type Setup = Self;
    type Move = Swap;
    type Event = Event;
    type Refusal = Refusal;
    type Outcome = Outcome;

    fn start(setup: &Self) -> Self {
        *setup
    }

    fn moves(&self) -> Vec<Swap> {
        self.heap.swaps().map(|pair| self.swap_of(pair)).collect()
    }

    fn play(&mut self, swap: Swap) -> Result<Vec<Event>, Refusal> {
        if !swap.from.is_next_to(swap.to) {
            return Err(Refusal::NotNeighbours);
        }
        let gem_at = |place| {
            self.cell_of(place).filter(|cell| cell & self.heap.gems() != 0).ok_or(Refusal::NoGem(place))
        };
        let swapped = self.heap.swapped(Pair(gem_at(swap.from)?, gem_at(swap.to)?));
        if swapped.runs() == 0 {
            return Err(Refusal::NoMatch);
        }
        self.heap = swapped;
        let mut events = vec![Event::Swapped(swap)];
        for wave in 1.. {
            let runs = self.heap.runs();
            if runs == 0 {
                break;
            }
            let settled = self.heap.without(runs);
            let falls = self.falls(runs, settled);
            events.push(Event::Cleared { wave, gems: self.gems_in(runs) });
            events.extend((!falls.is_empty()).then_some(Event::Fell(falls)));
            self.heap = settled;
        }
        Ok(events)
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.heap.gems() {
            0 => Some(Outcome::Cleared),
            _ => self.heap.swaps().next().is_none().then_some(Outcome::Stuck),
        }
    }
}
