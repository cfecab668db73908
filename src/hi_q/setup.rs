//! The screens that prepare a game: the choice of the empty hole, the editor, and the wait for a puzzle.

use parlour_app::hi_q::{
    ClassicBoard, Edit, Editor, Geometry, HiQPage, HoleChooser, HoleMarks, Message, Par, Tool,
};
use parlour_app::input::Cursor;
use parlour_app::shell::ShellMessage;
use parlour_app::{Text, text};

use super::board::{Wood, stage};
use super::hud;
use crate::platform::node::{Node, el};
use crate::shell::coaching::verdict;
use crate::shell::icon::Icon;
use crate::shell::widgets::{actions, button, choice, figure, primary, scroller, stat, tool};

pub fn hole_chooser(chooser: &HoleChooser, page: &HiQPage) -> Node {
    let lead = el("p.lesson").text(text::peg_choose_hole());
    let title = hud::title(text::peg_board_title(chooser.board()), false, Some(lead));
    let (geometry, cursor) = (chooser.geometry(), chooser.cursor());
    let wood = Wood::still(geometry, cursor, &|hole| chooser.marks(hole)).draw();
    let mut line = chooser.line();
    let par = page.play().coach().par_of(chooser.start()).map(Par::sentence);
    line.detail = text::sentences(std::iter::once(line.detail).chain(par));
    stage("hole", geometry).class("setup", true).with([
        el("div.hud").with([title, verdict(line)]),
        wood,
        scroller("div.side", text::peg_notes()).with(el("div.notes").with(el("p").text(chooser.note()))),
        el("div.tools").with([button(text::peg_back()).on_press(Message::BackToGame), play(true)]),
    ])
}

pub fn editor(editor: &Editor, page: &HiQPage) -> Node {
    let figures = [
        figure(text::peg_tool_holes(), stat("holes", Text::of(editor.holes().count()))),
        figure(text::peg_tool_pegs(), stat("pegs", Text::of(editor.pegs().count()))),
    ];
    // The verdict's own element changes with its tone, and screen readers follow only a region that stays.
    let verdict = el("div").attr("role", "status").with(page.editor_line().map(verdict));
    let head = el("div.hud").with([
        hud::title(text::peg_own_board(), false, None),
        el("div.figures").with(figures),
        verdict,
    ]);
    let (geometry, cursor) = (editor.geometry(), editor.cursor());
    let wood = Wood::still(geometry, cursor, &|hole| editor.marks(hole)).draw();
    let tools = editor.tools().iter().map(|&tool| (tool, tool_name(tool)));
    let side = scroller("div.side", text::peg_editor_controls()).with([
        choice(text::peg_editor_tool(), tools, editor.tool(), |tool| Message::Edit(Edit::UseTool(tool))),
        actions([
            button(text::peg_editor_start_from()).on_press(Message::ShowTemplates),
            button(text::peg_editor_fill()).on_press(Message::Edit(Edit::FillWithPegs)),
            button(text::peg_editor_clear()).on_press(Message::Edit(Edit::RemovePegs)),
        ]),
    ]);
    let is_possible = page.setups().position().is_some();
    let tools = el("div.tools").with([
        tool(Icon::Back, text::peg_back()).on_press(Message::BackToGame),
        tool(Icon::Undo, text::undo()).on_press(Message::Edit(Edit::Undo)).enabled(editor.can_undo()),
        tool(Icon::Share, text::peg_editor_share()).on_press(ShellMessage::ShowShare).enabled(is_possible),
        play(is_possible),
    ]);
    stage("editor", geometry).class("setup", true).with([head, wood, side, tools])
}

/// The empty board, on which the puzzle will be set up.
pub fn awaited_puzzle() -> Node {
    let geometry = Geometry::of(ClassicBoard::English.into());
    let lead = el("p.lesson").attr("role", "status").text(text::peg_making_puzzle());
    stage("awaited", geometry).with([
        el("div.hud").with(hud::title(text::hi_q_title(), false, Some(lead))),
        Wood {
            is_moving: true,
            ..Wood::still(geometry, &Cursor::default(), &|hole| HoleMarks::unmarked(hole, false))
        }
        .draw(),
        el("div.tools").with(tool(Icon::Back, text::peg_back()).on_press(Message::BackToGame)),
    ])
}

fn play(is_possible: bool) -> Node {
    primary(text::peg_play()).on_press(Message::PlaySetup).enabled(is_possible)
}

fn tool_name(tool: Tool) -> Text {
    match tool {
        Tool::Pegs => text::peg_tool_pegs(),
        Tool::Holes => text::peg_tool_holes(),
        Tool::Finish => text::peg_tool_finish(),
    }
}
