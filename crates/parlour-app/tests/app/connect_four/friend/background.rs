//! Live games that are not on the screen.

use parlour_app::connect_four::Effect;
use parlour_app::connect_four::friend::{FriendMessage, RelayFault};
use parlour_app::connect_four::{ConnectFourPage, Message};
use parlour_app::home::Home;

use super::network::Network;
use super::steps::*;
use crate::browser::{DAY, HOUR, SECOND};
use crate::connect_four::steps::entry;

/// What the home page lists on this device.
fn at_home(tab: &GameTab) -> Vec<String> {
    let home = tab.browser.open::<Home>("");
    assert!(!home.effects.iter().any(|effect| matches!(effect.of_page(), Some(Effect::Relay(_)))));
    let games = home.page().waiting.shown().iter();
    games.map(|game| format!("{}: {}", game.title, game.tag.as_ref().unwrap().words)).collect()
}

/// Closes a device's page, and opens it on its first screen `ms` later.
fn come_back(network: &mut Network, device: usize, ms: u64) {
    network.cut_off(device);
    let browser = network.tabs[device].browser.clone();
    browser.skip(ms);
    network.tabs[device] = browser.open::<ConnectFourPage>("");
}

#[test]
fn an_unsent_move_or_resignation_is_marked_everywhere_and_goes_out_from_any_screen() {
    let move_token: fn(&mut GameTab) = |tab| drop_token(tab, '4');
    for (act, news) in [(move_token, "Your turn"), (resign, "Alice resigned")] {
        let (mut network, _) = Network::with_two_players();
        network.fault = Some(RelayFault::Unreachable);
        act(&mut network.tabs[0]);
        network.wait(SECOND);
        network.reload(0);
        network.wait(SECOND);
        assert!(delivery(&network.tabs[0]).starts_with("Not sent"), "a reload keeps the truth");
        assert_eq!(listed(&mut network.tabs[0]), ["Bob: Not sent"]);
        assert_eq!(at_home(&network.tabs[0]), ["Bob: Not sent"]);

        come_back(&mut network, 0, 0);
        network.wait(10 * SECOND);
        network.fault = None;
        network.wait(20 * SECOND);
        assert_eq!(status(&network.tabs[1]), news);
        assert_ne!(listed(&mut network.tabs[0]), ["Bob: Not sent"]);
    }
}

#[test]
fn an_answer_arrives_on_any_screen() {
    let (mut network, _) = Network::with_two_players();
    network.play("4");
    network.tabs[0].send(Message::NewGame);
    drop_token(&mut network.tabs[1], '5');
    network.wait(SECOND);
    let alice = &mut network.tabs[0];
    assert!(entry(alice).is_friend_waiting);
    assert_eq!(alice.page().title_news().unwrap().to_string(), "Bob is waiting for you");
    assert_eq!(listed(alice), ["Bob: Your turn"]);
}

#[test]
fn no_list_states_a_turn_that_it_does_not_know() {
    let (mut network, _) = Network::with_two_players();
    network.play("4");
    assert_eq!(listed(&mut network.tabs[0]), ["Bob: Bob's turn"]);
    assert_eq!(at_home(&network.tabs[0]), ["Bob: Bob may have moved"]);

    come_back(&mut network, 0, HOUR);
    assert_eq!(listed(&mut network.tabs[0]), ["Bob: Bob may have moved"]);
    network.wait(3 * SECOND);
    assert_eq!(listed(&mut network.tabs[0]), ["Bob: Bob's turn"]);

    // The relay may have forgotten an answer too.
    network.messages.clear();
    come_back(&mut network, 0, HOUR);
    network.wait(10 * SECOND);
    assert_eq!(listed(&mut network.tabs[0]), ["Bob: Bob may have moved"]);
}

#[test]
fn all_the_games_on_a_relay_share_one_connection() {
    let mut network = Network::new(0);
    for name in ["Bob", "Carol", "Dan"] {
        invite(&mut network.tabs[0], "Alice", Some(RELAY));
        drop_token(&mut network.tabs[0], '4');
        network.tabs.push(join(&link(&network.tabs[0]), name));
        network.wait(3 * SECOND);
    }
    come_back(&mut network, 0, 0);
    network.request_count = 0;
    network.wait(HOUR);
    assert_eq!(network.request_count, 2, "one connection, and one poll after it");
    network.tabs[1..].iter_mut().for_each(|tab| drop_token(tab, '4'));
    network.wait(SECOND);
    let rows = listed(&mut network.tabs[0]);
    assert!(
        ["Bob", "Carol", "Dan"].iter().all(|name| rows.contains(&format!("{name}: Your turn"))),
        "{rows:?}"
    );
}

#[test]
fn listening_stops_after_a_week_without_a_move_until_the_game_is_opened() {
    let (mut network, _) = Network::with_two_players();
    network.play("4");
    let id = state(&network.tabs[0]).id.clone();
    let is_listening = |network: &mut Network| {
        network.wait(60 * SECOND);
        network.listening.iter().any(|&(device, _)| device == 0)
    };
    come_back(&mut network, 0, 6 * DAY);
    assert!(is_listening(&mut network));
    network.tabs[0].browser.shift_calendar(DAY as i64);
    assert!(!is_listening(&mut network));
    come_back(&mut network, 0, 0);
    assert!(!is_listening(&mut network));
    assert_eq!(at_home(&network.tabs[0]), [""; 0]);

    assert_eq!(listed(&mut network.tabs[0]), ["Bob: Bob may have moved"]);
    network.tabs[0].send(FriendMessage::Open(id));
    network.tabs[0].send(Message::NewGame);
    assert!(is_listening(&mut network));
}

#[test]
fn a_game_that_has_ended_or_was_removed_is_not_listened_to() {
    let (mut network, _) = Network::with_two_players();
    let id = state(&network.tabs[0]).id.clone();
    resign(&mut network.tabs[1]);
    network.wait(SECOND);
    come_back(&mut network, 1, 0);
    network.tabs[0].send(Message::ShowFriends);
    network.tabs[0].send(FriendMessage::AskToRemove(id));
    network.tabs[0].send(FriendMessage::Confirm(true));
    network.wait(SECOND);
    assert_eq!(network.listening, []);
}

#[test]
fn a_second_tab_neither_asks_about_this_device_s_moves_nor_sends_them_again() {
    let (mut network, _) = Network::with_two_players();
    let second_tab = network.tabs[0].browser.open(&network.tabs[0].location.fragment);
    network.tabs.push(second_tab);
    network.wait(3 * SECOND);
    network.play("445");
    assert_eq!((moves(&network.tabs[2]), question(&network.tabs[2])), ("445".into(), None));
    assert_eq!(network.message_count, 1 + 3);
}
