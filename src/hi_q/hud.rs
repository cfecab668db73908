//! What stands above the board: the title.

use parlour_app::Text;

use crate::platform::node::{Node, el};

/// The game's own name is set large, and any other smaller so that it fits a line.
pub fn title(heading: Text, is_hero: bool, lead: Option<Node>) -> Node {
    el("div.title").class("hero", is_hero).with(el("h1").text(heading)).with(lead)
}
