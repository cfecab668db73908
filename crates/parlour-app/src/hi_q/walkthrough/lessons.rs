//! The slides of the course: a new package, and the plan for the whole board.

use super::slide::{Slide, after, arrows_in_order, listed};
use crate::hi_q::Paint;
use crate::hi_q::course::{Introduction, Package, Puzzle, Step, step_name};
use crate::text;

/// Six arrows in so few holes are too tangled to learn from.
const ARROWS_AT_ONCE: usize = 3;

/// What is shown before `puzzle`, which may be nothing.
pub(crate) fn introduction(puzzle: &Puzzle) -> Vec<Slide> {
    match (puzzle.introduction, puzzle.steps.first()) {
        (Some(Introduction::FirstPackage), Some(step)) => {
            definitions(step).into_iter().chain(package(step)).collect()
        }
        (Some(Introduction::NewPackage), Some(step)) => package(step),
        (Some(Introduction::Plan), _) => plan(puzzle),
        _ => Vec::new(),
    }
}

fn definitions(step: &Step) -> [Slide; 2] {
    [
        Slide::new(step.before, text::peg_package_heading(), text::peg_package_meaning())
            .painted(&|hole| step.cleared.contains(hole).then_some(Paint::Package)),
        Slide::new(step.before, text::peg_catalyst_heading(), text::peg_catalyst_meaning())
            .painted(&|hole| Paint::in_step(step, hole)),
    ]
}

/// Its jumps, a few on each slide, and what they leave.
fn package(step: &Step) -> Vec<Slide> {
    let (mut slides, mut played, mut shown_last) = (Vec::new(), 0, &[][..]);
    for jumps in step.jumps.chunks(ARROWS_AT_ONCE) {
        let slide = Slide {
            position: after(step.before, &step.jumps[..played]),
            arrows: arrows_in_order(jumps, played + 1),
            notation: Some(listed(jumps)),
            ..with_arrows(step)
        };
        slides.push(slide.reached_by(shown_last));
        (played, shown_last) = (played + jumps.len(), jumps);
    }
    let cleared = Slide::new(
        after(step.before, &step.jumps),
        text::peg_package_cleared(),
        text::peg_package_restored(),
    );
    slides.push(cleared.painted(&|hole| Paint::in_step(step, hole)).reached_by(shown_last));
    slides
}

fn with_arrows(step: &Step) -> Slide {
    let words = match step.package {
        Some(Package::Three) => text::peg_three_how(),
        Some(Package::Six) => text::peg_six_how(),
        Some(Package::L) => text::peg_l_how(),
        None => text::peg_last_jump_how(),
    };
    let slide = Slide::new(step.before, step_name(step), words);
    Slide { arrows: arrows_in_order(&step.jumps, 1), notation: Some(listed(&step.jumps)), ..slide }
        .painted(&|hole| step.package.and(Paint::in_step(step, hole)))
}

/// The whole board, with each peg numbered by the step that clears it, and then every step.
pub fn plan_steps(puzzle: &Puzzle) -> Vec<Slide> {
    let clearing_step = |hole| puzzle.steps.iter().position(|step| step.cleared.contains(hole));
    let overview = Slide::new(puzzle.start, text::peg_plan_overview(), text::peg_plan_summary())
        .painted(&|hole| clearing_step(hole).map(|index| Paint::Step(index + 1)));
    let mut slides = vec![overview];
    let mut earlier_jumps: &[_] = &[];
    for (step, number) in puzzle.steps.iter().zip(1usize..) {
        let heading = text::PegPlanStep { number, name: step_name(step) }.text();
        slides.push(Slide { heading, ..with_arrows(step) }.reached_by(earlier_jumps));
        earlier_jumps = &step.jumps;
    }
    slides
}

/// The steps of the plan, and the peg that they leave.
pub(crate) fn plan(puzzle: &Puzzle) -> Vec<Slide> {
    let end = puzzle.steps.last().map(|last| {
        Slide::new(after(last.before, &last.jumps), text::peg_perfect(), text::peg_plan_end())
            .reached_by(&last.jumps)
    });
    plan_steps(puzzle).into_iter().chain(end).collect()
}
