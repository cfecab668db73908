//! Draws what all pages share: the header, notices, dialogs, score lists and the small parts of screens.

mod backups;
pub mod cards;
pub mod celebration;
pub mod coaching;
pub mod dialog;
mod header;
mod help;
pub mod icon;
mod language;
pub mod news;
mod notices;
pub mod parts;
pub mod players;
mod settings;
mod share;
pub mod top_ten;
pub mod widgets;
mod your_games;

use parlour_app::shell::{Dialog, ShellMessage};
use parlour_app::text;
use parlour_extras as extras;

pub use self::settings::apply_settings;
use self::widgets::{actions, button, primary};
use crate::platform::node::{Node, el};
use crate::view::Shared;

/// Everything in the body, round a page's own screen and dialog.
pub fn frame(
    screen: Vec<Node>,
    page_dialog: Option<Node>,
    above_games: impl FnOnce() -> Option<Node>,
    shared: Shared,
) -> Vec<Node> {
    let mut dialogs = Vec::from_iter(page_dialog);
    match &shared.shell.dialog {
        None => {}
        Some(Dialog::Help(help)) => dialogs.push(help::draw(help)),
        Some(Dialog::Settings(dialog)) => dialogs.extend(extras::run(|| settings::draw(dialog, shared))),
        Some(Dialog::Games(list)) => {
            dialogs.push(extras::run(|| your_games::draw(list, above_games(), shared)))
        }
        Some(Dialog::Players(dialog)) => dialogs.extend(extras::run(|| players::draw(dialog, shared))),
        Some(Dialog::Move(dialog)) => dialogs.push(extras::run(|| backups::moving(dialog, shared))),
        Some(Dialog::Share(dialog)) => dialogs.push(extras::run(|| share::draw(dialog, shared))),
    }
    dialogs.extend(shared.shell.has_conflict.then(conflict));
    let mut nodes = vec![
        header::draw(shared),
        notices::draw(shared.cx.notices()),
        el("main").with(screen),
        news::page_region(),
        celebration::layer(),
    ];
    nodes.extend(dialogs.into_iter().map(|dialog| dialog.with(news::region())));
    nodes
}

fn conflict() -> Node {
    let choices = actions([
        primary(text::load_newer_version()).on_press(ShellMessage::LoadNewerVersion),
        button(text::keep_this_version()).on_press(ShellMessage::KeepThisVersion),
    ]);
    dialog::question(text::conflict_title(), text::conflict_explanation(), choices)
        .on_close(ShellMessage::LoadNewerVersion)
}
