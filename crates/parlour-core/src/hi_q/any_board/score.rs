//! How the searches rank a finish.

use crate::hi_q::HiQ;

/// Lower is better: [`PERFECT`], or else the pegs left. So 1 is one peg that has missed the finishing hole.
pub(super) type Score = u8;

pub(super) const PERFECT: Score = 0;

/// The score of stopping at `game`.
pub(super) fn score(game: &HiQ) -> Score {
    if game.is_perfect() { PERFECT } else { game.pegs.count() as Score }
}
