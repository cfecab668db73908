//! The matches on this device, each with how it stands.

use parlour_app::connect_four::friend::{FriendMessage, OpenMatches, StoredMatch, Tag};
use parlour_app::{Context, text};

use crate::board::thumbnails;
use crate::platform::node::{Node, el};
use crate::shell::icon::Icon;
use crate::shell::parts::PickerOption;
use crate::shell::widgets::{icon_button, tag};

pub fn draw(matches: &[StoredMatch], open_matches: &OpenMatches, cx: &Context) -> Node {
    let row = |stored: &StoredMatch| row(stored, stored.tag(open_matches.is_up_to_date(cx, stored)));
    el("section.stack")
        .with(el("h2").text(text::friend_games()))
        .with(el("ul.picker.rows.matches").with(matches.iter().map(row)))
}

fn row(stored: &StoredMatch, Tag { words, is_urgent }: Tag) -> Node {
    let id = &stored.link.state.id;
    let option = PickerOption {
        picture: thumbnails::connect_four(stored.game().round.game()),
        name: stored.title(),
        about: stored.details(),
        tag: Some(tag(words.clone()).class("gold", is_urgent)),
    };
    let description = text::commas([words, stored.details()]).to_string();
    let open =
        option.button().attr("aria-description", description).on_press(FriendMessage::Open(id.clone()));
    let remove = icon_button(Icon::Close, text::friend_remove_game(stored.title()));
    el("li").key(id.clone()).with([open, remove.on_press(FriendMessage::AskToRemove(id.clone()))])
}
