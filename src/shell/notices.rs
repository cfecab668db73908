use parlour_app::notices::{Notice, Notices};
use parlour_app::shell::ShellMessage;
use parlour_app::text;

use super::icon::Icon;
use super::widgets::{button, icon_button};
use crate::platform::node::{Node, el};

/// The region is there even when it is empty, because screen readers speak only changes to a live region.
pub fn draw(notices: &Notices) -> Node {
    let region = el("section.notices").label(text::notices_region()).attr("aria-live", "polite");
    region.with(notices.all().iter().cloned().map(notice))
}

fn notice(Notice { kind, text, offer }: Notice) -> Node {
    el("div.notice")
        .key(text.to_string())
        .attr("role", if offer.is_some() { "status" } else { "alert" })
        .with(el("p").text(text))
        .with(offer.map(|(label, offer)| button(label).on_press(ShellMessage::from(offer))))
        .with(icon_button(Icon::Close, text::dismiss()).on_press(ShellMessage::Dismiss(kind)))
}
