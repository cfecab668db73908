use super::Hole;
use crate::{Text, text};

/// All that a hole shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HoleMarks {
    pub hole: Hole,
    pub has_peg: bool,
    pub is_stranded: bool,
    pub can_jump: bool,
    pub is_held: bool,
    /// Whether the held peg can land here.
    pub is_target: bool,
    pub is_hinted: bool,
}

impl HoleMarks {
    /// The name that screen readers hear.
    pub fn name(self) -> Text {
        let hole = self.hole.to_string();
        let contents = if self.has_peg { text::peg_hole_filled(hole) } else { text::peg_hole_empty(hole) };
        let marks = [
            self.is_stranded.then(text::peg_mark_stranded),
            self.can_jump.then(text::peg_mark_can_jump),
            self.is_held.then(text::peg_mark_selected),
            self.is_target.then(text::peg_mark_target),
            self.is_hinted.then(text::peg_mark_hint),
        ];
        text::commas(std::iter::once(contents).chain(marks.into_iter().flatten()))
    }
}
