//! The gems as sets of bits, on which the rules and the search both run.

use std::hash::{Hash, Hasher};
use std::iter::from_fn;

use super::Colour;

/// A set of cells. Each byte is a column, from the left, and its lowest bit is the cell on the floor.
pub(super) type Cells = u64;

/// How far apart the bits of two cells are that lie side by side.
pub(super) const ACROSS: u32 = 8;
const FLOOR: Cells = 0x0101_0101_0101_0101;
const CEILING: Cells = FLOOR << 7;

/// Three sets that spell each gem's colour in binary, from 1. A gap is in none of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Heap([Cells; 3]);

/// Two neighbouring cells.
#[derive(Clone, Copy)]
pub(super) struct Pair(pub Cells, pub Cells);

impl Heap {
    pub fn gems(self) -> Cells {
        self.0[0] | self.0[1] | self.0[2]
    }

    /// The gems of each colour, in the order of [`Colour::ALL`].
    pub fn by_colour(self) -> [Cells; 6] {
        let [one, two, four] = self.0;
        [one & !two & !four, two & !one & !four, one & two, four & !one & !two, four & one, four & two]
    }

    pub fn colour(self, cell: Cells) -> Option<Colour> {
        self.by_colour().iter().position(|gems| gems & cell != 0).map(|index| Colour::ALL[index])
    }

    /// Puts a gem in a gap.
    pub fn put(&mut self, cell: Cells, colour: Colour) {
        for (digit, set) in self.0.iter_mut().enumerate() {
            if (colour as usize + 1) >> digit & 1 != 0 {
                *set |= cell;
            }
        }
    }

    pub fn only(self, cells: Cells) -> Self {
        Self(self.0.map(|set| set & cells))
    }

    /// The gems that have a gap right under them.
    pub fn floating(self) -> Cells {
        self.gems() & !FLOOR & !up(self.gems())
    }

    /// The gems that are part of a run of three or more.
    pub fn runs(self) -> Cells {
        self.by_colour().iter().fold(0, |found, &gems| {
            let (in_column, in_row) = (gems & up(gems) & down(gems), gems & left(gems) & right(gems));
            found | in_column | up(in_column) | down(in_column) | in_row | left(in_row) | right(in_row)
        })
    }

    /// Each swap that makes a run, once.
    pub fn swaps(self) -> impl Iterator<Item = Pair> {
        // Each swap is known by its left or lower cell.
        let (mut in_rows, mut in_columns) = (0, 0);
        for gems in self.by_colour() {
            // The cells in which one more gem of this colour would make a run with those named.
            let (two_below, two_above) = (up(gems & up(gems)), down(gems & down(gems)));
            let (two_left, two_right) = (right(gems & right(gems)), left(gems & left(gems)));
            let column = two_below | two_above | up(gems) & down(gems);
            let row = two_left | two_right | left(gems) & right(gems);
            in_rows |= gems & left(column | two_right) | left(gems) & (column | two_left);
            in_columns |= gems & down(row | two_above) | down(gems) & (row | two_below);
        }
        let gems = self.gems();
        let in_rows = each_cell(in_rows & gems & left(gems)).map(|cell| Pair(cell, right(cell)));
        in_rows.chain(each_cell(in_columns & gems & down(gems)).map(|cell| Pair(up(cell), cell)))
    }

    pub fn swapped(self, Pair(one, other): Pair) -> Self {
        Self(self.0.map(|set| if (set & one == 0) == (set & other == 0) { set } else { set ^ (one | other) }))
    }

    /// What is left when the gems in `cleared` have gone and those above them have fallen.
    pub fn without(mut self, mut cleared: Cells) -> Self {
        // The highest go first, so that those still to go stay where they are.
        while let Some(index) = cleared.checked_ilog2() {
            let cell = 1 << index;
            let from_cell_up = 0xFF << (index & !7) & !(cell - 1);
            self.0 = self.0.map(|set| set & !from_cell_up | (set & from_cell_up & !cell) >> 1);
            cleared ^= cell;
        }
        self
    }

    /// The heap at rest, after a swap and all its cascades.
    pub fn after(self, swap: Pair) -> Self {
        let mut heap = self.swapped(swap);
        loop {
            match heap.runs() {
                0 => return heap,
                runs => heap = heap.without(runs),
            }
        }
    }

    /// The parts between empty columns. No gem can cross one, so each part is a puzzle of its own.
    pub fn islands(self) -> impl Iterator<Item = Self> {
        let mut columns = (self.gems() & FLOOR) * 0xFF;
        from_fn(move || {
            // Adding the lowest bit carries through the first island, and no further.
            let island = columns & !columns.wrapping_add(columns & columns.wrapping_neg());
            columns ^= island;
            (island != 0).then(|| self.only(island))
        })
    }

    /// Each colour that has gems here but too few for a run, with those gems.
    pub fn scarce_colours(self) -> impl Iterator<Item = (Colour, Cells)> {
        Colour::ALL.into_iter().zip(self.by_colour()).filter(|(_, gems)| matches!(gems.count_ones(), 1 | 2))
    }
}

impl Hash for Heap {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.iter().for_each(|&set| state.write_u64(set));
    }
}

/// The cell in a column, counted from 0 on the left, at a height, counted from 0 on the floor.
pub(super) fn cell_at(column: usize, height: usize) -> Cells {
    1 << (column * ACROSS as usize + height)
}

/// The cells of a set, each as a set of its own, column by column and upward.
pub(super) fn each_cell(mut cells: Cells) -> impl Iterator<Item = Cells> {
    from_fn(move || {
        let lowest = cells & cells.wrapping_neg();
        cells ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

fn up(cells: Cells) -> Cells {
    (cells & !CEILING) << 1
}

fn down(cells: Cells) -> Cells {
    (cells & !FLOOR) >> 1
}

fn left(cells: Cells) -> Cells {
    cells >> ACROSS
}

fn right(cells: Cells) -> Cells {
    cells << ACROSS
}
