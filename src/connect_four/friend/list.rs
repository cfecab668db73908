//! The matches on this device, each with whose turn it is.

use parlour_app::connect_four::friend::{FriendMessage, StoredMatch};
use parlour_app::text;

use crate::board::thumbnails;
use crate::platform::node::{Node, el};
use crate::shell::icon::Icon;
use crate::shell::parts::PickerOption;
use crate::shell::widgets::{icon_button, tag};

pub fn draw(matches: &[StoredMatch]) -> Node {
    el("section.stack")
        .with(el("h2").text(text::friend_games()))
        .with(el("ul.picker.rows.matches").with(matches.iter().map(row)))
}

fn row(stored: &StoredMatch) -> Node {
    let id = &stored.link.state.id;
    let option = PickerOption {
        picture: thumbnails::connect_four(stored.game().round.game()),
        name: stored.title(),
        about: stored.details(),
        tag: Some(tag(stored.status()).class("gold", stored.is_own_turn())),
    };
    let description = text::commas([stored.status(), stored.details()]).to_string();
    let open =
        option.button().attr("aria-description", description).on_press(FriendMessage::Open(id.clone()));
    let remove = icon_button(Icon::Close, text::friend_remove_game(stored.title()));
    el("li").key(id.clone()).with([open, remove.on_press(FriendMessage::AskToRemove(id.clone()))])
}
