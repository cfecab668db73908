//! The screens that stand in the game's place while the player prepares the next one.

use super::edited_position::EditedPosition;
use super::{Edit, Editor, HiQ, HoleChooser};
use crate::Context;
use crate::input::Input;

pub enum Setup {
    Hole(HoleChooser),
    Editor(Editor),
}

#[derive(Default)]
pub struct Setups {
    shown: Option<Setup>,
    /// The editor as the player left it, with the steps that Undo can take back.
    closed_editor: Option<Editor>,
}

impl Setups {
    pub fn shown(&self) -> Option<&Setup> {
        self.shown.as_ref()
    }

    pub fn editor(&self) -> Option<&Editor> {
        if let Some(Setup::Editor(editor)) = &self.shown { Some(editor) } else { None }
    }

    /// The position that the screen would start a game from, if it is a possible one.
    pub fn position(&self) -> Option<HiQ> {
        match self.shown.as_ref()? {
            Setup::Hole(chooser) => Some(chooser.start()),
            Setup::Editor(editor) => parlour_extras::run(|| editor.start().ok()),
        }
    }

    pub(super) fn screen(&self) -> &'static str {
        match self.shown {
            None => "",
            Some(Setup::Hole(_)) => "hole",
            Some(Setup::Editor(_)) => "editor",
        }
    }

    pub(super) fn choose_hole(&mut self, start: HiQ) {
        self.close();
        self.shown = HoleChooser::new(start).map(Setup::Hole);
    }

    /// Opens the editor as it was left, or else on `position`.
    pub(super) fn open_editor(&mut self, cx: &mut Context, position: HiQ) {
        self.close();
        let stored = || Editor::new(EditedPosition::load(cx).unwrap_or(position.into()));
        self.shown = Some(Setup::Editor(self.closed_editor.take().unwrap_or_else(stored)));
    }

    pub(super) fn refresh(&mut self, cx: &mut Context) {
        if let (Some(Setup::Editor(editor)), _) | (_, Some(editor)) =
            (&mut self.shown, &mut self.closed_editor)
        {
            parlour_extras::run(|| editor.follow_stored_position(cx));
        }
    }

    pub(super) fn close(&mut self) {
        if let Some(Setup::Editor(editor)) = self.shown.take() {
            self.closed_editor = Some(editor);
        }
    }

    pub(super) fn edit(&mut self, cx: &mut Context, edit: Edit) {
        if let Some(Setup::Editor(editor)) = &mut self.shown {
            editor.edit(cx, edit);
        }
    }

    /// Returns whether the player wants to leave.
    pub(super) fn read(&mut self, cx: &mut Context, input: Input) -> bool {
        match &mut self.shown {
            Some(Setup::Hole(chooser)) => chooser.read(cx, input),
            Some(Setup::Editor(editor)) => editor.read(cx, input),
            None => false,
        }
    }
}
