//! The small parts that screens are made of.

use super::icon::Icon;
use crate::old::platform::dom::{El, el};

pub fn button(label: &str) -> El {
    el("button.button").attr("type", "button").text(label)
}

/// The button that a screen is for.
pub fn primary(label: &str) -> El {
    button(label).class("primary", true)
}

/// A button whose label gives way to its icon where space is short.
pub fn tool(icon: Icon, label: &str) -> El {
    button("").class("tool", true).attr("title", label).with(&[icon.draw(), el("span").text(label)])
}

pub fn icon_button(icon: Icon, label: &str) -> El {
    el("button.icon-button")
        .attr("type", "button")
        .attr("aria-label", label)
        .attr("title", label)
        .add(&icon.draw())
}

pub fn actions(buttons: &[El]) -> El {
    el("div.actions").with(buttons)
}

/// Marks the element that takes the focus when its screen appears.
pub fn focused(element: El) -> El {
    element.flag("data-focus", true)
}

/// A part that scrolls by itself, by keys too.
pub fn scroller(selector: &str, label: &str) -> El {
    el(selector)
        .attr("role", "group")
        .attr("aria-label", label)
        .attr("tabindex", "0")
        .flag("data-scrolls", true)
}

/// The element that holds the figure called `name`.
pub fn stat(name: &str) -> El {
    el("span.value").attr("data-stat", name)
}

/// A figure with its label.
pub fn figure(label: &str, value: &El) -> El {
    el("p.figure").with(&[el("span.label").text(label).words(" "), value.clone()])
}

/// A tick box. Returns its label, and the input in it.
pub fn tick_box(label: &str, on: bool) -> (El, El) {
    let input = el("input").attr("type", "checkbox");
    input.input().set_checked(on);
    (el("label.tick").add(&input).words(label), input)
}

/// A row of radio buttons. Returns the group, and the inputs in it.
pub fn choice(legend: &str, options: &[&str], chosen: usize) -> (El, Vec<El>) {
    let row = el("div.options");
    let option = |(index, label): (usize, &&str)| {
        let input = el("input").attr("type", "radio").attr("name", legend);
        input.input().set_checked(index == chosen);
        row.add(&el("label").add(&input).add(&el("span").text(label)));
        input
    };
    let inputs = options.iter().enumerate().map(option).collect();
    (el("fieldset.choice").with(&[el("legend").text(legend), row.clone()]), inputs)
}

/// Which of a [`choice`]'s inputs is ticked.
pub fn chosen(inputs: &[El]) -> usize {
    inputs.iter().position(|input| input.input().checked()).unwrap_or(0)
}

/// A text box under its label. Returns both, and the input alone.
pub fn text_box(label: &str) -> (El, El) {
    let input = el("input").attr("type", "text").attr("autocomplete", "off").attr("spellcheck", "false");
    (el("label.field-label").with(&[el("span").text(label), input.clone()]), input)
}
