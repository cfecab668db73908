use parlour_app::shell::ShellMessage;
use parlour_app::{Help, Text, text};

use super::dialog::sheet;
use crate::platform::node::{Node, el};

pub fn draw(help: &Help) -> Node {
    let part = |heading: Text, rules: &[Text]| {
        [el("h3").text(heading), el("ul.rules").with(rules.iter().map(|rule| el("li").text(rule.clone())))]
    };
    let keys = help
        .keys
        .iter()
        .cloned()
        .flat_map(|(key, effect)| [el("dt").with(el("kbd").text(key)), el("dd").text(effect)]);
    let mut contents = Vec::from(part(text::help_rules(), &help.rules));
    contents.extend(help.modes.iter().flat_map(|(name, rules)| part(name.clone(), rules)));
    contents.extend([el("h3").text(text::help_keys()), el("dl.keys").with(keys)]);
    sheet(text::help(), contents, ShellMessage::CloseDialog)
}
