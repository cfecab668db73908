//! Positions of the English board in 64 bits, with their jumps, symmetries and classes.
//!
//! A set of holes on any board takes 128 bits. Using 64 halves the memo and the table, and lets a few shifts
//! rotate a position.

use crate::hi_q::{Hole, Holes, Jump};

/// The 33 holes. Bit `8 × row + column`: the spare bit of each row keeps jumps from wrapping.
pub(super) const BOARD: u64 = 0x001C_1C7F_7F7F_1C1C;

/// The position that ends a perfect game.
pub(super) const CENTRE: u64 = 1 << 27;

/// The standard start.
pub(super) const STANDARD: u64 = BOARD ^ CENTRE;

/// The number of a hole's bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct BitHole(pub(super) u8);

impl BitHole {
    pub(super) fn bit(self) -> u64 {
        1 << self.0
    }

    fn unpack(self) -> Hole {
        Hole::at((self.0 / 8).into(), (self.0 % 8).into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct BitJump {
    pub(super) from: BitHole,
    pub(super) to: BitHole,
}

impl BitJump {
    pub(super) fn over(self) -> BitHole {
        BitHole(self.from.0.midpoint(self.to.0))
    }

    /// The three holes that the jump changes.
    pub(super) fn bits(self) -> u64 {
        self.from.bit() | self.over().bit() | self.to.bit()
    }

    pub(super) fn unpack(self) -> Jump {
        Jump { from: self.from.unpack(), to: self.to.unpack() }
    }
}

/// Some holes of the English board, as bits.
pub(super) fn pack(holes: Holes) -> u64 {
    holes.iter().fold(0, |bits, hole| bits | 1 << (8 * hole.row() + hole.column()))
}

pub(super) fn unpack(set: u64) -> Holes {
    holes(set).map(BitHole::unpack).collect()
}

/// How a finish ranks, lower being better: 0 for one peg in the centre, otherwise the pegs left.
pub(super) type Score = u8;

/// The score of stopping at `pegs`.
pub(super) fn score(pegs: u64) -> Score {
    if pegs == CENTRE { 0 } else { pegs.count_ones() as Score }
}

/// The holes in `set`, row by row.
pub(super) fn holes(mut set: u64) -> impl Iterator<Item = BitHole> {
    std::iter::from_fn(move || {
        let hole = (set != 0).then(|| BitHole(set.trailing_zeros() as u8))?;
        set &= set - 1;
        Some(hole)
    })
}

/// The pegs that can jump up, left, right and down, into one of the `empty` holes.
pub(super) fn jumpers(pegs: u64, empty: u64) -> [u64; 4] {
    [
        pegs & pegs << 8 & empty << 16,
        pegs & pegs << 1 & empty << 2,
        pegs & pegs >> 1 & empty >> 2,
        pegs & pegs >> 8 & empty >> 16,
    ]
}

/// The pegs that can jump or be jumped now.
pub(super) fn in_play(pegs: u64) -> u64 {
    let jumpers = jumpers(pegs, BOARD ^ pegs);
    ahead(jumpers, 0) | ahead(jumpers, 1)
}

/// The holes that lie `steps` along the way of these [`jumpers`].
pub(super) fn ahead([up, left, right, down]: [u64; 4], steps: u32) -> u64 {
    up >> (8 * steps) | left >> steps | right << steps | down << (8 * steps)
}

/// Visits every legal jump. Seeded puzzles depend on the order.
#[inline]
pub(super) fn each_jump(pegs: u64, mut visit: impl FnMut(BitJump)) {
    for (jumpers, step) in jumpers(pegs, BOARD ^ pegs).into_iter().zip([-16, -2, 2, 16]) {
        for from in holes(jumpers) {
            visit(BitJump { from, to: BitHole(from.0.wrapping_add_signed(step)) });
        }
    }
}

/// Every legal jump, in the order of [`each_jump`].
pub(super) fn jumps(pegs: u64) -> Vec<BitJump> {
    let mut jumps = Vec::new();
    each_jump(pegs, |jump| jumps.push(jump));
    jumps
}

/// Exchanges the bits in `mask` with those `distance` places above them.
const fn exchange(pegs: u64, mask: u64, distance: u32) -> u64 {
    let differing = (pegs ^ pegs >> distance) & mask;
    pegs ^ differing ^ differing << distance
}

const fn transposed(pegs: u64) -> u64 {
    let pegs = exchange(pegs, 0x00AA_00AA_00AA_00AA, 7);
    let pegs = exchange(pegs, 0x0000_CCCC_0000_CCCC, 14);
    exchange(pegs, 0x0000_0000_F0F0_F0F0, 28)
}

const fn mirrored(pegs: u64) -> u64 {
    exchange(exchange(pegs, 0x0007_0707_0707_0707, 4), 0x0011_1111_1111_1111, 2)
}

const fn upside_down(pegs: u64) -> u64 {
    exchange(exchange(pegs, 0x00FF_FFFF, 32), 0x00FF_0000_00FF, 16)
}

/// The eight rotations and reflections of a position, itself first.
#[inline]
pub(super) const fn images(pegs: u64) -> [u64; 8] {
    let turned = transposed(pegs);
    let [a, b, c, d] = [pegs, turned, mirrored(pegs), mirrored(turned)];
    [a, b, c, d, upside_down(a), upside_down(b), upside_down(c), upside_down(d)]
}

/// The least of the eight images, under which all are stored.
#[inline]
pub(super) fn canonical(pegs: u64) -> u64 {
    images(pegs).into_iter().fold(pegs, u64::min)
}

/// Which of 16 classes a position is in. No jump changes it (the "rule of three"): with the diagonals
/// coloured in threes, a jump changes one hole of each colour, so any two colours keep their joint parity.
pub(super) fn class(pegs: u64) -> u8 {
    holes(pegs).fold(0, |class, hole| {
        let (row, column) = (hole.0 / 8, hole.0 % 8);
        class ^ (1 + (row + column) % 3) ^ (1 + (row + 2 * column) % 3) << 2
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_images_of_a_hole_are_its_rotations_and_reflections() {
        for hole in holes(BOARD) {
            let (r, c) = (hole.0 / 8, hole.0 % 8);
            let expected = [
                (r, c),
                (c, r),
                (r, 6 - c),
                (c, 6 - r),
                (6 - r, c),
                (6 - c, r),
                (6 - r, 6 - c),
                (6 - c, 6 - r),
            ];
            assert_eq!(images(hole.bit()), expected.map(|(r, c)| BitHole(8 * r + c).bit()));
        }
    }

    #[test]
    fn only_the_centre_and_the_four_tips_share_the_centres_class() {
        let alike = holes(BOARD).filter(|hole| class(hole.bit()) == class(CENTRE));
        assert_eq!(
            alike.map(|hole| hole.unpack().to_string()).collect::<Vec<_>>(),
            ["d1", "a4", "d4", "g4", "d7"]
        );
    }
}
