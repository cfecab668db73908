//! The slides that answer "Why?". They say only what has been proven.

use parlour_core::hi_q::{Colouring, Obstacle};

use super::slide::{Arrow, ArrowKind, Slide, after, listed};
use crate::hi_q::coach::Slip;
use crate::hi_q::words::missed_finish;
use crate::hi_q::{HiQ, Holes, Paint};
use crate::{Text, text};

/// The slides for a slip: how few jumps were safe, any proof that can be seen, and what the best remaining line leaves.
pub(crate) fn slides(slip: &Slip) -> Vec<Slide> {
    let mut slides = vec![choice(slip)];
    let spoilt = after(slip.before, &[slip.jump]);
    let mut lead_in = vec![slip.jump];
    if let Some(obstacle) = slip.obstacle {
        slides.push(proof(spoilt, obstacle).reached_by(&std::mem::take(&mut lead_in)));
    }
    match &slip.best_line {
        // The slip ended the game, and the proof has shown where the pegs stand.
        Some(line) if line.is_empty() && slip.obstacle.is_some() => {}
        Some(line) => {
            lead_in.extend(line);
            slides.push(left_behind(after(spoilt, line), slip.is_line_proven).reached_by(&lead_in));
        }
        None => slides.push(Slide::waiting(spoilt).reached_by(&lead_in)),
    }
    slides
}

fn choice(slip: &Slip) -> Slide {
    let (number, jump) = (slip.number, slip.jump.to_string());
    let heading =
        if slip.was_perfect { text::peg_why_lost_perfect(number) } else { text::peg_why_lost_best(number) };
    let (safe, all) = (slip.safe.len(), slip.jump_count);
    let words = match slip.undecided {
        _ if slip.is_counting => text::coach_thinking(),
        0 => text::sentences([text::PegWhyKept { safe, all }.text(), text::peg_why_yours(jump)]),
        undecided => text::sentences([
            text::PegWhyKeptAtLeast { safe, all }.text(),
            text::peg_why_undecided(undecided),
        ]),
    };
    let safe_arrows = slip.safe.iter().map(|&jump| Arrow { jump, kind: ArrowKind::Safe });
    Slide {
        arrows: safe_arrows.chain([Arrow { jump: slip.jump, kind: ArrowKind::Slip }]).collect(),
        notation: (safe > 0).then(|| text::peg_why_safe(listed(&slip.safe))),
        ..Slide::new(slip.before, heading, words)
    }
}

/// Draws what stands in the way in `position`.
pub(crate) fn proof(position: HiQ, obstacle: Obstacle) -> Slide {
    match obstacle {
        Obstacle::Stranded(pegs) => {
            let words = text::PegWhyStranded { pegs: pegs.count(), holes: named(pegs) }.text();
            Slide { stranded: pegs, ..Slide::new(position, text::peg_why_out_of_reach(), words) }
                .painted(&|hole| pegs.contains(hole).then_some(Paint::LeftBehind))
        }
        Obstacle::NoFinisher(holes) => {
            Slide::new(position, text::peg_why_no_finisher(), text::peg_why_finishers())
                .painted(&|hole| holes.contains(hole).then_some(Paint::Finisher))
        }
        Obstacle::Colours(colouring) => {
            Slide::new(position, text::peg_why_colours(), rule_of_three(&position, colouring))
                .painted(&|hole| Some(Paint::Colour(colouring.colour_of(hole))))
        }
    }
}

fn rule_of_three(position: &HiQ, colouring: Colouring) -> Text {
    let [a, b, c] = colouring.counts();
    let letter = |colour| Paint::Colour(colour).label().unwrap_or_default();
    let conclusion = match colouring.last_colour().zip(position.finish()) {
        Some((last, finish)) => {
            text::PegColoursMiss { last: letter(last), finish: letter(colouring.colour_of(finish)) }.text()
        }
        None => text::peg_colours_alike(),
    };
    text::sentences([text::PegColoursCount { a, b, c }.text(), conclusion])
}

fn left_behind(end: HiQ, is_proven: bool) -> Slide {
    let pegs = end.pegs();
    let words = match (pegs.count(), is_proven) {
        (1, _) => text::sentences([text::peg_why_best_line_ends(named(pegs)), missed_finish(&end)]),
        (count, true) => text::PegWhyBestLeaves { pegs: count, holes: named(pegs) }.text(),
        (count, false) => text::PegWhyFoundLeaves { pegs: count, holes: named(pegs) }.text(),
    };
    Slide::new(end, text::peg_why_left_behind(), words)
        .painted(&|hole| pegs.contains(hole).then_some(Paint::LeftBehind))
}

fn named(holes: Holes) -> Text {
    text::all_of(holes.iter().map(|hole| Text::of(hole.to_string())))
}
