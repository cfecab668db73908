//! The editor, in which a player places holes, pegs and a finishing hole.

use parlour_core::pegs::BoardFault;

use super::draft::Draft;
use super::{Board, Effect, Geometry, Hole, HoleMarks, Holes, Layout, PegSolitaire};
use crate::input::{Action, Cursor, Drag, Gesture, Input, Key};
use crate::sound::Sound;
use crate::{Context, text};

const MOST_UNDOS: usize = 200;

/// What a press on the board changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Pegs,
    Holes,
    Finish,
}

/// The editor's controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    UseTool(Tool),
    FillWithPegs,
    RemovePegs,
    /// Starts afresh from a position, or from no holes at all.
    StartFrom(Option<PegSolitaire>),
    Undo,
}

pub struct Editor {
    draft: Draft,
    earlier_drafts: Vec<Draft>,
    tool: Tool,
    cursor: Cursor,
    /// Whether the drag that is under way adds or removes.
    is_adding: bool,
}

impl Editor {
    pub(super) fn new(draft: Draft) -> Self {
        let (earlier_drafts, cursor) = (Vec::new(), Cursor::default());
        let mut editor = Self { draft, earlier_drafts, tool: Tool::Pegs, cursor, is_adding: false };
        editor.cursor.spot = editor.geometry().central_spot();
        editor
    }

    /// # Errors
    /// The position lacks holes or pegs.
    pub fn position(&self) -> Result<PegSolitaire, BoardFault> {
        self.draft.position()
    }

    pub fn geometry(&self) -> Geometry {
        if self.draft.is_triangle { Geometry::of(Board::Triangle.into()) } else { Geometry::whole_square() }
    }

    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn tools(&self) -> &'static [Tool] {
        if self.draft.is_triangle {
            &[Tool::Pegs, Tool::Finish]
        } else {
            &[Tool::Pegs, Tool::Holes, Tool::Finish]
        }
    }

    pub fn holes(&self) -> Holes {
        self.draft.holes
    }

    pub fn pegs(&self) -> Holes {
        self.draft.pegs
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier_drafts.is_empty()
    }

    pub fn marks(&self, hole: Hole) -> HoleMarks {
        HoleMarks {
            is_blank: !self.draft.holes.contains(hole),
            is_goal: self.draft.finish == Some(hole),
            ..HoleMarks::unmarked(hole, self.draft.pegs.contains(hole))
        }
    }

    pub(super) fn edit(&mut self, cx: &mut Context, edit: Edit) {
        let before = self.draft;
        match edit {
            Edit::UseTool(tool) => self.tool = tool,
            Edit::FillWithPegs => self.draft.pegs = self.draft.holes,
            Edit::RemovePegs => self.draft.pegs = Holes::default(),
            Edit::StartFrom(position) => {
                self.draft = position.map(Draft::from).unwrap_or_default();
                self.tool = if position.is_some() { Tool::Pegs } else { Tool::Holes };
            }
            Edit::Undo => self.draft = self.earlier_drafts.pop().unwrap_or(before),
        }
        if edit != Edit::Undo {
            self.keep_for_undo(before);
        }
        if self.draft != before {
            self.draft.store(cx);
            cx.say(text::peg_editor_counts(self.draft.holes.count(), self.draft.pegs.count()));
        }
        self.fit_to_draft(before);
    }

    /// Takes up what another tab has drawn. Undo brings this tab's drawing back.
    pub(super) fn follow_stored_draft(&mut self, cx: &mut Context) {
        let before = self.draft;
        self.draft = Draft::load(cx).unwrap_or(before);
        self.keep_for_undo(before);
        self.fit_to_draft(before);
    }

    fn fit_to_draft(&mut self, before: Draft) {
        if self.draft.is_triangle != before.is_triangle {
            self.cursor = Cursor::at(self.geometry().central_spot());
        }
        if !self.tools().contains(&self.tool) {
            self.tool = Tool::Pegs;
        }
    }

    /// Returns whether the player wants to leave.
    pub(super) fn read(&mut self, cx: &mut Context, input: Input) -> bool {
        let geometry = self.geometry();
        for action in self.cursor.read(cx, input, &geometry) {
            match action {
                Action::Gesture(Gesture::Press(spot)) => {
                    self.cursor.spot = spot;
                    self.toggle(cx);
                }
                Action::Key(Key::Activate) => self.toggle(cx),
                Action::Gesture(Gesture::Drag(Drag { over: Some(spot), .. })) if spot != self.cursor.spot => {
                    self.cursor.spot = spot;
                    geometry.hole_at(spot).into_iter().for_each(|hole| self.paint(cx, hole));
                }
                Action::Key(Key::Undo) => self.edit(cx, Edit::Undo),
                Action::Key(Key::Escape) => return true,
                _ => {}
            }
        }
        false
    }

    /// Changes the place under the cursor. A drag then goes on to do the same to others.
    fn toggle(&mut self, cx: &mut Context) {
        let (Some(hole), before) = (self.geometry().hole_at(self.cursor.spot), self.draft) else { return };
        self.is_adding = match self.tool {
            Tool::Pegs => !before.pegs.contains(hole),
            Tool::Holes => !before.holes.contains(hole),
            Tool::Finish => before.finish != Some(hole),
        };
        self.paint(cx, hole);
        self.keep_for_undo(before);
    }

    /// A peg or the finish brings its own hole.
    fn paint(&mut self, cx: &mut Context, hole: Hole) {
        let mut draft = self.draft;
        match (self.tool, self.is_adding) {
            (Tool::Pegs, true) => (draft.holes, draft.pegs) = (draft.holes.with(hole), draft.pegs.with(hole)),
            (Tool::Holes, true) => draft.holes = draft.holes.with(hole),
            (Tool::Finish, true) => (draft.holes, draft.finish) = (draft.holes.with(hole), Some(hole)),
            (Tool::Pegs, false) => draft.pegs = draft.pegs.without(hole),
            (Tool::Holes, false) => {
                (draft.holes, draft.pegs) = (draft.holes.without(hole), draft.pegs.without(hole));
                draft.finish.take_if(|finish| *finish == hole);
            }
            (Tool::Finish, false) => draft.finish = None,
        }
        if draft.holes.count() > Layout::MOST_HOLES {
            cx.sound(Sound::Refuse);
            cx.effect(Effect::Refuse(hole));
            cx.say(text::peg_editor_full(Layout::MOST_HOLES));
        } else if draft != self.draft {
            self.draft = draft;
            draft.store(cx);
            cx.sound(if self.is_adding { Sound::Select } else { Sound::TakeBack });
            cx.say(self.marks(hole).name());
        }
    }

    fn keep_for_undo(&mut self, before: Draft) {
        if before != self.draft {
            if self.earlier_drafts.len() == MOST_UNDOS {
                self.earlier_drafts.remove(0);
            }
            self.earlier_drafts.push(before);
        }
    }
}
