//! The kinds of modal dialog. One is open for as long as a view draws it.

use parlour_app::shell::BackupReport;
use parlour_app::{Message, Text, text};

use super::icon::Icon;
use super::widgets::{actions, alert, button, icon_button, primary, scroller};
use crate::platform::node::{Node, el};

/// A large dialog, with a close button and contents that scroll.
pub fn sheet(title: Text, contents: impl IntoIterator<Item = Node>, close: impl Into<Message>) -> Node {
    let close = close.into();
    let head =
        [el("h2").text(title.clone()), icon_button(Icon::Close, text::close()).on_press(close.clone())];
    el("dialog.sheet")
        .key(title.identity())
        .label(title)
        .on_close(close)
        .with(el("div.sheet-head").with(head))
        .with(scroller("div.sheet-body", text::dialog_contents()).with(contents))
}

/// A short question, with the buttons that answer it.
pub fn question(title: Text, detail: Text, answers: Node) -> Node {
    let dialog = el("dialog.sheet.small").key(title.identity()).label(title.clone());
    dialog.with([el("h2").text(title), el("p").text(detail), answers])
}

/// Asks before something that cannot be undone. The focus starts on the harmless answer.
pub fn confirm<M: Into<Message>>(title: Text, detail: Text, verb: Text, answer: fn(bool) -> M) -> Node {
    let answers =
        actions([button(text::cancel()).on_press(answer(false)), primary(verb).on_press(answer(true))]);
    question(title, detail, answers).on_close(answer(false))
}

/// Added to a [`sheet`], this stays in view however far the sheet has scrolled. What came of a press belongs here.
pub fn foot(contents: impl IntoIterator<Item = Node>) -> Node {
    el("div.sheet-foot").with(contents)
}

/// What came of the last press.
pub fn report(report: Option<&BackupReport>) -> Vec<Node> {
    // The status is there before it has anything to say, or screen readers would not speak it.
    let status = el("p.report").attr("role", "status");
    match report.cloned() {
        None => vec![status],
        Some(BackupReport::Done(report)) => vec![status.class("callout", true).text(report)],
        Some(BackupReport::Failed(report)) => vec![status, alert(report)],
    }
}
