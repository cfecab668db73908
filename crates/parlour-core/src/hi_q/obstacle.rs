//! The proofs that a person can see on the board: why a position cannot be brought down as far as one might hope.

use super::{ClassicBoard, HiQ, Hole, Holes};
use crate::Game;

/// What stands in the way of a finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// These pegs can never jump or be jumped, so each is left at the end.
    Stranded(Holes),
    /// Only a peg in one of these holes could ever land in the finishing hole, and they are all empty.
    NoFinisher(Holes),
    /// The rule of three: the counts of the three colours do not allow the finish.
    Colours(Colouring),
}

/// The holes painted in three colours, in diagonal stripes, so that every jump touches one hole of each.
/// A jump therefore changes each colour's count of pegs by one, and the counts all turn odd or even together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colouring {
    /// Whether the stripes rise to the right, or else fall.
    rises: bool,
    counts: [u32; 3],
}

impl Colouring {
    fn new(pegs: Holes, rises: bool) -> Self {
        let mut colouring = Self { rises, counts: [0; 3] };
        pegs.iter().for_each(|peg| colouring.counts[colouring.colour_of(peg)] += 1);
        colouring
    }

    /// The colour of a hole: 0, 1 or 2.
    pub fn colour_of(&self, hole: Hole) -> usize {
        (hole.row() + hole.column() * if self.rises { 1 } else { 2 }) % 3
    }

    /// How many pegs stand on each colour.
    pub fn counts(&self) -> [u32; 3] {
        self.counts
    }

    /// The colour on which a last peg must stand: the one whose count is odd while the others are even, or the
    /// reverse. `None` if the three are alike, so that one peg can never be left.
    pub fn last_colour(&self) -> Option<usize> {
        let is_odd = |colour: usize| self.counts[colour % 3] % 2 == 1;
        (0..3).find(|&colour| is_odd(colour) != is_odd(colour + 1) && is_odd(colour) != is_odd(colour + 2))
    }
}

impl HiQ {
    /// A proof that this position cannot match a finish of `pegs` pegs, or a perfect one if `is_perfect`.
    /// `None` says nothing: most lost positions have no short proof.
    ///
    /// `stranded` are the pegs that [`stranded`](Self::stranded) has found.
    pub fn obstacle(&self, pegs: u32, is_perfect: bool, stranded: Holes) -> Option<Obstacle> {
        if self.is_perfect() {
            return None;
        }
        // The peg that makes the last jump is left too.
        let least_left = stranded.count() + u32::from(!self.moves().is_empty());
        if least_left > pegs {
            return Some(Obstacle::Stranded(stranded));
        }
        let finish = self.finish.filter(|_| is_perfect);
        let colours = self.colourings().filter(|_| pegs == 1).find(|colouring| {
            let last = colouring.last_colour();
            last.is_none() || finish.is_some_and(|finish| last != Some(colouring.colour_of(finish)))
        });
        colours.map(Obstacle::Colours).or_else(|| {
            let finish = finish?;
            let holes: Holes = self.layout.holes().iter().filter(|hole| hole.can_travel_to(finish)).collect();
            (holes.0 & self.pegs.0 == 0).then_some(Obstacle::NoFinisher(holes))
        })
    }

    /// The triangle's diagonal jumps run along the falling stripes, so only the rising ones serve there.
    fn colourings(&self) -> impl Iterator<Item = Colouring> {
        let slopes = if self.layout.board() == Some(ClassicBoard::Triangle) { 1 } else { 2 };
        [true, false].into_iter().take(slopes).map(|rises| Colouring::new(self.pegs, rises))
    }
}
