//! The parts that screens are made of. `docs/look.md` describes them, and `src/styles/shared/parts.css` styles them.

use parlour_app::{Text, text};

use super::widgets::{actions, scroller};
use crate::platform::node::{Node, el, picture};
use crate::platform::tween::decimal;

/// A menu: its contents stand in one column, and scroll if they must. Add the class `wide` for two halves.
pub fn screen(label: Text) -> Node {
    scroller("div.screen", label.clone()).key(label.identity())
}

/// A row of buttons after a [`screen`], which stays in view while the screen scrolls.
pub fn footer(buttons: impl IntoIterator<Item = Node>) -> Node {
    actions(buttons).class("footer", true)
}

/// Makes a new part fade in after those with an earlier `turn`. Laying all of them out at once would make the
/// page stutter on a slow phone.
pub fn in_turn(part: Node, turn: u32) -> Node {
    part.class("in-turn", true).style("--turn", turn.to_string())
}

pub fn title(heading: Text, lead: Option<Text>) -> Node {
    el("div.title").with(el("h1").text(heading)).with(lead.map(|lead| el("p.lead").text(lead)))
}

/// A game's name, under an arc of six of its pieces.
pub fn hero(heading: Text, pieces: [&str; 6]) -> Node {
    let crest = el("div.crest").with(pieces.map(|file| picture("img", file)));
    el("div.title.hero").with([crest, el("h1").text(heading)])
}

/// One choice of a picker: a picture, a name, a line about it, and perhaps a tag.
pub struct PickerOption {
    pub picture: Node,
    pub name: Text,
    pub about: Text,
    pub tag: Option<Node>,
}

impl PickerOption {
    pub fn button(self) -> Node {
        self.fill(el("button.option").attr("type", "button"))
    }

    pub fn link(self, address: String) -> Node {
        self.fill(el("a.option").attr("href", address))
    }

    /// For one that leads nowhere.
    pub fn plain(self) -> Node {
        self.contents(el("div.option"))
    }

    /// `input` is the radio button, with its own name and description.
    pub fn radio(self, input: Node) -> Node {
        let input = input
            .attr("type", "radio")
            .label(self.name.clone())
            .attr("aria-description", self.about.to_string());
        self.contents(el("label.option").with(input))
    }

    /// Only the option's name labels the control, so that a player can say it to voice control.
    fn fill(self, control: Node) -> Node {
        let control = control.key(self.name.to_string()).label(self.name.clone());
        let control = control.attr("aria-description", self.about.to_string());
        self.contents(control)
    }

    fn contents(self, control: Node) -> Node {
        control
            .with([self.picture, el("strong").text(self.name), el("small").text(self.about)])
            .with(self.tag)
    }
}

/// A picker whose options stand one under another.
pub fn rows(options: impl IntoIterator<Item = Node>) -> Node {
    el("ul.picker.rows").with(options.into_iter().map(|option| el("li").with(option)))
}

/// The number of a level, lesson or day, as the element that `selector` names, such as `button.badge`.
pub fn badge(selector: &'static str, number: Text, is_done: bool) -> Node {
    el(selector).class("done", is_done).text(number)
}

/// Three stars, of which some are earned.
pub fn stars(earned: u32) -> Node {
    el("span.stars")
        .attr("role", "img")
        .label(text::stars_earned(earned))
        .style("--stars", earned.to_string())
}

/// The top of a game's result. Its heading takes the focus, so that a second Enter starts nothing.
pub fn result(trophy: Node, is_won: bool, heading: Node) -> Node {
    let trophy = el("div.trophy").class("won", is_won).with(trophy);
    el("div.result").with([trophy, heading.attr("tabindex", "-1").focused()])
}

/// A bar that shows `done` out of `total`.
pub fn meter(label: Text, done: u32, total: u32) -> Node {
    let share = f64::from(done.min(total)) / f64::from(total.max(1));
    el("div.meter")
        .attr("role", "progressbar")
        .label(label)
        .attr("aria-valuenow", done.min(total).to_string())
        .attr("aria-valuemax", total.to_string())
        .style("--value", decimal(share))
}
