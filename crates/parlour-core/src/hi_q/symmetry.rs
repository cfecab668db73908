//! The rotations and reflections of a board.

use super::hole::INDICES;
use super::{HiQ, Hole, Holes, Jump};

/// A rotation or reflection that takes each hole of a board to a hole, and each jump to a jump.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symmetry([Hole; INDICES]);

impl Symmetry {
    /// Where `hole` goes. A place that is not on the board stays where it is.
    pub fn apply(&self, hole: Hole) -> Hole {
        self.0[hole.index()]
    }

    /// Where `jump` goes.
    pub fn apply_to_jump(&self, jump: Jump) -> Jump {
        Jump { from: self.apply(jump.from), to: self.apply(jump.to) }
    }

    fn apply_to_game(&self, game: &HiQ) -> HiQ {
        let pegs = game.pegs.iter().map(|peg| self.apply(peg)).collect();
        HiQ { layout: game.layout, pegs, finish: game.finish.map(|hole| self.apply(hole)) }
    }

    /// The symmetry that `image` describes, unless it takes one of `holes` off the board.
    fn new(holes: Holes, image: impl Fn(Hole) -> Option<Hole>) -> Option<Self> {
        let mut images = std::array::from_fn(|index| Hole(index as u8));
        for hole in holes.iter() {
            images[hole.index()] = image(hole).filter(|&image| holes.contains(image))?;
        }
        Some(Self(images))
    }

    /// Tries the eight symmetries of a square on the smallest rectangle around `holes`.
    pub(super) fn of_square(holes: Holes) -> Vec<Self> {
        let (rows, columns) = (|| holes.iter().map(Hole::row), || holes.iter().map(Hole::column));
        let (top, bottom) = (rows().min().unwrap_or(0), rows().max().unwrap_or(0));
        let (left, right) = (columns().min().unwrap_or(0), columns().max().unwrap_or(0));
        let mut found = Vec::new();
        for choice in 0..8 {
            let [mirrored, upside_down, transposed] = [1, 2, 4].map(|bit| choice & bit != 0);
            let symmetry = Self::new(holes, |hole| {
                let down = if upside_down { bottom - hole.row() } else { hole.row() - top };
                let across = if mirrored { right - hole.column() } else { hole.column() - left };
                if transposed {
                    Hole::new(top + across, left + down)
                } else {
                    Hole::new(top + down, left + across)
                }
            });
            // On a board of one row, two choices can have the same effect.
            found.extend(symmetry.filter(|symmetry| !found.contains(symmetry)));
        }
        found
    }

    /// A hole of a triangle is fixed by its distances from the three sides, and a symmetry reorders them.
    pub(super) fn of_triangle(holes: Holes) -> Vec<Self> {
        let bottom = holes.iter().map(Hole::row).max().unwrap_or(0);
        let reordered = |[to_left, to_right]: [usize; 2]| {
            Self::new(holes, |hole| {
                let distances = [hole.column(), hole.row() - hole.column(), bottom - hole.row()];
                Hole::new(distances[to_left] + distances[to_right], distances[to_left])
            })
        };
        [[0, 1], [1, 0], [0, 2], [2, 0], [1, 2], [2, 1]].into_iter().filter_map(reordered).collect()
    }
}

impl HiQ {
    /// The one of its mirror images that stands for them all. Of full boards, it is the one whose empty hole comes first.
    #[must_use]
    pub fn first_image(&self) -> Self {
        let images = self.layout.symmetries().into_iter().map(|symmetry| symmetry.apply_to_game(self));
        images.min_by_key(|image| (image.empty().0, image.finish)).unwrap_or(*self)
    }

    /// The symmetries that turn this position, with its finishing hole, into `other`.
    pub(super) fn symmetries_onto(&self, other: &Self) -> Vec<Symmetry> {
        if (self.layout, self.pegs.count()) != (other.layout, other.pegs.count()) {
            return Vec::new();
        }
        let mut symmetries = self.layout.symmetries();
        symmetries.retain(|symmetry| symmetry.apply_to_game(self) == *other);
        symmetries
    }
}
