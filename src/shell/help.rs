use parlour_app::shell::ShellMessage;
use parlour_app::{Help, text};

use super::dialog::sheet;
use crate::platform::node::{Node, el};

pub fn draw(help: &Help) -> Node {
    let rules = help.rules.iter().map(|rule| el("li").text(rule.clone()));
    let keys = help
        .keys
        .iter()
        .cloned()
        .flat_map(|(key, effect)| [el("dt").with(el("kbd").text(key)), el("dd").text(effect)]);
    let contents = [
        el("h3").text(text::help_rules()),
        el("ul.rules").with(rules),
        el("h3").text(text::help_keys()),
        el("dl.keys").with(keys),
    ];
    sheet(text::help(), contents, ShellMessage::CloseDialog)
}
