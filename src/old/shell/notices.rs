//! Messages under the header that block nothing.

use super::app::Chore;
use super::icon::Icon;
use super::widgets::{button, icon_button};
use crate::old::platform::dom::{El, el};
use crate::old::platform::events::Wires;
use crate::old::platform::mailbox::Post;

/// What a notice is about. There is at most one on each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    NotKept,
    SetAside,
    Link,
    OtherTab,
    Sound,
    Solver,
}

struct Notice {
    topic: Topic,
    element: El,
    _wires: Wires<Chore>,
}

pub(super) struct Notices {
    region: El,
    shown: Vec<Notice>,
    post: Post<Chore>,
}

impl Notices {
    pub fn new(post: &Post<Chore>) -> Self {
        let region = el("section.notices").attr("aria-label", "Notices").show(false);
        Self { region, shown: Vec::new(), post: post.clone() }
    }

    pub fn element(&self) -> &El {
        &self.region
    }

    pub fn show(&mut self, topic: Topic, text: &str, action: Option<(&str, Chore)>) {
        self.hide(topic);
        let mut wires = Wires::new(&self.post);
        let role = if action.is_some() { "status" } else { "alert" };
        let element = el("div.notice").attr("role", role).add(&el("p").text(text));
        if let Some((label, chore)) = action {
            element.add(&wires.press(button(label), chore));
        }
        element.add(&wires.press(icon_button(Icon::Close, "Dismiss"), Chore::Dismiss(topic)));
        self.region.show(true).add(&element);
        self.shown.push(Notice { topic, element, _wires: wires });
    }

    pub fn hide(&mut self, topic: Topic) {
        if let Some(index) = self.shown.iter().position(|notice| notice.topic == topic) {
            let element = self.shown.remove(index).element;
            if element.has_focus() {
                self.post.send(Chore::FocusLost);
            }
            element.remove();
            self.region.show(!self.shown.is_empty());
        }
    }
}
