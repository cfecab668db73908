//! Messages under the header that block nothing.

use parlour_records::Player;

use crate::Text;

/// What a notice is about. There is at most one on each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoticeKind {
    NotKept,
    SetAside,
    NearlyFull,
    LaterVersion,
    Extras,
    Import,
    Install,
    Player,
    Language,
    Link,
    Sound,
    Solver,
}

#[derive(Clone, Debug)]
pub struct Notice {
    pub kind: NoticeKind,
    pub text: Text,
    /// A button's label, and what it does. A notice with one is an offer, and one without reports a fault.
    pub offer: Option<(Text, Offer)>,
}

#[derive(Clone, Debug)]
pub enum Offer {
    /// To open the stored game with this id.
    Resume(String),
    ShowSettings,
    ShowInstalling,
    SwitchTo(Player),
}

#[derive(Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub(crate) fn show(&mut self, kind: NoticeKind, text: Text) {
        self.hide(kind);
        self.0.push(Notice { kind, text, offer: None });
    }

    pub(crate) fn offer(&mut self, kind: NoticeKind, text: Text, label: Text, offer: Offer) {
        self.hide(kind);
        self.0.push(Notice { kind, text, offer: Some((label, offer)) });
    }

    pub(crate) fn hide(&mut self, kind: NoticeKind) {
        self.0.retain(|notice| notice.kind != kind);
    }

    /// Hides the notice on a topic, unless it reports a fault.
    pub(crate) fn hide_offer(&mut self, kind: NoticeKind) {
        self.0.retain(|notice| notice.kind != kind || notice.offer.is_none());
    }

    pub fn all(&self) -> &[Notice] {
        &self.0
    }
}
