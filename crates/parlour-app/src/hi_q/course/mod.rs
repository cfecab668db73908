//! The course: numbered puzzles that teach the game as packages of jumps.

mod reader;

use parlour_core::{Game, Round};
use parlour_records::CourseTick;

pub use self::reader::{CourseFault, Introduction, Package, Puzzle, Step, read_course};
use super::asset_list::AssetList;
use super::{CoursePlace, HiQ, Jump, Outcome};
use crate::{Context, Event, Text, text};

pub struct Course {
    file: AssetList<Puzzle>,
    solved_ids: Vec<String>,
}

impl Course {
    pub(super) fn new() -> Self {
        Self { file: AssetList::new("hi-q-course"), solved_ids: Vec::new() }
    }

    /// The list is empty until the course has loaded.
    pub fn puzzles(&self) -> &[Puzzle] {
        self.file.items()
    }

    pub fn has_failed(&self) -> bool {
        self.file.has_failed()
    }

    /// The standard game, as the packages that the course leads up to.
    pub fn plan(&self) -> Option<&Puzzle> {
        self.puzzles().last()
    }

    pub(super) fn puzzle_at(&self, place: &CoursePlace) -> Option<&Puzzle> {
        self.puzzles().iter().find(|puzzle| puzzle.id == place.id)
    }

    pub fn solved_count(&self) -> usize {
        self.puzzles().iter().filter(|puzzle| self.is_solved(puzzle)).count()
    }

    pub fn is_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved_ids.contains(&puzzle.id)
    }

    /// The number of the first puzzle without a tick.
    pub fn first_unsolved(&self) -> Option<usize> {
        self.puzzles().iter().position(|puzzle| !self.is_solved(puzzle)).map(|index| index + 1)
    }

    /// The number of the puzzle that follows one.
    pub(crate) fn number_after(&self, place: &CoursePlace) -> Option<usize> {
        let next = self.puzzles().iter().position(|puzzle| puzzle.id == place.id)? + 2;
        (next <= self.puzzles().len()).then_some(next)
    }

    pub(super) fn start(&self, number: usize) -> Option<(CoursePlace, HiQ)> {
        let puzzle = self.puzzles().get(number.checked_sub(1)?)?;
        Some((CoursePlace { id: puzzle.id.clone(), number, is_guided: puzzle.is_guided }, puzzle.start))
    }

    /// Loads the course, or tries again if that failed.
    pub(super) fn load(&mut self, cx: &mut Context) {
        self.file.load(cx);
    }

    pub(super) fn handle(&mut self, cx: &mut Context, event: &Event) {
        let has_arrived = self.file.handle(event, |text| parlour_extras::run(|| read_course(text).ok()));
        if has_arrived || matches!(event, Event::Refresh) && !self.puzzles().is_empty() {
            let ticks = parlour_extras::run(|| cx.store.progress::<CourseTick>());
            self.solved_ids = ticks.into_iter().map(|tick| tick.id).collect();
        }
    }

    /// The next jump of the puzzle's own solution, while the player keeps to it.
    pub(super) fn next_jump(&self, place: &CoursePlace, round: &Round<HiQ>) -> Option<Jump> {
        let (step, since) = self.current_step(place, round)?;
        step.jumps.strip_prefix(since)?.first().copied()
    }

    /// The package that the player is clearing, or should clear next, while they keep to the packages.
    pub(crate) fn current_package(&self, place: &CoursePlace, round: &Round<HiQ>) -> Option<&Step> {
        let (step, since) = self.current_step(place, round)?;
        let is_followed = since.len() < step.jumps.len() && since.iter().all(|jump| step.uses(jump.over()));
        (is_followed && step.package.is_some()).then_some(step)
    }

    /// The last step whose beginning the game has reached, and the jumps that have been played since.
    fn current_step<'a>(&self, place: &CoursePlace, round: &'a Round<HiQ>) -> Option<(&Step, &'a [Jump])> {
        let puzzle = self.puzzle_at(place).filter(|puzzle| puzzle.is_guided)?;
        (0..=round.place()).rev().find_map(|jump_count| {
            Some((step_from(puzzle, round.game_at(jump_count))?, &round.played()[jump_count..]))
        })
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

/// What a step is called: its package, or else the jump that ends the game.
pub fn step_name(step: &Step) -> Text {
    match step.package {
        Some(Package::Three) => text::peg_package_three(),
        Some(Package::Six) => text::peg_package_six(),
        Some(Package::L) => text::peg_package_l(),
        None => text::peg_last_jump(),
    }
}
