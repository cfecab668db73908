//! The choice of language in the settings.

use parlour_app::shell::ShellMessage;
use parlour_app::{Text, text};

use crate::platform::node::{Node, el};
use crate::view::Shared;

/// There is nothing to draw while there is only English.
pub fn choice(shared: Shared) -> Option<Node> {
    let option = |code: Option<String>, label: Node| {
        let input = el("input").attr("type", "radio").attr("name", "language");
        let input = input.checked(code == shared.shell.language.chosen);
        el("label").with([input.on_toggle(move |_| ShellMessage::ChooseLanguage(code.clone())), label])
    };
    let offered = &shared.cx.device().languages.offered;
    let named = offered.iter().map(|language| {
        let name = el("span").attr("lang", language.code.clone()).attr("translate", "no");
        option(Some(language.code.clone()), name.text(Text::of(&language.name)))
    });
    let options =
        el("div.options").with(option(None, el("span").text(text::language_automatic()))).with(named);
    (offered.len() > 1)
        .then(|| el("fieldset.choice.languages").with([el("legend").text(text::setting_language()), options]))
}
