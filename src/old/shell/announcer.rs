use crate::old::platform::dom::{El, el};

/// Speaks through screen readers. Each message is a new element, so that a repeated one is heard again.
pub(super) struct Announcer(El);

impl Announcer {
    pub fn new() -> Self {
        Self(el("div.unseen").attr("role", "log").attr("aria-live", "polite").attr("aria-label", "Game news"))
    }

    pub fn element(&self) -> &El {
        &self.0
    }

    pub fn say(&self, text: &str) {
        const KEPT: u32 = 3;
        if self.0.0.child_element_count() >= KEPT {
            self.0.0.first_element_child().inspect(|oldest| oldest.remove());
        }
        self.0.add(&el("p").text(text));
    }
}
