//! The shape of a board: its holes, its jumps, and where to draw them.

use super::hole::STRIDE;
use super::{BoardFault, ClassicBoard, Hole, Holes, Jump, Symmetry};

/// What a step adds to a hole's bit: both ways along a row, a column and the triangle's diagonal.
const DIRECTIONS: [i8; 6] = [1, -1, DOWN, -DOWN, DOWN + 1, -DOWN - 1];
const DOWN: i8 = STRIDE as i8;
/// The distance between the rows of the triangle, √3 ÷ 2.
const TRIANGLE_ROW_HEIGHT: f64 = 0.866_025_403_784_438_6;

/// The holes of a board and the jumps between them. `Layout::from(ClassicBoard::French)` is a classic one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    holes: Holes,
    board: Option<ClassicBoard>,
}

/// A place in a drawing of a board, in units of the distance between neighbouring holes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// The distance from the left edge.
    pub x: f64,
    /// The distance from the top edge.
    pub y: f64,
}

impl Layout {
    /// The most holes that a board can have.
    pub const MOST_HOLES: u32 = 64;

    /// A player's own board, with jumps along rows and columns. With the holes of a classic board, other
    /// than the triangle, it is that board.
    ///
    /// # Errors
    /// There must be from 1 to 64 holes.
    pub fn custom(holes: Holes) -> Result<Self, BoardFault> {
        match holes.count() {
            0 => Err(BoardFault::NoHoles),
            1..=Self::MOST_HOLES => {
                let is_same =
                    |board: &ClassicBoard| *board != ClassicBoard::Triangle && board.holes() == holes;
                Ok(Self { holes, board: ClassicBoard::ALL.iter().copied().find(is_same) })
            }
            count => Err(BoardFault::TooManyHoles(count)),
        }
    }

    /// Which classic board this is, if any.
    pub fn board(&self) -> Option<ClassicBoard> {
        self.board
    }

    /// Every hole.
    pub fn holes(&self) -> Holes {
        self.holes
    }

    /// Every jump that some position on this board allows.
    pub fn jumps(&self) -> Vec<Jump> {
        self.jumps_between(self.holes.0, self.holes.0)
    }

    /// The rotations and reflections that leave the board as it is, starting with the one that moves nothing.
    pub fn symmetries(&self) -> Vec<Symmetry> {
        if self.is_triangle() { Symmetry::of_triangle(self.holes) } else { Symmetry::of_square(self.holes) }
    }

    /// Where to draw the middle of `hole`. The holes furthest left and up are half a unit from the edges.
    pub fn point(&self, hole: Hole) -> Point {
        let unshifted = self.unshifted(hole);
        let points = || self.holes.iter().map(|hole| self.unshifted(hole));
        let left = points().map(|point| point.x).fold(f64::INFINITY, f64::min);
        let top = points().map(|point| point.y).fold(f64::INFINITY, f64::min);
        Point { x: unshifted.x - left + 0.5, y: unshifted.y - top + 0.5 }
    }

    fn unshifted(&self, hole: Hole) -> Point {
        let (x, y) = (hole.column() as f64, hole.row() as f64);
        if self.is_triangle() { Point { x: x - y / 2.0, y: y * TRIANGLE_ROW_HEIGHT } } else { Point { x, y } }
    }

    fn is_triangle(&self) -> bool {
        self.board == Some(ClassicBoard::Triangle)
    }

    /// For each of the [`DIRECTIONS`], the places from which `steps` steps that way lead into `set`.
    #[inline(always)]
    pub(super) fn behind(&self, set: u128, steps: usize) -> [u128; 6] {
        let diagonal = if self.is_triangle() { set } else { 0 };
        let [across, down, aslant] = [steps, steps * STRIDE, steps * (STRIDE + 1)];
        [set >> across, set << across, set >> down, set << down, diagonal >> aslant, diagonal << aslant]
    }

    /// The holes that are next to one in `set`.
    pub(super) fn neighbours(&self, set: u128) -> u128 {
        self.behind(set, 1).into_iter().fold(0, |all, holes| all | holes) & self.holes.0
    }

    /// For each of the [`DIRECTIONS`], the holes of `full` that can jump over another into one of `empty`.
    #[inline(always)]
    pub(super) fn jumpers(&self, full: u128, empty: u128) -> [u128; 6] {
        let (over, to) = (self.behind(full, 1), self.behind(empty, 2));
        std::array::from_fn(|direction| full & over[direction] & to[direction])
    }

    /// Visits each jump from and over the holes of `full` into one of `empty`.
    #[inline(always)]
    pub(super) fn each_jump(&self, full: u128, empty: u128, mut visit: impl FnMut(Jump)) {
        for (direction, jumpers) in self.jumpers(full, empty).into_iter().enumerate() {
            Holes(jumpers).iter().for_each(|from| visit(jump_towards(from, direction)));
        }
    }

    /// The jumps of [`each_jump`](Self::each_jump), in order.
    pub(super) fn jumps_between(&self, full: u128, empty: u128) -> Vec<Jump> {
        let mut jumps = Vec::new();
        self.each_jump(full, empty, |jump| jumps.push(jump));
        jumps.sort_unstable();
        jumps
    }

    /// Refuses `holes` unless the board has them all.
    pub(super) fn require(&self, holes: impl IntoIterator<Item = Hole>) -> Result<(), BoardFault> {
        match holes.into_iter().find(|&hole| !self.holes.contains(hole)) {
            Some(missing) => Err(BoardFault::NoSuchHole(missing)),
            None => Ok(()),
        }
    }
}

/// The jump of one of the [`Layout::jumpers`].
pub(super) fn jump_towards(from: Hole, direction: usize) -> Jump {
    Jump { from, to: Hole(from.0.wrapping_add_signed(2 * DIRECTIONS[direction])) }
}

impl From<ClassicBoard> for Layout {
    fn from(board: ClassicBoard) -> Self {
        Self { holes: board.holes(), board: Some(board) }
    }
}
