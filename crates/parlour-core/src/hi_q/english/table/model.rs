//! Predicts a position's score from patterns in its pegs, learning as it goes.
//!
//! This is logistic regression in integers, so that the writer and every reader agree to the last bit.

use super::coder::CERTAIN;
use crate::hi_q::english::bits::{self, Score};
use crate::hi_q::english::memo::{entry, scatter};

/// The parts of the board whose patterns have weights, each seen in all eight images. One byte a row.
const REGIONS: [u64; 3] = [
    u64::from_le_bytes([0x1C, 0x1C, 0x3E, 0x1C, 0, 0, 0, 0]),
    u64::from_le_bytes([0x1C, 0x1C, 0x07, 0x03, 0x03, 0, 0, 0]),
    u64::from_le_bytes([0, 0x08, 0x1E, 0x1E, 0x1C, 0, 0, 0]),
];

const WEIGHT_BITS: u32 = 18;
/// The sum of the weights, in units of this, is a number of steps along the logistic curve.
const WEIGHT_PER_STEP: i32 = 64;
/// The curve reaches this far either side of even odds. Each step raises the odds by a 32nd.
const STEPS: i32 = 340;
/// A weight moves by the error of a prediction divided by this.
const CAUTION: i32 = 512;

pub(super) struct Model {
    weights: Vec<i16>,
    /// The chance at each step from even odds upwards.
    curve: Vec<u32>,
}

impl Model {
    pub(super) fn new() -> Self {
        let even = 1u64 << 24;
        let odds = std::iter::successors(Some(even), |odds| Some(odds + odds / 32));
        let curve =
            odds.take(STEPS as usize + 1).map(|odds| (u64::from(CERTAIN) * odds / (odds + even)) as u32);
        Self { weights: vec![0; 1 << WEIGHT_BITS], curve: curve.collect() }
    }

    /// Finds the score of `pegs`, which is at least `bound`, by asking `is_it(score, chance)` about each
    /// in turn. The writer answers from what it knows, and the reader from the table.
    pub(super) fn ask(
        &mut self,
        pegs: u64,
        bound: Score,
        mut is_it: impl FnMut(Score, u32) -> bool,
    ) -> Score {
        let images = bits::images(pegs);
        let worst = bits::score(pegs);
        let found = (bound..worst).find(|&score| {
            let question = 2 * score.min(4) + u8::from(score == bound);
            let features: [usize; 8 * REGIONS.len()] = std::array::from_fn(|index| {
                let (region, image) = (index / 8, images[index % 8]);
                let pattern = entry(image & REGIONS[region], 16 * region as u8 + question);
                (scatter(pattern) >> (64 - WEIGHT_BITS)) as usize
            });
            let chance = self.predict(&features);
            let yes = is_it(score, chance);
            self.learn(&features, chance, yes);
            yes
        });
        found.unwrap_or(worst)
    }

    fn predict(&self, features: &[usize]) -> u32 {
        let sum: i32 = features.iter().map(|&feature| i32::from(self.weights[feature])).sum();
        let chance = self.curve[(sum.abs() / WEIGHT_PER_STEP).min(STEPS) as usize];
        if sum < 0 { CERTAIN - chance } else { chance }
    }

    fn learn(&mut self, features: &[usize], chance: u32, yes: bool) {
        let error = if yes { CERTAIN as i32 } else { 0 } - chance as i32;
        let change = (error / CAUTION) as i16;
        if change != 0 {
            for &feature in features {
                self.weights[feature] = self.weights[feature].saturating_add(change);
            }
        }
    }
}
