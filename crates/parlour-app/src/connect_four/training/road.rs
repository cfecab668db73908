//! The road from Beginner to Perfect: its five stages, and how far the player has come. Nothing on it is locked.

use parlour_core::connect_four::{DrillPattern, DrillSide};
use parlour_records::{DrillProgress, GameId, GameRecord};

use super::{Choice, lessons, patterns};
use crate::connect_four::destination::Destination;
use crate::connect_four::kind::computer;
use crate::connect_four::opponents::Tally;
use crate::connect_four::perfect::{self, PerfectProgress};
use crate::connect_four::solo;
use crate::{Context, Text, text};

/// Each stage ends with the opponent of its number.
const STAGES: [&[RoadStep]; 5] = {
    use DrillPattern::{Double, Even, Forcing, Four, Odd, Stacked, Under};
    use RoadStep::{Drills, Lesson, Opponent, PerfectCourse};
    [
        &[Lesson("block"), Drills(Four), Lesson("under"), Drills(Under), Opponent(1)],
        &[Lesson("double"), Lesson("prevent"), Drills(Double), Lesson("centre"), Opponent(2)],
        &[Lesson("stacked"), Drills(Stacked), Lesson("forcing"), Drills(Forcing), Opponent(3)],
        &[Lesson("odd"), Drills(Odd), Lesson("even"), Lesson("follow"), Drills(Even), Opponent(4)],
        &[PerfectCourse, Opponent(5)],
    ]
};
pub const STAGE_COUNT: usize = STAGES.len();
/// The index of the stage that teaches odd and even threats.
const PARITY_STAGE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RoadStep {
    Lesson(&'static str),
    /// A set of drills, in attack and in defence.
    Drills(DrillPattern),
    /// Won positions to finish against Perfect.
    PerfectCourse,
    /// The computer's level, from 1.
    Opponent(u8),
}

impl RoadStep {
    /// There is none for a lesson that is not on the road.
    pub(super) fn of_lesson(id: &str) -> Option<Self> {
        STAGES.into_iter().flatten().copied().find(|step| matches!(step, Self::Lesson(own) if *own == id))
    }

    pub fn name(self) -> Text {
        match self {
            Self::Lesson(id) => text::c4_lesson_words(format!("lesson-{id}")),
            Self::Drills(pattern) => text::c4_drills_name(pattern),
            Self::PerfectCourse => text::c4_road_perfect_course(),
            Self::Opponent(level) => text::c4_road_beat(text::computer_level(u32::from(level))),
        }
    }

    /// Whether "odd" and "even" have been taught by this step.
    pub(super) fn knows_parity(self) -> bool {
        STAGES[PARITY_STAGE].contains(&self)
    }

    pub(in crate::connect_four) fn destination(self, cx: &mut Context) -> Destination {
        match self {
            Self::Lesson(id) => Destination::Exercise(Choice::lesson(id)),
            Self::Drills(pattern) => {
                let side = patterns::side_to_drill(cx, pattern, DrillSide::Attack);
                Destination::Exercise(patterns::next_drill(cx, pattern, side))
            }
            Self::PerfectCourse => Destination::Perfect,
            Self::Opponent(level) => {
                Destination::Game { mode: computer::mode(level, solo::PLAYER), first: solo::PLAYER }
            }
        }
    }
}

/// A step, and how far the player has come in it.
#[derive(Clone, Debug)]
pub struct Stop {
    pub step: RoadStep,
    pub is_done: bool,
    /// What it is, or what is left of it.
    pub about: Text,
}

/// What finishing a step has completed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Milestone {
    Step,
    /// The stage with this index.
    Stage(usize),
}

/// The stops of each stage.
#[derive(Default)]
pub struct Road(pub [Vec<Stop>; STAGE_COUNT]);

impl Road {
    pub(crate) fn read(cx: &mut Context) -> Self {
        let underway = cx.store.games_underway(GameId::ConnectFour);
        Self::with_lessons_underway(cx, &underway)
    }

    /// Reads the road from progress alone. It reads no game, and so does not know where a lesson was left.
    pub(crate) fn at_a_glance(cx: &mut Context) -> Self {
        Self::with_lessons_underway(cx, &[])
    }

