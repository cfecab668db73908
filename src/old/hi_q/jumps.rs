//! A finished game's jumps, with the costly ones marked. Pressing one goes back to just before it.

use parlour_core::Round;
use parlour_core::hi_q::HiQ;

use super::Message;
use super::coach::Coach;
use crate::old::platform::dom::{El, el};
use crate::old::platform::events::Wires;
use crate::old::platform::mailbox::Post;
use crate::old::shell::widgets::button;

/// A full board has 33 pegs and no jump, so no game is longer.
const MOST_JUMPS: usize = 31;

pub struct JumpList {
    element: El,
    /// Each list item and its button. They are reused, so that the focus survives a redraw.
    items: Vec<(El, El)>,
    _wires: Wires<Message>,
}

impl JumpList {
    pub fn new(post: &Post<Message>) -> Self {
        let (list, mut wires) = (el("ol"), Wires::new(post));
        let item = |place| {
            let (item, button) = (el("li"), wires.press(button(""), Message::GoTo(place)));
            list.add(&item.add(&button));
            (item, button)
        };
        let items = (0..MOST_JUMPS).map(item).collect();
        let element = el("div.jumps").with(&[el("h2").text("Your jumps"), list]);
        Self { element, items, _wires: wires }
    }

    pub fn element(&self) -> &El {
        &self.element
    }

    pub fn draw(&self, round: &Round<HiQ>, coach: &Coach) {
        let is_shown = coach.history_ends() && !round.history().is_empty();
        self.element.show(is_shown);
        for (place, (item, button)) in self.items.iter().enumerate().filter(|_| is_shown) {
            let jump = round.history().get(place);
            item.show(jump.is_some());
            if let Some(jump) = jump {
                let cost = coach.cost(place).map(|cost| format!(" {cost}"));
                item.class("costly", cost.is_some());
                button.text(&format!("{}. {jump}{}", place + 1, cost.unwrap_or_default()));
                button.state("aria-current", place == round.place());
            }
        }
    }
}
