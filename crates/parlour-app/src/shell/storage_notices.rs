//! Tells the player when what they have stored is at risk.

use parlour_records::Trouble;

use crate::notices::{NoticeKind, Offer};
use crate::{Context, Keeping, text};

/// The offer is made only as a page opens, so that it never interrupts a move, and only until it has been answered.
pub(super) fn offer_installing(cx: &mut Context) {
    if cx.device.keeping == Keeping::Lasting || cx.store.has_answered_install_offer() {
        return;
    }
    let (words, label, offer) = match (cx.device.keeping, cx.store.has_something_to_lose()) {
        (Keeping::ForAWeek, true) => (text::install_offer(), text::install_show_how(), Offer::ShowInstalling),
        (Keeping::Installed, false) => (text::install_bring_along(), text::settings(), Offer::ShowSettings),
        _ => return,
    };
    cx.notices.offer(NoticeKind::Install, words, label, offer);
}

pub(super) fn dismiss(cx: &mut Context, kind: NoticeKind) {
    cx.notices.hide(kind);
    if kind == NoticeKind::Install {
        cx.store.answer_install_offer();
    }
}

pub(super) fn report_troubles(cx: &mut Context) {
    while let Some(trouble) = cx.store.next_trouble() {
        match trouble {
            Trouble::NotKept => cx.notices.show(NoticeKind::NotKept, text::storage_not_kept()),
            Trouble::SetAside => cx.notices.show(NoticeKind::SetAside, text::storage_set_aside()),
            Trouble::LaterVersion => cx.notices.show(NoticeKind::LaterVersion, text::storage_later_version()),
            Trouble::NearlyFull => {
                let (words, label) = (text::storage_nearly_full(), text::see_what_to_do());
                cx.notices.offer(NoticeKind::NearlyFull, words, label, Offer::ShowSettings);
            }
        }
    }
}
