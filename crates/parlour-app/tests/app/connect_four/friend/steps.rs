//! What a friend does on the page, and what they see there.

use parlour_app::connect_four::friend::{
    FriendMenu, FriendMessage, FriendPlay, FriendScreen, Match, Note, Sending, StoredMatch,
};
use parlour_app::connect_four::{Message, Screen};
use parlour_app::input::Key;

pub use crate::connect_four::steps::{GameTab, open};

pub const RELAY: &str = "http://127.0.0.1:2586";

pub fn screen(tab: &GameTab) -> &FriendScreen {
    let Screen::Friend(screen) = &tab.page().screen else { panic!("no friend's screen shows") };
    screen
}

pub fn menu(tab: &GameTab) -> &FriendMenu {
    let FriendScreen::Menu(menu) = screen(tab) else { panic!("the friends' menu does not show") };
    menu
}

pub fn play(tab: &GameTab) -> &FriendPlay {
    let FriendScreen::Play(play) = screen(tab) else { panic!("no friend's game shows") };
    play
}

pub fn state(tab: &GameTab) -> &Match {
    &play(tab).stored().link.state
}

pub fn moves(tab: &GameTab) -> String {
    play(tab).game().moves().iter().map(ToString::to_string).collect()
}

pub fn status(tab: &GameTab) -> String {
    play(tab).status().to_string()
}

/// The refusal of the last link, or else the remark beside the board.
pub fn remark(tab: &GameTab) -> String {
    match &play(tab).note {
        Some(Note::Refusal(cause)) => cause.to_string(),
        _ => play(tab).remark().unwrap_or_default().to_string(),
    }
}

pub fn sending(tab: &GameTab) -> Sending {
    let stored = play(tab).stored();
    Sending::of(stored, tab.page().matches.delivery(stored), tab.app.context())
}

pub fn delivery(tab: &GameTab) -> String {
    sending(tab).status.unwrap().to_string().replace("127.0.0.1:2586", "RELAY")
}

/// What follows `#` in the link that the page offers.
pub fn link(tab: &GameTab) -> String {
    sending(tab).link.expect("a link is on offer").link.split_once('#').unwrap().1.to_owned()
}

pub fn invite(tab: &mut GameTab, name: &str, relay: Option<&str>) {
    tab.send(Message::ShowFriends);
    if let Some(relay) = relay {
        tab.send(FriendMessage::ChooseLive(true));
        tab.send(FriendMessage::TypedRelay(relay.to_owned()));
    }
    submit_name(tab, name);
}

pub fn submit_name(tab: &mut GameTab, name: &str) {
    tab.send(FriendMessage::TypedName(name.to_owned()));
    tab.send(FriendMessage::Submit);
}

/// All that the question on the screen says, if there is one.
pub fn question(tab: &GameTab) -> Option<String> {
    let question = match screen(tab) {
        FriendScreen::Joining(joining) => joining.question.as_ref()?,
        _ => play(tab).question.as_ref()?,
    };
    let words = [&question.title].into_iter().chain(&question.acts).map(ToString::to_string);
    Some(words.collect::<Vec<_>>().join(" "))
}

pub fn answer(tab: &mut GameTab, agrees: bool) {
    assert!(question(tab).is_some(), "nothing is being asked");
    tab.send(FriendMessage::Confirm(agrees));
}

/// The list of games with friends, each with its tag.
pub fn listed(tab: &mut GameTab) -> Vec<String> {
    tab.send(Message::ShowFriends);
    let tag = |stored: &StoredMatch| stored.tag(tab.page().matches.is_up_to_date(tab.app.context(), stored));
    menu(tab).matches.iter().map(|stored| format!("{}: {}", stored.title(), tag(stored).words)).collect()
}

/// Opens a link on a new device.
pub fn join(link: &str, name: &str) -> GameTab {
    let mut tab = open(link);
    submit_name(&mut tab, name);
    tab
}

/// Waits for any falling token first.
pub fn drop_token(tab: &mut GameTab, digit: char) {
    tab.wait(500);
    tab.key(Key::Character(digit));
}

pub fn resign(tab: &mut GameTab) {
    tab.send(FriendMessage::AskToResign);
    tab.send(FriendMessage::Confirm(true));
}

/// Alice and Bob, once each has opened the link to the last of at least one move.
pub fn play_by_link(moves: &str) -> [GameTab; 2] {
    let mut alice = open("");
    invite(&mut alice, "Alice", None);
    drop_token(&mut alice, moves.chars().next().unwrap());
    let bob = join(&link(&alice), "Bob");
    let mut tabs = [alice, bob];
    for (index, digit) in moves.chars().enumerate().skip(1) {
        drop_token(&mut tabs[index % 2], digit);
        let sent = link(&tabs[index % 2]);
        tabs[1 - index % 2].follow(&sent);
    }
    tabs
}
