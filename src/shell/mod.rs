//! Draws what all pages share: the header, notices, dialogs, score lists and the small parts of screens.

pub mod cards;
pub mod dialog;
mod header;
mod help;
pub mod icon;
mod language;
mod notices;
pub mod parts;
mod settings;
mod share;
pub mod top_ten;
pub mod widgets;

use parlour_app::shell::{Dialog, ShellMessage};
use parlour_app::{Text, text};

pub use self::settings::apply_settings;
use self::widgets::{actions, button, primary};
use crate::platform::element::by_id;
use crate::platform::node::{Node, el};
use crate::view::Shared;

const NEWS_ID: &str = "news";

/// Everything in the body, round a page's own screen and dialog.
pub fn frame(screen: Vec<Node>, page_dialog: Option<Node>, shared: Shared) -> Vec<Node> {
    let news = el("div.unseen").attr("id", NEWS_ID).attr("role", "log").attr("aria-live", "polite");
    let mut nodes = vec![
        header::draw(shared.shell.game),
        notices::draw(shared.cx.notices()),
        el("main").with(screen),
        news.label(text::news_region()),
        parts::celebration_layer(),
    ];
    nodes.extend(page_dialog);
    match &shared.shell.dialog {
        None => {}
        Some(Dialog::Help(help)) => nodes.push(help::draw(help)),
        Some(Dialog::Settings(dialog)) => nodes.extend(settings::draw(dialog, shared)),
        Some(Dialog::Share(dialog)) => nodes.push(share::draw(dialog, shared)),
    }
    nodes.extend(shared.shell.has_conflict.then(conflict));
    nodes
}

/// Speaks through screen readers. Each message is a new element, so that a repeated one is heard again.
pub fn announce(text: Text) {
    const KEPT: u32 = 3;
    by_id(NEWS_ID).map(|news| news.append(el("p").text(text), KEPT));
}

fn conflict() -> Node {
    let choices = actions([
        primary(text::load_newer_version()).on_press(ShellMessage::LoadNewerVersion),
        button(text::keep_this_version()).on_press(ShellMessage::KeepThisVersion),
    ]);
    dialog::question(text::conflict_title(), text::conflict_explanation(), choices)
        .on_close(ShellMessage::LoadNewerVersion)
}
