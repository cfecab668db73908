//! The slides of the shortest solution: one for each move, however long its chain.

use parlour_core::hi_q::{Solution, moves_of, write_move};

use super::slide::{Slide, after, arrows_in_order};
use crate::hi_q::{Par, Start};
use crate::{Text, text};

pub(crate) fn slides(solution: &Solution) -> Vec<Slide> {
    let (mut position, moves) = (solution.start(), solution.moves());
    let credit = (position == Start::Standard.into()).then(text::peg_by_bergholt);
    let mut slides = Vec::new();
    let mut earlier_chain: &[_] = &[];
    for (chain, number) in moves_of(solution.jumps()).zip(1usize..) {
        let slide =
            Slide::new(position, text::PegMoveOf { number, moves }.text(), text::peg_chain(chain.len()));
        let words =
            text::sentences(credit.clone().filter(|_| number == 1).into_iter().chain([slide.words.clone()]));
        let (arrows, notation) = (arrows_in_order(chain, 1), Some(Text::of(write_move(chain))));
        slides.push(Slide { words, arrows, notation, ..slide }.reached_by(earlier_chain));
        (position, earlier_chain) = (after(position, chain), chain);
    }
    let summary = text::PegSummary { pegs: 1u32, moves }.text();
    let words = text::sentences([summary, Par::of(solution).certainty()]);
    slides.push(Slide::new(position, text::peg_perfect(), words).reached_by(earlier_chain));
    slides
}
