//! The steps of "Beat Perfect", in the order in which they are learnt.

use parlour_records::PerfectStep;

use crate::{Text, text};

/// A second try is no step of its own: it comes between these.
pub const STEPS: [PerfectStep; 6] = [
    PerfectStep::Last6,
    PerfectStep::Last12,
    PerfectStep::Last20,
    PerfectStep::Last30,
    PerfectStep::Opening,
    PerfectStep::WholeGame,
];

/// How many tokens are left when an ending begins.
pub(super) fn tokens_left(step: PerfectStep) -> Option<usize> {
    match step {
        PerfectStep::Last6 => Some(6),
        PerfectStep::Last12 => Some(12),
        PerfectStep::Last20 => Some(20),
        PerfectStep::Last30 => Some(30),
        PerfectStep::Opening | PerfectStep::WholeGame | PerfectStep::SecondTry => None,
    }
}

/// A short step could be passed by luck, and the opening has several lines.
pub(super) fn clean_runs_needed(step: PerfectStep) -> usize {
    match step {
        PerfectStep::Last6 | PerfectStep::Last12 => 2,
        PerfectStep::Opening => 3,
        _ => 1,
    }
}

pub fn step_name(step: PerfectStep) -> Text {
    match (step, tokens_left(step)) {
        (_, Some(tokens)) => text::c4_perfect_ending(tokens),
        (PerfectStep::Opening, _) => text::c4_perfect_opening(),
        (PerfectStep::SecondTry, _) => text::c4_perfect_second_try(),
        _ => text::c4_perfect_whole_game(),
    }
}

/// What the player is asked, under the step's name.
pub(super) fn prompt(step: PerfectStep) -> Text {
    match step {
        PerfectStep::Opening => text::c4_perfect_opening_prompt(),
        PerfectStep::WholeGame => text::c4_perfect_whole_game_prompt(),
        PerfectStep::SecondTry => text::c4_perfect_second_try_prompt(),
        _ => text::c4_perfect_ending_prompt(),
    }
}

/// Its name in an address.
pub(crate) fn link_name(step: PerfectStep) -> &'static str {
    match step {
        PerfectStep::Last6 => "6",
        PerfectStep::Last12 => "12",
        PerfectStep::Last20 => "20",
        PerfectStep::Last30 => "30",
        PerfectStep::Opening => "opening",
        PerfectStep::WholeGame => "game",
        PerfectStep::SecondTry => "next",
    }
}

/// Any other name stands for whatever is next.
pub(crate) fn of_link_name(name: &str) -> Option<PerfectStep> {
    STEPS.into_iter().find(|&step| link_name(step) == name)
}
