//! A position in the making, which may not be possible yet. It is stored, so that a reload keeps it.

use parlour_core::hi_q::BoardFault;
use parlour_records::EditorDrawing;

use super::{ClassicBoard, HiQ, Hole, Holes, Layout};
use crate::Context;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct EditedPosition {
    pub holes: Holes,
    pub pegs: Holes,
    pub finish: Option<Hole>,
    /// The triangle's holes are not on the square grid, so they cannot be changed.
    pub is_triangle: bool,
}

impl From<HiQ> for EditedPosition {
    fn from(position: HiQ) -> Self {
        Self {
            holes: position.layout().holes(),
            pegs: position.pegs(),
            finish: position.finish(),
            is_triangle: position.layout().board() == Some(ClassicBoard::Triangle),
        }
    }
}

impl EditedPosition {
    pub(crate) fn position(self) -> Result<HiQ, BoardFault> {
        let layout =
            if self.is_triangle { ClassicBoard::Triangle.into() } else { Layout::custom(self.holes)? };
        HiQ::new(layout, self.pegs, self.finish)
    }

    /// The position that was last stored, less any peg or finish that is not in one of its holes.
    pub(crate) fn load(cx: &mut Context) -> Option<Self> {
        let EditorDrawing { holes, pegs, finish, is_triangle, .. } = stored(cx)?;
        let holes = if is_triangle {
            Layout::from(ClassicBoard::Triangle).holes()
        } else {
            holes.into_iter().collect()
        };
        let in_holes = |hole: &Hole| holes.contains(*hole);
        let (pegs, finish) = (pegs.into_iter().filter(in_holes).collect(), finish.filter(in_holes));
        (holes.count() <= Layout::MOST_HOLES).then_some(Self { holes, pegs, finish, is_triangle })
    }

    pub(crate) fn store(self, cx: &mut Context) {
        let Self { holes, pegs, finish, is_triangle } = self;
        let earlier = stored(cx).map(|drawing| drawing.when);
        let (holes, pegs, when) =
            (holes.iter().collect(), pegs.iter().collect(), cx.wall_time_after(earlier));
        cx.store.add_progress(EditorDrawing { id: (), holes, pegs, finish, is_triangle, when });
    }
}

fn stored(cx: &mut Context) -> Option<EditorDrawing> {
    cx.store.progress().pop()
}
