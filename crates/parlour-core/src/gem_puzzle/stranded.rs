//! The proof of a lost position that a player can see.

use super::heap::each_cell;
use super::{Colour, GemPuzzle, Place};

/// One or two gems that can never meet a third of their colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stranded {
    /// Their colour.
    pub colour: Colour,
    /// Where they are.
    pub places: Vec<Place>,
    /// Whether there are more of that colour, beyond an empty column. Otherwise they are the last.
    pub is_cut_off: bool,
}

impl GemPuzzle {
    /// The gems that plainly can never be cleared, from the left. A position may be lost without any.
    pub fn stranded(&self) -> Vec<Stranded> {
        let mut found: Vec<Stranded> = Vec::new();
        for (colour, gems) in self.heap.islands().flat_map(|island| island.scarce_colours()) {
            let places = each_cell(gems).map(|cell| self.place_of(cell));
            let is_cut_off = self.heap.by_colour()[colour as usize].count_ones() > 2;
            // The last two of a colour are told of together, even where they stand apart.
            match found.iter_mut().find(|earlier| earlier.colour == colour && !is_cut_off) {
                Some(earlier) => earlier.places.extend(places),
                None => found.push(Stranded { colour, places: places.collect(), is_cut_off }),
            }
        }
        found
    }
}
