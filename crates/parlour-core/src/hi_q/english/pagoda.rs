//! Pagoda functions, which prove without search that a finish is out of reach.
//!
//! A pagoda function weighs the holes so that no jump raises the total weight of the pegs. A position
//! can therefore never become one that weighs more.

use super::bits::{self, BOARD, BitHole, BitJump, CENTRE, Score};

/// Found by linear programming, each chosen to rule out the most positions of random play that those
/// before it let through. Any others would give the same answers, only at another speed.
#[rustfmt::skip]
const PAGODAS: [[[i8; 7]; 7]; 5] = [
    [
        [ 0,  0, -3,  0, -3,  0,  0],
        [ 0,  0,  3,  2,  3,  0,  0],
        [-2,  2,  0,  2,  0,  2, -2],
        [ 1,  2,  3,  4,  3,  1,  2],
        [-3,  3,  0,  3,  0,  3, -3],
        [ 0,  0,  3,  3,  3,  0,  0],
        [ 0,  0, -3,  0, -3,  0,  0],
    ],
    [
        [ 0,  0, -1,  0, -1,  0,  0],
        [ 0,  0,  1,  2,  1,  0,  0],
        [ 0,  0,  0,  0,  0,  0,  0],
        [ 0,  1,  1,  2,  1,  1,  0],
        [ 0,  0,  0,  0,  0,  0,  0],
        [ 0,  0,  1,  2,  1,  0,  0],
        [ 0,  0, -1,  0, -1,  0,  0],
    ],
    [
        [ 0,  0, -1,  0, -1,  0,  0],
        [ 0,  0,  1,  0,  1,  0,  0],
        [ 0,  0,  0,  0,  0,  0,  0],
        [ 0,  1,  1,  0,  1,  0,  1],
        [ 0,  0,  0,  0,  0,  0,  0],
        [ 0,  0,  1,  0,  1,  0,  0],
        [ 0,  0, -1,  0, -1,  0,  0],
    ],
    [
        [ 0,  0, -5,  0, -5,  0,  0],
        [ 0,  0,  5,  4,  6,  0,  0],
        [-4,  4,  0,  4,  1,  3, -2],
        [ 4,  4,  5,  8,  5,  3,  2],
        [ 0,  0,  0,  0,  0,  0,  0],
        [ 0,  0,  5,  8,  5,  0,  0],
        [ 0,  0, -5,  0, -5,  0,  0],
    ],
    [
        [ 0,  0, -3,  2, -1,  0,  0],
        [ 0,  0,  3,  2,  1,  0,  0],
        [ 0,  0,  0,  0,  0,  0,  0],
        [ 0,  3,  3,  2,  1,  1,  0],
        [ 0,  0,  0,  0,  0,  0,  0],
        [ 0,  0,  3,  2,  1,  0,  0],
        [ 0,  0, -3,  2, -1,  0,  0],
    ],
];

/// Every total lies in `0..TOTALS` once `BIAS` is added.
const TOTALS: usize = 128;
const BIAS: u8 = 32;

/// For each hole, its weight under each image of each pagoda, packed like [`Totals`].
static WEIGHTS: [[u64; PAGODAS.len()]; 64] = {
    let mut weights = [[0u64; PAGODAS.len()]; 64];
    let mut index = 0;
    while index < 49 * 8 * PAGODAS.len() {
        let (pagoda, image, row, column) = (index / 49 / 8, index / 49 % 8, index / 7 % 7, index % 7);
        let hole = bits::images(1 << (8 * row + column))[image].trailing_zeros() as usize;
        let weight = (PAGODAS[pagoda][row][column] as u64) << (8 * image);
        weights[hole][pagoda] = weights[hole][pagoda].wrapping_add(weight);
        index += 1;
    }
    weights
};

/// What a position weighs: a word for each pagoda, and in it a byte for each of its eight images.
#[derive(Clone, Copy)]
pub(super) struct Totals([u64; PAGODAS.len()]);

impl Totals {
    pub(super) fn of(pegs: u64) -> Self {
        Self(std::array::from_fn(|pagoda| {
            let weights = bits::holes(pegs).map(|hole| weight(hole, pagoda));
            weights.fold(u64::from_le_bytes([BIAS; 8]), u64::wrapping_add)
        }))
    }

