use parlour_app::connect_four::Effect;
use parlour_app::connect_four::Message;
use parlour_app::connect_four::friend::{FriendMessage, RelayCommand, RelayFault};
use parlour_app::input::Key;

use super::network::Network;
use super::steps::*;
use crate::browser::{HOUR, SECOND};

fn relay_commands(tab: &GameTab) -> Vec<&RelayCommand> {
    tab.effects
        .iter()
        .filter_map(
            |effect| if let Some(Effect::Relay(command)) = effect.of_page() { Some(command) } else { None },
        )
        .collect()
}

#[test]
fn nothing_leaves_a_device_until_its_player_accepts() {
    let mut alice = open("");
    alice.send(Message::ShowFriends);
    alice.send(FriendMessage::ChooseLive(true));
    assert_eq!(menu(&alice).invitation.relay, "https://ntfy.sh");
    assert_eq!(relay_commands(&alice).len(), 0);
    invite(&mut alice, "Alice", Some(RELAY));

    let mut bob = open(&link(&alice));
    bob.wait(60 * SECOND);
    assert_eq!(relay_commands(&bob).len(), 0);
    submit_name(&mut bob, "Bob");
    assert_eq!(relay_commands(&bob), relay_commands(&alice));
}

#[test]
fn a_link_cannot_turn_a_game_live_behind_its_player_s_back() {
    let [mut alice, mut bob] = play_by_link("4");
    drop_token(&mut bob, '4');
    alice.follow(&format!("{}&relay=localhost&key={}", link(&bob), "0".repeat(32)));
    alice.reload();
    assert_eq!((moves(&alice), relay_commands(&alice).len()), ("44".into(), 0));
}

#[test]
fn a_game_costs_one_message_a_move_and_waiting_or_reloading_costs_none() {
    let (mut network, _) = Network::with_two_players();
    network.play("1212");
    network.wait(HOUR);
    network.reload(0);
    network.reload(1);
    network.wait(5 * SECOND);
    network.play("121");
    assert_eq!(network.tabs.iter().map(status).collect::<Vec<_>>(), ["You won", "Alice won"]);
    assert_eq!(network.message_count, 1 + 7, "one to accept, and one for each move");
    assert!(network.request_count <= 8 + 4 * 2, "{}", network.request_count);
}

#[test]
fn the_turn_comes_with_a_sound_even_in_a_hidden_tab() {
    let (mut network, _) = Network::with_two_players();
    network.tabs[1].hide();
    network.tabs[0].key(Key::Character('4'));
    network.wait(50);
    let chime = parlour_app::Effect::Sound(parlour_app::sound::Sound::YourTurn.tones());
    assert!(network.tabs[1].effects.contains(&chime));
    assert_eq!(screen(&network.tabs[1]).title_news().unwrap().to_string(), "Your turn");
}

#[test]
fn a_move_is_called_sent_only_once_the_relay_has_it() {
    let (mut network, _) = Network::with_two_players();
    network.tabs[0].key(Key::Character('4'));
    assert_eq!(delivery(&network.tabs[0]), "Sending…");
    network.wait(SECOND);
    assert_eq!(delivery(&network.tabs[0]), "Sent to RELAY.");
    assert!(sending(&network.tabs[0]).link.is_none());

    let bob = &mut network.tabs[1];
    bob.key(Key::Character('4'));
    bob.wait(11 * SECOND);
    assert_eq!(delivery(bob), "Not sent: RELAY cannot be reached. Trying again.");
}

#[test]
fn a_relay_that_is_down_or_busy_is_left_alone_and_the_link_is_offered() {
    for (fault, words) in
        [(RelayFault::Unreachable, "cannot be reached"), (RelayFault::Busy, "too many requests")]
    {
        let (mut network, _) = Network::with_two_players();
        (network.fault, network.request_count) = (Some(fault), 0);
        network.play("4");
        assert!(
            delivery(&network.tabs[0]).starts_with("Not sent") && delivery(&network.tabs[0]).contains(words)
        );
        let by_hand = link(&network.tabs[0]);
        network.tabs[1].follow(&by_hand);
        network.wait(SECOND);
        assert!(!delivery(&network.tabs[1]).contains("Not sent"), "Bob has made no move");
        network.play("5");
        network.wait(600 * SECOND);
        assert!(network.request_count < 90, "{} requests in ten minutes", network.request_count);

        network.fault = None;
        network.wait(600 * SECOND);
        assert_eq!(
            (moves(&network.tabs[0]), delivery(&network.tabs[1])),
            ("45".into(), "Sent to RELAY.".into())
        );
    }
}

#[test]
fn a_relay_that_restarts_empty_is_given_the_game_again() {
    let (mut network, _) = Network::with_two_players();
    network.play("44");
    network.cut_off(1);
    network.play("5");
    network.restart_relay();
    network.wait(10 * SECOND);
    network.reload(1);
    network.wait(SECOND);
    assert_eq!(moves(&network.tabs[1]), "445");
}

#[test]
fn a_phone_that_wakes_catches_up_at_once() {
    let (mut network, _) = Network::with_two_players();
    network.tabs[1].hide();
    network.cut_off(1);
    network.play("4");
    network.wait(SECOND);
    network.tabs[1].browser.shift_calendar(HOUR as i64);
    network.tabs[1].show();
    network.wait(100);
    assert_eq!(status(&network.tabs[1]), "Your turn");
}

