//! Playing a friend: the forms, the list of games and the board.

mod devices;
mod dialogs;
mod forms;
mod list;
mod play;

use parlour_app::connect_four::friend::{FriendScreen, OpenMatches};
use parlour_app::{Text, text};

pub use self::devices::FriendDevices;
pub use self::dialogs::dialog;
use crate::platform::node::{Node, el};
use crate::shell::widgets::button;
use crate::view::Shared;

pub fn draw(screen: &FriendScreen, matches: &OpenMatches, shared: Shared) -> Node {
    match screen {
        FriendScreen::Menu(menu) => forms::menu(menu, matches, shared.cx),
        FriendScreen::Joining(joining) => forms::joining(joining),
        FriendScreen::Play(play) => play::draw(play, matches.delivery(play.stored()), shared),
    }
}

/// The label is one piece, or the button would set its gap between the words and the name.
fn i_am_button(name: Text) -> Node {
    button(Text::default()).with(el("span").text(text::friend_i_am(name)))
}