    pub(super) fn after(&self, jump: BitJump) -> Self {
        Self(std::array::from_fn(|pagoda| {
            let lifted = weight(jump.from, pagoda).wrapping_add(weight(jump.over(), pagoda));
            self.0[pagoda].wrapping_sub(lifted).wrapping_add(weight(jump.to, pagoda))
        }))
    }

    fn each(&self) -> impl Iterator<Item = usize> {
        self.0.iter().flat_map(|word| word.to_le_bytes()).map(usize::from)
    }
}

fn weight(hole: BitHole, pagoda: usize) -> u64 {
    WEIGHTS[usize::from(hole.0) % 64][pagoda]
}

/// The finishes with one score that the pagodas may rule out. Above two pegs there are too many to list,
/// and none is ruled out.
pub(super) struct Finishes {
    /// For each image of each pagoda and each total, a bit for each finish that weighs no more.
    light_enough: Vec<[u64; TOTALS]>,
}

impl Finishes {
    /// The finishes that score `target` and share a class with `pegs`. There are never more than 64.
    pub(super) fn new(pegs: u64, target: Score) -> Self {
        if target > 2 {
            return Self { light_enough: Vec::new() };
        }
        let class = bits::class(pegs);
        let mut light_enough = vec![[0; TOTALS]; 8 * PAGODAS.len()];
        let mut bit = 1;
        let mut add = |finish: u64| {
            if bits::class(finish) == class {
                for (finishes, total) in light_enough.iter_mut().zip(Totals::of(finish).each()) {
                    finishes[total] |= bit;
                }
                bit <<= 1;
            }
        };
        match target {
            0 => add(CENTRE),
            1 => bits::holes(BOARD).for_each(|hole| add(hole.bit())),
            _ => {
                for last in bits::holes(BOARD).map(BitHole::bit) {
                    bits::holes(BOARD & (last - 1)).for_each(|first| add(first.bit() | last));
                }
            }
        }
        for finishes in &mut light_enough {
            for total in 1..TOTALS {
                finishes[total] |= finishes[total - 1];
            }
        }
        Self { light_enough }
    }

    /// False when each finish is heavier than the position under some pagoda.
    pub(super) fn within_reach(&self, totals: &Totals) -> bool {
        let mut possible = u64::MAX;
        for (images, word) in self.light_enough.chunks_exact(8).zip(totals.0) {
            for (finishes, total) in images.iter().zip(word.to_le_bytes()) {
                possible &= finishes[usize::from(total) % TOTALS];
            }
            if possible == 0 {
                return false;
            }
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_jump_raises_a_total_or_changes_the_class() {
        let jumps: Vec<BitJump> = bits::holes(BOARD).flat_map(|to| bits::jumps(BOARD ^ to.bit())).collect();
        assert_eq!(jumps.len(), 76);
        for jump in jumps {
            let before = Totals::of(jump.from.bit() | jump.over().bit());
            assert!(before.each().zip(before.after(jump).each()).all(|(old, new)| new <= old), "{jump:?}");
            assert!(before.after(jump).each().eq(Totals::of(jump.to.bit()).each()), "{jump:?}");
            assert_eq!(bits::class(jump.bits()), 0, "{jump:?}");
        }
    }

    #[test]
    fn every_total_fits_its_range() {
        for pagoda in PAGODAS {
            let weights = pagoda.as_flattened().iter().map(|&weight| i32::from(weight));
            let (negative, positive): (Vec<i32>, Vec<i32>) = weights.partition(|&weight| weight < 0);
            assert!(i32::from(BIAS) + negative.iter().sum::<i32>() >= 0);
            assert!(i32::from(BIAS) + positive.iter().sum::<i32>() < TOTALS as i32);
        }
    }

    #[test]
    fn the_pairs_of_any_class_fit_a_word() {
        let mut pairs = [0; 16];
        for last in bits::holes(BOARD) {
            for first in bits::holes(BOARD).take_while(|&first| first < last) {
                pairs[usize::from(bits::class(first.bit() | last.bit()))] += 1;
            }
        }
        assert!(pairs.iter().all(|&count| count <= u64::BITS), "{pairs:?}");
    }
}
