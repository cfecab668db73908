//! What screen readers are told. An open dialog makes the rest of the page inert, live regions included, so each
//! dialog has a region of its own and news goes to the one on top.

use std::collections::VecDeque;

use parlour_app::notices::Notices;
use parlour_app::{Text, text};

use crate::platform::element::{El, find, top_dialog};
use crate::platform::mailbox::{Timeout, timeout};
use crate::platform::node::{Node, el};

const KEPT: u32 = 3;
/// Screen readers speak only changes to a region that they already know, so a new one is left empty for this long.
const NEW_REGION_MS: u32 = 150;

pub(super) fn page_region() -> Node {
    region().attr("role", "log").label(text::news_region())
}

pub(super) fn region() -> Node {
    el("div.unseen.news").attr("aria-live", "polite")
}

#[derive(Default)]
pub struct Announcer {
    dialog: Option<El>,
    /// Whether the last drawing opened or closed a dialog, and so brought another region within hearing.
    is_region_new: bool,
    notices: Vec<Text>,
    delayed: VecDeque<Timeout>,
}

impl Announcer {
    /// Takes note of a new drawing. A notice speaks for itself, unless it has appeared behind a dialog.
    pub fn follow(&mut self, notices: &Notices) {
        self.is_region_new = std::mem::replace(&mut self.dialog, top_dialog()) != self.dialog;
        let known = std::mem::take(&mut self.notices);
        for notice in notices.all() {
            if self.dialog.is_some() && !known.contains(&notice.text) {
                self.say(notice.text.clone());
            }
            self.notices.push(notice.text.clone());
        }
    }

    pub fn say(&mut self, text: Text) {
        if !self.is_region_new {
            return append(text);
        }
        self.delayed.truncate(KEPT as usize - 1);
        self.delayed.push_front(timeout(NEW_REGION_MS, Box::new(move || append(text))));
    }
}

/// Each message is a new element, so that a repeated one is heard again.
fn append(text: Text) {
    let region = top_dialog().map_or_else(|| find("body > .news"), |dialog| dialog.find(".news"));
    region.map(|region| region.append(el("p").text(text), KEPT));
}
