//! The course: numbered puzzles that teach the game as packages of jumps.

mod reader;

use parlour_core::{Game, Round};
use parlour_records::CourseTick;

pub use self::reader::{CourseFault, Package, Puzzle, Step, read_course};
use super::{CoursePlace, HiQ, Outcome};
use crate::{Context, Effect, Event, Text, text};

const ASSET: &str = "hi-q-course";

#[derive(Default)]
pub struct Course {
    puzzles: Vec<Puzzle>,
    is_loading: bool,
    has_failed: bool,
    solved_ids: Vec<String>,
}

impl Course {
    /// None until the course has loaded.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    pub fn is_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved_ids.contains(&puzzle.id)
    }

    /// The number of the first puzzle without a tick.
    pub fn first_unsolved(&self) -> Option<usize> {
        self.puzzles.iter().position(|puzzle| !self.is_solved(puzzle)).map(|index| index + 1)
    }

    /// The number of the puzzle that follows one.
    pub(crate) fn number_after(&self, place: &CoursePlace) -> Option<usize> {
        let next = self.puzzles.iter().position(|puzzle| puzzle.id == place.id)? + 2;
        (next <= self.puzzles.len()).then_some(next)
    }

    pub(super) fn start(&self, number: usize) -> Option<(CoursePlace, HiQ)> {
        let puzzle = self.puzzles.get(number.checked_sub(1)?)?;
        Some((CoursePlace { id: puzzle.id.clone(), number, is_guided: puzzle.is_guided }, puzzle.start))
    }

    /// Loads the course, or tries again if that failed.
    pub(super) fn load(&mut self, cx: &mut Context) {
        if self.puzzles.is_empty() && !std::mem::replace(&mut self.is_loading, true) {
            self.has_failed = false;
            cx.effect(Effect::LoadAsset(ASSET));
        }
    }

    pub(super) fn handle(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Asset { name: ASSET, text } => {
                self.puzzles = text.as_deref().and_then(|text| read_course(text).ok()).unwrap_or_default();
                (self.is_loading, self.has_failed) = (false, self.puzzles.is_empty());
            }
            Event::Refresh if !self.puzzles.is_empty() => {}
            _ => return,
        }
        self.solved_ids = cx.store.progress::<CourseTick>().into_iter().map(|tick| tick.id).collect();
    }

    /// The package that the player is clearing, or should clear next, while they keep to the packages.
    pub(crate) fn current_package(&self, place: &CoursePlace, round: &Round<HiQ>) -> Option<&Step> {
        let puzzle = self.puzzles.iter().find(|puzzle| puzzle.id == place.id && puzzle.is_guided)?;
        let (begun_at, step) = (0..=round.place())
            .rev()
            .find_map(|jump_count| Some((jump_count, step_from(puzzle, round.game_at(jump_count))?)))?;
        let since = &round.played()[begun_at..];
        let is_followed = since.len() < step.jumps.len() && since.iter().all(|jump| step.uses(jump.over()));
        (is_followed && step.package.is_some()).then_some(step)
    }
}

/// The step that begins in `position`. A player may have cleared later packages first, if the rest still works.
fn step_from(puzzle: &Puzzle, mut position: HiQ) -> Option<&Step> {
    if let Some(step) = puzzle.steps.iter().find(|step| step.before == position) {
        return Some(step);
    }
    let pegs = position.pegs();
    let is_left = |step: &&Step| step.package.is_none() || step.cleared.iter().all(|peg| pegs.contains(peg));
    let mut left = puzzle.steps.iter().filter(is_left);
    let is_playable = left.clone().flat_map(|step| &step.jumps).all(|&jump| position.play(jump).is_ok());
    if is_playable && position.outcome() == Some(Outcome::Perfect) { left.next() } else { None }
}

pub fn package_name(package: Package) -> Text {
    match package {
        Package::Three => text::peg_package_three(),
        Package::Six => text::peg_package_six(),
        Package::L => text::peg_package_l(),
    }
}