    fn with_lessons_underway(cx: &mut Context, underway: &[GameRecord]) -> Self {
        let (done_lessons, tallies) = (lessons::done_ids(cx), Tally::of_each_level(cx));
        let step_left_at = |id| lessons::furthest(underway, id).map(|(step, _)| step.saturating_add(1));
        let mut stop = |&step: &RoadStep| {
            let (is_done, about) = match step {
                RoadStep::Lesson(id) => (
                    done_lessons.iter().any(|done| done == id),
                    step_left_at(id).map_or_else(text::c4_road_lesson, text::c4_road_lesson_left),
                ),
                RoadStep::Drills(pattern) => {
                    let (done, count) = (patterns::solved(cx, pattern), DrillProgress::SET);
                    (done == count, text::C4RoadDrills { done, count }.text())
                }
                RoadStep::PerfectCourse => {
                    let PerfectProgress { steps_done: done, step_count: count } = perfect::progress(cx);
                    (done == count, text::C4RoadStepsDone { done, count }.text())
                }
                RoadStep::Opponent(level) => {
                    let tally = tallies[usize::from(level) - 1];
                    (tally.wins > 0, tally.words())
                }
            };
            Stop { step, is_done, about }
        };
        Self(STAGES.map(|steps| steps.iter().map(&mut stop).collect()))
    }

    fn stops(&self) -> impl Iterator<Item = &Stop> {
        self.0.iter().flatten()
    }

    pub(crate) fn is_done(&self, step: RoadStep) -> bool {
        self.stops().any(|stop| stop.step == step && stop.is_done)
    }

    /// How many steps of the stage with this index are done.
    pub fn done_in(&self, stage: usize) -> usize {
        self.0[stage].iter().filter(|stop| stop.is_done).count()
    }

    pub fn is_complete(&self, stage: usize) -> bool {
        self.done_in(stage) == self.0[stage].len()
    }

    /// The first step that is not done.
    pub fn next(&self) -> Option<RoadStep> {
        self.stops().find(|stop| !stop.is_done).map(|stop| stop.step)
    }

    /// The first step after `step` that is not done, so that someone who has skipped ahead is not sent back
    /// until the road ends.
    pub(crate) fn next_after(&self, step: RoadStep) -> Option<RoadStep> {
        let ahead = self.stops().skip_while(|stop| stop.step != step).skip(1).find(|stop| !stop.is_done);
        ahead.map(|stop| stop.step).or_else(|| self.next())
    }

    /// Whether the player has done more than play the computer.
    pub(crate) fn has_set_out(&self) -> bool {
        self.stops().any(|stop| stop.is_done && !matches!(stop.step, RoadStep::Opponent(_)))
    }

    /// The next step, or for someone who only plays, the opponent after the strongest that they have beaten.
    pub(crate) fn suggestion(&self) -> Option<RoadStep> {
        if self.has_set_out() {
            return self.next();
        }
        let opponents = solo::LEVELS.rev().map(RoadStep::Opponent);
        opponents.take_while(|&step| !self.is_done(step)).last()
    }

    /// How many steps are done, and how many there are.
    pub(crate) fn step_counts(&self) -> (u32, u32) {
        (self.stops().filter(|stop| stop.is_done).count() as u32, self.stops().count() as u32)
    }

    /// The index of the stage that has the next step, or of the last.
    pub fn current_stage(&self) -> usize {
        (0..STAGE_COUNT).find(|&stage| !self.is_complete(stage)).unwrap_or(STAGE_COUNT - 1)
    }

    /// What has been completed since the road stood as it did `before`.
    pub(super) fn milestone_since(&self, before: &Self) -> Option<Milestone> {
        let stage = (0..STAGE_COUNT).find(|&stage| self.done_in(stage) > before.done_in(stage))?;
        Some(if self.is_complete(stage) { Milestone::Stage(stage) } else { Milestone::Step })
    }
}

/// The way on from a win against the computer.
pub struct RoadAhead {
    pub next: RoadStep,
    /// The number of the opponent's stage, if all of it is done.
    pub complete_stage: Option<u8>,
}

impl RoadAhead {
    /// There is none for someone who only plays, and has done no lesson or drills.
    pub(crate) fn after_beating(cx: &mut Context, level: u8) -> Option<Self> {
        let (road, stage) = (Road::read(cx), usize::from(level) - 1);
        let next = road.next_after(RoadStep::Opponent(level)).filter(|_| road.has_set_out())?;
        Some(Self { next, complete_stage: road.is_complete(stage).then_some(level) })
    }
}
