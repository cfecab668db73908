//! How many moves a position needs at least, by arguments that are quick enough for every step of a search.

use crate::hi_q::any_board::last_holes;
use crate::hi_q::hole::{INDICES, STRIDE};
use crate::hi_q::{ClassicBoard, HiQ, Hole, Holes, Jump};

/// The bound of a position that has no perfect finish.
pub(super) const NEVER: u8 = 100;

/// What holds for every position that is played from one start.
pub(super) struct MoveBound {
    /// The holes in which the last peg may stand.
    last_holes: u128,
    /// The holes from which a peg could travel to one of those. It always moves an even number of rows and columns.
    finishers: u128,
    /// The holes that cannot be jumped over.
    corners: u128,
    /// The first hole of each pair along an edge: in a row, and in a column.
    edge_pairs: [u128; 2],
    /// The holes over which a peg can leave a corner, with all those that their pegs can travel to.
    /// Empty if that does not make a resource count on this board.
    exits: u128,
    /// The dark squares of a chessboard. None on the triangle, where a peg can take one of its own colour.
    dark: Option<u128>,
}

impl MoveBound {
    pub(super) fn new(start: &HiQ) -> Self {
        let (holes, jumps) = (start.layout.holes(), start.layout.jumps());
        let such_that =
            |test: &dyn Fn(Hole) -> bool| holes.iter().filter(|&hole| test(hole)).collect::<Holes>().0;
        // While such a region is full, none of its pegs can be taken.
        let is_closed = |region: u128| {
            jumps
                .iter()
                .all(|jump| region & jump.over().bit() == 0 || region & jump.bits() != jump.over().bit())
        };
        let corners = such_that(&|hole| is_closed(hole.bit()));
        let last_holes = last_holes(start);
        let travels_to = |set: Holes| such_that(&|hole| set.iter().any(|other| hole.can_travel_to(other)));
        let from_corners = jumps.iter().filter(|jump| corners & jump.from().bit() != 0);
        let exits = travels_to(from_corners.map(|jump| jump.over()).collect()) & !corners;
        let is_triangle = start.layout.board() == Some(ClassicBoard::Triangle);
        let mut bound = Self {
            last_holes: last_holes.0,
            finishers: travels_to(last_holes),
            corners,
            edge_pairs: [1, STRIDE].map(|step| such_that(&|hole| is_closed(hole.bit() | hole.bit() << step))),
            exits,
            dark: (!is_triangle).then(|| such_that(&|hole| (hole.row() + hole.column()) % 2 == 0)),
        };
        let is_paid_for = |jump: &Jump| {
            bound.resources(jump.to().bit()) <= bound.resources(jump.from().bit() | jump.over().bit())
        };
        if !jumps.iter().all(is_paid_for) {
            bound.exits = 0;
        }
        bound
    }

    /// No perfect finish takes fewer moves from `pegs`. It is 0 only for that finish itself.
    #[inline]
    pub(super) fn of(&self, pegs: u128) -> u8 {
        if pegs & (pegs - 1) == 0 {
            return if pegs & self.last_holes == 0 { NEVER } else { 0 };
        }
        if pegs & self.finishers == 0 || self.exits != 0 && self.resources(pegs) < -1 {
            return NEVER;
        }
        self.full_regions(pegs).max(self.by_colour(pegs))
    }

    /// A resource count: each peg that leaves a corner uses up one on an exit. A last peg counts -1 at worst.
    #[inline]
    pub(super) fn resources(&self, pegs: u128) -> i32 {
        (pegs & self.exits).count_ones() as i32 - (pegs & self.corners).count_ones() as i32
    }

    /// Merson's regions: a move must begin in each full corner, pair along an edge and square of four.
    #[inline]
    fn full_regions(&self, pegs: u128) -> u8 {
        let mut regions = (pegs & self.corners).count_ones() as u8;
        let mut rest = pegs & !self.corners;
        for (step, firsts) in [1, STRIDE].into_iter().zip(self.edge_pairs) {
            while let found @ 1.. = rest & rest >> step & firsts {
                let first = found & found.wrapping_neg();
                rest ^= first | first << step;
                regions += 1;
            }
        }
        while self.dark.is_some()
            && let pairs = rest & rest >> 1
            && let found @ 1.. = pairs & pairs >> STRIDE
        {
            let first = found & found.wrapping_neg();
            let top = first | first << 1;
            rest ^= top | top << STRIDE;
            regions += 1;
        }
        regions
    }

    /// A move takes only pegs of the other colour, so the last is made by the only peg of its own.
    #[inline]
    fn by_colour(&self, pegs: u128) -> u8 {
        let Some(dark) = self.dark else { return 1 };
        match [pegs & dark, pegs & !dark] {
            [0, _] | [_, 0] => NEVER,
            colours if colours.iter().any(|pegs| pegs & (pegs - 1) == 0) => 1,
            _ => 2,
        }
    }
}

// Shifting a hole by a row must not push it out of the set.
const _: () = assert!(INDICES + STRIDE < u128::BITS as usize);
