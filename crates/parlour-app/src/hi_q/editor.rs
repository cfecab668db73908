//! The editor, in which a player places holes, pegs and a finishing hole.

use parlour_core::Game;
use parlour_core::hi_q::BoardFault;

use super::edited_position::EditedPosition;
use super::words::why_no_jump;
use super::{ClassicBoard, Effect, Geometry, HiQ, Hole, HoleMarks, Holes, Layout};
use crate::input::{Action, Cursor, Drag, Gesture, Input, Key};
use crate::sound::Sound;
use crate::{Context, Text, text};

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
    StartFrom(Option<HiQ>),
    Undo,
}

pub struct Editor {
    edited: EditedPosition,
    undo_steps: Vec<EditedPosition>,
    tool: Tool,
    cursor: Cursor,
    /// Whether the drag that is under way adds or removes.
    is_adding: bool,
    /// The hole that the last press made for a peg or the finish. A second press there takes it away again.
    brought_hole: Option<Hole>,
    /// Whether the last thing tried was one hole too many.
    has_refused: bool,
}

impl Editor {
    pub(super) fn new(edited: EditedPosition) -> Self {
        let (undo_steps, cursor) = (Vec::new(), Cursor::default());
        let mut editor = Self {
            edited,
            undo_steps,
            tool: Tool::Pegs,
            cursor,
            is_adding: false,
            brought_hole: None,
            has_refused: false,
        };
        editor.cursor.spot = editor.geometry().central_spot();
        editor
    }

    /// # Errors
    /// The position lacks holes or pegs.
    pub(crate) fn position(&self) -> Result<HiQ, BoardFault> {
        self.edited.position()
    }

    /// The position, if a game can be played from it, and otherwise what it lacks.
    pub(super) fn start(&self) -> Result<HiQ, Text> {
        let position = self.position().map_err(|fault| text::board_fault(&fault))?;
        if position.moves().is_empty() { Err(why_no_jump(&position)) } else { Ok(position) }
    }

    /// Why the last press changed nothing.
    pub(super) fn refusal(&self) -> Option<Text> {
        self.has_refused.then(|| text::peg_editor_full(Layout::MOST_HOLES))
    }

    pub fn geometry(&self) -> Geometry {
        if self.edited.is_triangle {
            Geometry::of(ClassicBoard::Triangle.into())
        } else {
            Geometry::whole_square()
        }
    }

    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn tools(&self) -> &'static [Tool] {
        if self.edited.is_triangle {
            &[Tool::Pegs, Tool::Finish]
        } else {
            &[Tool::Pegs, Tool::Holes, Tool::Finish]
        }
    }

    pub fn holes(&self) -> Holes {
        self.edited.holes
    }

    pub fn pegs(&self) -> Holes {
        self.edited.pegs
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_steps.is_empty()
    }

    pub fn marks(&self, hole: Hole) -> HoleMarks {
        HoleMarks {
            is_blank: !self.edited.holes.contains(hole),
            is_goal: self.edited.finish == Some(hole),
            ..HoleMarks::unmarked(hole, self.edited.pegs.contains(hole))
        }
    }

    pub(super) fn edit(&mut self, cx: &mut Context, edit: Edit) {
        let before = self.edited;
        (self.brought_hole, self.has_refused) = (None, false);
        match edit {
            Edit::UseTool(tool) => self.tool = tool,
            Edit::FillWithPegs => self.edited.pegs = self.edited.holes,
            Edit::RemovePegs => self.edited.pegs = Holes::default(),
            Edit::StartFrom(position) => {
                self.edited = position.map(EditedPosition::from).unwrap_or_default();
                self.tool = if position.is_some() { Tool::Pegs } else { Tool::Holes };
            }
            Edit::Undo => self.edited = self.undo_steps.pop().unwrap_or(before),
        }
        if edit != Edit::Undo {
            self.keep_for_undo(before);
        }
        if self.edited != before {
            self.edited.store(cx);
            cx.say(
                text::PegEditorCounts { holes: self.edited.holes.count(), pegs: self.edited.pegs.count() }
                    .text(),
            );
        }
        self.fit_to_board(before);
    }

    /// Takes up what another tab has drawn. Undo brings this tab's drawing back.
    pub(super) fn follow_stored_position(&mut self, cx: &mut Context) {
        let before = self.edited;
        self.edited = EditedPosition::load(cx).unwrap_or(before);
        self.brought_hole.take_if(|_| self.edited != before);
        self.keep_for_undo(before);
        self.fit_to_board(before);
    }

    fn fit_to_board(&mut self, before: EditedPosition) {
        if self.edited.is_triangle != before.is_triangle {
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
        let (Some(hole), before) = (self.geometry().hole_at(self.cursor.spot), self.edited) else { return };
        self.is_adding = match self.tool {
            Tool::Pegs => !before.pegs.contains(hole),
            Tool::Holes => !before.holes.contains(hole),
            Tool::Finish => before.finish != Some(hole),
        };
        self.paint(cx, hole);
        self.brought_hole = (!before.holes.contains(hole)).then_some(hole);
        self.keep_for_undo(before);
    }

    /// Changes one place on the board. A peg or the finish also adds a hole there if there is none.
    fn paint(&mut self, cx: &mut Context, hole: Hole) {
        let mut edited = self.edited;
        match (self.tool, self.is_adding) {
            (Tool::Pegs, true) => {
                (edited.holes, edited.pegs) = (edited.holes.with(hole), edited.pegs.with(hole))
            }
            (Tool::Holes, true) => edited.holes = edited.holes.with(hole),
            (Tool::Finish, true) => (edited.holes, edited.finish) = (edited.holes.with(hole), Some(hole)),
            (Tool::Pegs, false) => edited.pegs = edited.pegs.without(hole),
            (Tool::Holes, false) => {
                (edited.holes, edited.pegs) = (edited.holes.without(hole), edited.pegs.without(hole));
                edited.finish.take_if(|finish| *finish == hole);
            }
            (Tool::Finish, false) => edited.finish = None,
        }
        if self.brought_hole.take() == Some(hole) && !self.is_adding {
            edited.holes = edited.holes.without(hole);
        }
        self.has_refused = edited.holes.count() > Layout::MOST_HOLES;
        if self.has_refused {
            cx.sound(Sound::Refuse);
            cx.effect(Effect::Refuse(hole));
        } else if edited != self.edited {
            self.edited = edited;
            edited.store(cx);
            cx.sound(if self.is_adding { Sound::Select } else { Sound::TakeBack });
            cx.say(self.marks(hole).name());
        }
    }

    fn keep_for_undo(&mut self, before: EditedPosition) {
        if before != self.edited {
            if self.undo_steps.len() == MOST_UNDOS {
                self.undo_steps.remove(0);
            }
            self.undo_steps.push(before);
        }
    }
}
