use super::course::Step;
use super::{HiQ, Hole};
use crate::{Text, text};

/// All that a hole shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HoleMarks {
    pub hole: Hole,
    /// Whether it is only a place at which the editor can put a hole.
    pub is_blank: bool,
    pub has_peg: bool,
    /// Whether the last peg should finish here.
    pub is_goal: bool,
    /// Whether screen readers are told of the goal. They are not where it is the English board's centre.
    pub is_goal_spoken: bool,
    pub is_stranded: bool,
    pub can_jump: bool,
    pub is_held: bool,
    /// Whether the held peg can land here.
    pub is_target: bool,
    pub is_hinted: bool,
    /// Whether one peg can be reached if this hole starts empty.
    pub is_solvable: bool,
    pub paint: Option<Paint>,
}

/// How a lesson or an explanation picks a hole out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    /// The package clears it.
    Package,
    Catalyst,
    /// This step of the plan, from 1, clears it.
    Step(usize),
    /// It has this one of the three colours, from 0.
    Colour(usize),
    /// A peg in it could travel to the finishing hole.
    Finisher,
    /// Its peg is still there at the end.
    LeftBehind,
}

impl Paint {
    /// How a step of the course paints `hole`.
    pub(super) fn in_step(step: &Step, hole: Hole) -> Option<Self> {
        if step.cleared.contains(hole) {
            Some(Self::Package)
        } else {
            (step.catalyst_pegs.contains(hole) || step.catalyst_gaps.contains(hole)).then_some(Self::Catalyst)
        }
    }

    /// What is written on the hole, so that its colour need not be seen.
    pub fn label(self) -> Option<String> {
        match self {
            Self::Step(number) => Some(number.to_string()),
            Self::Colour(colour) => Some(["A", "B", "C"][colour].to_owned()),
            Self::Package | Self::Catalyst | Self::Finisher | Self::LeftBehind => None,
        }
    }

    fn name(self) -> Text {
        match self {
            Self::Package => text::peg_mark_package(),
            Self::Catalyst => text::peg_mark_catalyst(),
            Self::Step(number) => text::peg_mark_step(number),
            Self::Colour(_) => text::peg_mark_colour(self.label().unwrap_or_default()),
            Self::Finisher => text::peg_mark_finisher(),
            Self::LeftBehind => text::peg_mark_left_behind(),
        }
    }
}

impl HoleMarks {
    pub fn unmarked(hole: Hole, has_peg: bool) -> Self {
        Self {
            hole,
            is_blank: false,
            has_peg,
            is_goal: false,
            is_goal_spoken: true,
            is_stranded: false,
            can_jump: false,
            is_held: false,
            is_target: false,
            is_hinted: false,
            is_solvable: false,
            paint: None,
        }
    }

    /// What the position alone says about a hole.
    pub(super) fn in_position(position: &HiQ, hole: Hole) -> Self {
        let is_goal = position.finish() == Some(hole);
        let is_goal_spoken = is_goal && !position.is_english_to_centre();
        Self { is_goal, is_goal_spoken, ..Self::unmarked(hole, position.pegs().contains(hole)) }
    }

    /// The name that screen readers hear.
    pub fn name(self) -> Text {
        let hole = self.hole.to_string();
        let contents = match (self.is_blank, self.has_peg) {
            (true, _) => text::peg_hole_blank(hole),
            (false, true) => text::peg_hole_filled(hole),
            (false, false) => text::peg_hole_empty(hole),
        };
        let marks = [
            self.is_stranded.then(text::peg_mark_stranded),
            self.can_jump.then(text::peg_mark_can_jump),
            self.is_held.then(text::peg_mark_selected),
            self.is_target.then(text::peg_mark_target),
            self.is_hinted.then(text::peg_mark_hint),
            (self.is_goal && self.is_goal_spoken).then(text::peg_mark_goal),
            self.is_solvable.then(text::peg_mark_solvable),
            self.paint.map(Paint::name),
        ];
        text::commas(std::iter::once(contents).chain(marks.into_iter().flatten()))
    }
}