#[test]
fn junk_and_forged_messages_change_nothing() {
    let (mut network, _) = Network::with_two_players();
    network.play("4455");
    let (before, last) = (state(&network.tabs[0]).clone(), network.last_message());
    let forged = [("moves=4455", "moves=3455"), ("moves=4455", "moves=43551"), ("moves=4455", "moves=44559")];
    for (right, wrong) in
        forged.into_iter().chain([("=Bob", "=Eve"), (&before.id, &"0".repeat(24)), (&last, "?")])
    {
        network.publish(&last.replace(right, wrong));
        network.wait(SECOND);
    }
    network.wait(HOUR);
    assert_eq!([state(&network.tabs[0]), state(&network.tabs[1])], [&before; 2]);
    assert!(network.message_count < 15, "{}", network.message_count);
}

#[test]
fn a_third_person_with_the_invitation_only_watches() {
    for has_restarted in [false, true] {
        let (mut network, invitation) = Network::with_two_players();
        network.play("4");
        if has_restarted {
            network.messages.clear();
        }
        network.tabs.push(join(&invitation, "Carol"));
        network.wait(3 * SECOND);
        network.tabs[2].key(Key::Character('7'));
        resign(&mut network.tabs[2]);
        network.play("45");
        assert_eq!(network.tabs.iter().map(moves).collect::<Vec<_>>(), ["445"; 3]);
        assert_eq!(
            network.tabs.iter().map(status).collect::<Vec<_>>(),
            ["Bob's turn", "Your turn", "Bob's turn"]
        );
        assert_eq!(remark(&network.tabs[2]), "Both seats are taken, so you are watching.");
    }
}

#[test]
fn when_two_devices_move_for_one_player_the_first_to_arrive_stands() {
    let (mut network, invitation) = Network::with_two_players();
    network.tabs.push(join(&invitation, "Bob"));
    network.wait(3 * SECOND);
    network.play("4");
    network.tabs[1].key(Key::Character('1'));
    network.tabs[2].key(Key::Character('2'));
    network.wait(3 * SECOND);
    assert_eq!(network.tabs.iter().map(moves).collect::<Vec<_>>(), ["41", "41", "42"]);
    assert_eq!(
        question(&network.tabs[2]).unwrap(),
        "Was that you? A token in column A. That replaces your move in B."
    );
    answer(&mut network.tabs[2], true);
    assert_eq!(moves(&network.tabs[2]), "41");
}

#[test]
fn both_may_resign_or_ask_for_a_rematch_at_once() {
    let (mut network, _) = Network::with_two_players();
    network.play("44");
    network.tabs.iter_mut().for_each(resign);
    network.wait(3 * SECOND);
    assert_eq!(status(&network.tabs[0]), "Both resigned: a draw");
    network.tabs.iter_mut().for_each(|tab| tab.send(FriendMessage::Rematch));
    network.wait(3 * SECOND);
    assert_eq!(state(&network.tabs[0]), state(&network.tabs[1]));
    assert_eq!((state(&network.tabs[0]).earlier.len(), status(&network.tabs[1])), (1, "Your turn".into()));
}

#[test]
fn a_guest_who_has_moved_is_asked_before_losing_the_seat() {
    let (mut network, _) = Network::with_two_players();
    network.play("4");
    let invitation = play(&network.tabs[0]).stored().link.to_fragment().replace("&black=Bob", "");
    let mut carol = join(&invitation, "Carol");
    drop_token(&mut carol, '7');
    network.tabs.push(carol);
    network.wait(5 * SECOND);
    let carol = &mut network.tabs[2];
    assert_eq!((moves(carol), question(carol)), ("47".into(), Some("Watch instead?".into())));
    answer(carol, true);
    assert_eq!((moves(carol), play(carol).stored().is_watching), ("4".into(), true));
}

#[test]
fn a_friend_s_rematch_does_not_take_the_finished_board_away() {
    let (mut network, _) = Network::with_two_players();
    network.play("1212121");
    network.tabs[1].send(FriendMessage::Rematch);
    network.wait(SECOND);
    let alice = &network.tabs[0];
    assert_eq!([moves(alice), status(alice)], ["1212121", "You won"]);
    assert_eq!(remark(alice), "This was game 1. A rematch has begun.");
}

#[test]
fn a_move_that_is_sent_while_the_listener_reconnects_arrives_with_the_second_look() {
    let (mut network, _) = Network::with_two_players();
    network.cut_off(1);
    network.play("4");
    network.reload(1);
    network.wait(SECOND);
    assert_eq!(moves(&network.tabs[1]), "", "the relay has yet to write its cache");
    network.wait(1200);
    assert_eq!(moves(&network.tabs[1]), "4");
}

#[test]
fn each_refusal_has_its_cause_and_is_retried_only_if_waiting_can_mend_it() {
    let cases = [
        (429, Some(42901), "too many requests", 30),
        (429, Some(42908), "daily limit", 2),
        (403, Some(40301), "closed to people without an account", 1),
        (404, None, "does not answer as an ntfy server", 1),
        (413, Some(41301), "error 413", 1),
        (502, None, "cannot be reached", 100),
    ];
    for (status, code, words, most_requests) in cases {
        let (mut network, _) = Network::with_two_players();
        (network.fault, network.request_count) = (Some(RelayFault::of_refusal(status, code)), 0);
        network.play("4");
        network.wait(HOUR);
        let shown = delivery(&network.tabs[0]);
        assert!(shown.starts_with("Not sent") && shown.contains(words), "{shown}");
        assert!(link(&network.tabs[0]).contains("moves=4&"));
        assert!(network.request_count <= most_requests, "{status}: {}", network.request_count);

        network.reload(1);
        network.wait(SECOND);
        let shown = delivery(&network.tabs[1]);
        assert!(
            code == Some(42908) || shown.starts_with("No connection") && shown.contains(words),
            "{shown}"
        );
    }
}
