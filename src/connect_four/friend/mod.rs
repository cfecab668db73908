//! Playing a friend: the forms, the list of games and the board.

mod devices;
mod forms;
mod list;
mod play;

use parlour_app::connect_four::friend::{FriendMessage, FriendScreen};
use parlour_app::{Text, text};

pub use self::devices::FriendDevices;
use crate::platform::node::{Node, el};
use crate::shell::dialog::confirm;
use crate::shell::widgets::button;
use crate::view::Shared;

pub fn draw(screen: &FriendScreen, shared: Shared) -> Node {
    match screen {
        FriendScreen::Menu(menu) => forms::menu(menu),
        FriendScreen::Joining(joining) => forms::joining(joining),
        FriendScreen::Play(play) => play::draw(play, shared),
    }
}

/// The label is one piece, or the button would set its gap between the words and the name.
fn i_am_button(name: Text) -> Node {
    button(Text::default()).with(el("span").text(text::friend_i_am(name)))
}

pub fn dialog(screen: &FriendScreen) -> Option<Node> {
    let (question, warning, verb) = match screen {
        FriendScreen::Menu(menu) if menu.to_remove.is_some() => {
            (text::friend_remove_question(), text::friend_remove_warning(), text::friend_remove())
        }
        FriendScreen::Play(play) if play.is_asking_to_resign => {
            (text::friend_resign_question(), text::friend_resign_warning(), text::friend_resign())
        }
        _ => return None,
    };
    Some(confirm(question, warning, verb, FriendMessage::Confirm))
}
