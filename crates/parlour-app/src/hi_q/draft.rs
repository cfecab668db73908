//! A position in the making, which may not be possible yet. It is stored, so that a reload keeps it.

use parlour_core::pegs::BoardFault;
use parlour_records::Progress;
use serde_json::json;

use super::{Board, Hole, Holes, Layout, PegSolitaire};
use crate::Context;

const STORED: Progress = Progress { name: "hi-q-editor", room: 1 };
const ID: &str = "draft";

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Draft {
    pub holes: Holes,
    pub pegs: Holes,
    pub finish: Option<Hole>,
    /// The triangle's holes are not on the square grid, so they cannot be changed.
    pub is_triangle: bool,
}

impl From<PegSolitaire> for Draft {
    fn from(position: PegSolitaire) -> Self {
        Self {
            holes: position.layout().holes(),
            pegs: position.pegs(),
            finish: position.finish(),
            is_triangle: position.layout().board() == Some(Board::Triangle),
        }
    }
}

impl Draft {
    pub fn position(self) -> Result<PegSolitaire, BoardFault> {
        let layout = if self.is_triangle { Board::Triangle.into() } else { Layout::custom(self.holes)? };
        PegSolitaire::new(layout, self.pegs, self.finish)
    }

    /// The draft that was last stored, less any peg or finish that is not in one of its holes.
    pub fn load(cx: &mut Context) -> Option<Self> {
        let data = cx.store.progress_entry(STORED, ID)?.data;
        let read = |field: &str| -> Option<Holes> {
            data[field].as_str()?.split_whitespace().map(|name| name.parse().ok()).collect()
        };
        let is_triangle = data["triangle"] == true;
        let holes = if is_triangle { Layout::from(Board::Triangle).holes() } else { read("holes")? };
        let in_holes = |field| Some(read(field)?.iter().filter(move |&hole| holes.contains(hole)));
        let (pegs, finish) = (in_holes("pegs")?.collect(), in_holes("finish")?.next());
        (holes.count() <= Layout::MOST_HOLES).then_some(Self { holes, pegs, finish, is_triangle })
    }

    pub fn store(self, cx: &mut Context) {
        let names = |holes: Holes| holes.iter().map(|hole| hole.to_string()).collect::<Vec<_>>().join(" ");
        let data = json!({
            "holes": names(self.holes),
            "pegs": names(self.pegs),
            "finish": names(self.finish.into_iter().collect()),
            "triangle": self.is_triangle,
        });
        cx.replace_progress(STORED, ID, data);
    }
}
