//! The words for levels, goals and outcomes.

use parlour_core::journey::{Goal, Journey, Level, Obstacle, Outcome, Setup, Stage, Target};

pub use super::attempt::{is_practice, level_number, standing_label, stars_for};
use super::{LevelFigures, Tip, board_of};
use crate::match_three::Swap;
use crate::match_three::board::notation;
use crate::match_three::piece::colour_name;
use crate::{Text, text};

/// The swaps for which a lesson's second sentence stays.
const FOLLOW_UP_SWAPS: u32 = 2;

/// Such as "Level 7".
pub fn title(stage: Stage) -> Text {
    match stage {
        Stage::Level { number, .. } => text::match_three_level(number),
        Stage::Day(date) => text::journey_day_title(text::short_date(date)),
        Stage::Practice => text::journey_practice_title(),
    }
}

/// A level's own name, or a day's par.
pub fn subtitle(setup: &Setup) -> Option<Text> {
    level_number(setup).map(level_name).or(setup.par_swaps().map(|par| text::journey_par(par.len())))
}

pub fn level_name(number: u32) -> Text {
    if number > Level::COUNT { text::journey_endless_level() } else { text::journey_level_name(number) }
}

/// Which of a swap's two pieces to move, and where.
pub(super) fn direction(Swap { from, to }: Swap) -> Text {
    text::JourneyDirection { from: notation(from), to: notation(to) }.text()
}

/// What is left of a goal, such as "12 red gems".
pub fn goal(goal: &Goal) -> Text {
    match goal.target {
        Target::Colour(colour) => {
            text::JourneyGoalGems { count: goal.left, colour: colour_name(colour) }.text()
        }
        Target::Obstacle(Obstacle::Ice) => text::journey_goal_ice(goal.left),
        Target::Obstacle(Obstacle::Crate) => text::journey_goal_crates(goal.left),
        Target::Obstacle(Obstacle::Chain) => text::journey_goal_chains(goal.left),
        Target::Obstacle(_) => text::journey_goal_moss(goal.left),
        Target::Keys => text::journey_goal_keys(goal.left),
    }
}

/// The goals that are not met yet, as a sentence.
pub(crate) fn still_needed(goals: &[Goal]) -> Option<Text> {
    let open: Vec<Text> = goals.iter().filter(|goal| goal.left > 0).map(goal).collect();
    (!open.is_empty()).then(|| text::journey_still_needed(text::all_of(open)))
}

pub(super) fn status(figures: &LevelFigures) -> Text {
    text::sentences(
        still_needed(&figures.goals).into_iter().chain([text::journey_swaps_left(figures.swaps_left)]),
    )
}

/// The one line with which a level teaches its idea.
pub(super) fn lesson(setup: &Setup, game: &Journey) -> Option<Text> {
    let number = setup.level().lesson().and(level_number(setup))?;
    // A special may have gone off since, and the words must not be about something that is not there.
    let subject = match number {
        1 => Some(Tip::Blaster),
        2 => Some(Tip::Bomb),
        3 | 5 => Some(Tip::Prism),
        _ => None,
    };
    let is_in_view = || subject.is_none_or(|subject| !subject.spots(&board_of(game.board())).is_empty());
    match game.swaps_used() {
        0 => Some(text::journey_lesson(number)),
        1..=FOLLOW_UP_SWAPS if is_in_view() => Some(text::journey_lesson_follow_up(number)),
        _ => None,
    }
}

pub(super) fn headline(outcome: Outcome) -> Text {
    match outcome {
        Outcome::Won { .. } => text::journey_won(),
        Outcome::OutOfSwaps => text::journey_out_of_swaps(),
        Outcome::Stuck => text::match_three_no_moves(),
        Outcome::Stopped => text::match_three_game_over(),
    }
}
