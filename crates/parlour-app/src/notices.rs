//! Messages under the header that block nothing.

use crate::Text;

/// What a notice is about. There is at most one on each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    NotKept,
    SetAside,
    NearlyFull,
    LaterVersion,
    Import,
    Language,
    Link,
    Sound,
    Solver,
}

#[derive(Clone, Debug)]
pub struct Notice {
    pub topic: Topic,
    pub text: Text,
    /// A button's label, and what it does. A notice with one is an offer, and one without reports a fault.
    pub offer: Option<(Text, Offer)>,
}

#[derive(Clone, Debug)]
pub enum Offer {
    /// To open the stored game with this id.
    Resume(String),
    ShowSettings,
}

#[derive(Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub(crate) fn show(&mut self, topic: Topic, text: Text) {
        self.hide(topic);
        self.0.push(Notice { topic, text, offer: None });
    }

    pub(crate) fn offer(&mut self, topic: Topic, text: Text, label: Text, offer: Offer) {
        self.hide(topic);
        self.0.push(Notice { topic, text, offer: Some((label, offer)) });
    }

    pub(crate) fn hide(&mut self, topic: Topic) {
        self.0.retain(|notice| notice.topic != topic);
    }

    /// Hides the notice on a topic, unless it reports a fault.
    pub(crate) fn hide_offer(&mut self, topic: Topic) {
        self.0.retain(|notice| notice.topic != topic || notice.offer.is_none());
    }

    pub fn all(&self) -> &[Notice] {
        &self.0
    }
}
