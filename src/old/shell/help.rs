use super::app::Chore;
use super::dialog::Dialog;
use crate::old::platform::dom::el;
use crate::old::platform::events::Wires;
use crate::old::platform::mailbox::Post;

/// What a page's help says.
pub struct Help {
    pub rules: &'static [&'static str],
    /// Keys, and what they do.
    pub keys: &'static [(&'static str, &'static str)],
}

pub(super) fn dialog(help: &Help, post: &Post<Chore>) -> Dialog {
    let (rules, keys) = (el("ul.rules"), el("dl.keys"));
    for rule in help.rules {
        rules.add(&el("li").text(rule));
    }
    for (key, effect) in help.keys {
        keys.with(&[el("dt").add(&el("kbd").text(key)), el("dd").text(effect)]);
    }
    let contents = [el("h3").text("Rules"), rules, el("h3").text("Keys"), keys];
    Dialog::sheet("Help", &contents, Wires::new(post), Chore::CloseDialog)
}
