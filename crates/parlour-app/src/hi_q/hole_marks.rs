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
    /// Whether the course's next package clears it.
    pub is_in_package: bool,
    pub is_catalyst: bool,
}

impl HoleMarks {
    pub(super) fn unmarked(hole: Hole, has_peg: bool) -> Self {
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
            is_in_package: false,
            is_catalyst: false,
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
            self.is_in_package.then(text::peg_mark_package),
            self.is_catalyst.then(text::peg_mark_catalyst),
        ];
        text::commas(std::iter::once(contents).chain(marks.into_iter().flatten()))
    }
}
