//! The small parts that screens are made of.

use parlour_app::{Message, Text};

use super::icon::Icon;
use crate::platform::node::{Node, el};

/// A button. Its element is kept from one drawing to the next only while its label is the same message.
pub fn button(label: Text) -> Node {
    el("button.button").attr("type", "button").key(label.identity()).text(label)
}

/// The button that a screen is for.
pub fn primary(label: Text) -> Node {
    button(label).class("primary", true)
}

/// A button whose label gives way to its icon where space is short.
pub fn tool(icon: Icon, label: Text) -> Node {
    let button = el("button.button.tool").attr("type", "button").key(label.identity());
    button.attr("title", label.to_string()).with([icon.draw(), el("span").text(label)])
}

pub fn icon_button(icon: Icon, label: Text) -> Node {
    let button = el("button.icon-button").attr("type", "button").key(label.identity());
    button.attr("title", label.to_string()).label(label).with(icon.draw())
}

pub fn actions(buttons: impl IntoIterator<Item = Node>) -> Node {
    el("div.actions").with(buttons)
}

/// A part that scrolls by itself, by keys too.
pub fn scroller(selector: &'static str, label: Text) -> Node {
    el(selector).attr("role", "group").label(label).attr("tabindex", "0").flag("data-scrolls", true)
}

/// Words that shrink to fit their room, such as a heading with a player's name in it.
pub fn fitted(selector: &'static str, words: Text) -> Node {
    let letters = words.to_string().chars().count();
    el(selector).class("fitted", true).style("--letters", letters.to_string()).text(words)
}

/// The figure called `name`.
pub fn stat(name: &'static str, value: Text) -> Node {
    el("span.value").attr("data-stat", name).text(value)
}

/// A [`stat`] with its label.
pub fn figure(label: Text, stat: Node) -> Node {
    el("p.figure").with(el("span.label").text(label).space()).with(stat)
}

/// A short label on a game, such as why it does not count.
pub fn tag(label: Text) -> Node {
    el("span.tag").text(label)
}

/// A refusal, which screen readers speak as it appears.
pub fn alert(fault: Text) -> Node {
    el("p.callout.problem").key(fault.to_string()).attr("role", "alert").text(fault)
}

pub fn tick_box<M: Into<Message>>(label: Text, is_on: bool, message: impl Fn(bool) -> M + 'static) -> Node {
    let input = el("input").attr("type", "checkbox").checked(is_on).on_toggle(message);
    el("label.tick").with([input, el("span").text(label)])
}

/// A row of radio buttons.
pub fn choice<T: Copy + PartialEq + 'static, M: Into<Message> + 'static>(
    legend: Text,
    options: impl IntoIterator<Item = (T, Text)>,
    chosen: T,
    message: fn(T) -> M,
) -> Node {
    let option = |(value, label)| {
        let input =
            el("input").attr("type", "radio").attr("name", legend.identity()).checked(value == chosen);
        el("label").with([input.on_toggle(move |_| message(value)), el("span").text(label)])
    };
    let options = el("div.options").with(options.into_iter().map(option));
    el("fieldset.choice").with([el("legend").text(legend), options])
}

pub fn text_input(value: &str) -> Node {
    el("input").attr("type", "text").attr("autocomplete", "off").attr("spellcheck", "false").value(value)
}

/// An input under its label.
pub fn field(label: Text, input: Node) -> Node {
    el("label.field-label").with([el("span").text(label), input])
}
