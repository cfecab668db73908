//! The dialog that offers links, and takes a friend's.

use parlour_app::shell::{Clipboard, ShareDialog, ShareMessage, ShellMessage};
use parlour_app::{Text, text};

use super::dialog::{foot, sheet};
use super::widgets::{alert, button, choice, field, primary, text_input};
use crate::platform::node::{Node, el};
use crate::view::Shared;

pub fn draw(dialog: &ShareDialog, shared: Shared) -> Node {
    let pasted = text_input(&dialog.pasted).on_input(|typed| ShellMessage::Share(ShareMessage::Typed(typed)));
    let form = el("form.beside")
        .on_submit(ShellMessage::Share(ShareMessage::Open))
        .with([field(text::paste_code(), pasted), primary(text::open_code()).attr("type", "submit")]);
    sheet(text::share(), links(dialog, shared), ShellMessage::CloseDialog)
        .with(foot(form).with(dialog.fault.clone().map(alert)))
}

fn links(dialog: &ShareDialog, shared: Shared) -> Vec<Node> {
    let (Some(link), Some(code)) = (dialog.link(), dialog.code()) else { return Vec::new() };
    let clipboard = &shared.shell.clipboard;
    let status = match (clipboard.outcome(&link), clipboard.outcome(&code)) {
        (Some(true), _) => text::link_copied(),
        (_, Some(true)) => text::code_copied(),
        (None, None) => Text::default(),
        _ => text::copy_refused(),
    };
    let row = |label, verb, value: String| {
        let input = text_input(&value).flag("readonly", true).select_on_focus();
        let was_refused = clipboard.outcome(&value) == Some(false);
        let input = if was_refused { input.attr("id", Clipboard::FALLBACK_ID) } else { input };
        el("div.beside").with([field(label, input), button(verb).on_press(ShellMessage::Copy(value))])
    };
    let is_on_disk = shared.cx.device().is_on_disk();
    let labels = dialog.links.iter().map(|link| link.label.clone()).enumerate();
    vec![
        choice(text::share_what(), labels, dialog.chosen, |index| {
            ShellMessage::Share(ShareMessage::Choose(index))
        }),
        row(text::share_link(), text::copy_link(), link),
        el("p.quiet").text(if is_on_disk {
            text::share_advice_on_disk()
        } else {
            text::share_advice_hosted()
        }),
        row(text::share_code(), text::copy_code(), code),
        el("p.copied").attr("role", "status").text(status),
    ]
}
