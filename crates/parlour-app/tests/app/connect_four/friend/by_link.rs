use parlour_app::Page;
use parlour_app::connect_four::Effect;
use parlour_app::connect_four::board::BoardEffect;
use parlour_app::connect_four::friend::{FriendLink, FriendMessage, FriendScreen};
use parlour_app::connect_four::review::ReviewMessage;
use parlour_app::connect_four::{ConnectFourPage, Message};
use parlour_app::input::Key;
use parlour_core::connect_four::Colour;
use parlour_records::{GameId, List};

use super::steps::*;
use crate::browser::Browser;
use crate::connect_four::steps::{drop_tokens, enter_players, entry, review, token_count};

fn has_fallen(tab: &GameTab) -> bool {
    tab.effects.iter().any(|effect| matches!(effect.of_page(), Some(Effect::Board(BoardEffect::Fall { .. }))))
}

#[test]
fn a_whole_game_travels_by_link_and_touches_no_relay_or_top_ten() {
    let [alice, bob] = play_by_link("1212121");
    assert_eq!([status(&alice), status(&bob)], ["You won", "Alice won"]);
    assert_eq!(play(&bob).score().unwrap().to_string(), "1–0");
    assert!(sending(&bob).link.is_none());
    for tab in [alice, bob] {
        assert!(!tab.effects.iter().any(|effect| matches!(effect.of_page(), Some(Effect::Relay(_)))));
        assert_eq!(tab.browser.store().entries(List::TwoPlayer), []);
    }
}

#[test]
fn the_link_is_offered_after_a_move_and_says_what_it_holds() {
    let mut alice = open("");
    invite(&mut alice, "Alice", None);
    assert!(sending(&alice).link.is_none());
    drop_token(&mut alice, '4');
    let advice = sending(&alice).link.unwrap().advice.to_string();
    assert!(advice.ends_with("It holds the game’s id, the moves and both names."), "{advice}");
}

#[test]
fn the_friend_sees_the_token_fall_and_is_told_of_the_turn() {
    let [mut alice, mut bob] = play_by_link("4");
    assert!(has_fallen(&bob));
    drop_token(&mut bob, '5');
    alice.effects.clear();
    alice.follow(&link(&bob));
    alice.wait(500);
    assert!(has_fallen(&alice));
    assert_eq!(alice.spoken(), "Bob played E1: 1 in a row. Your turn");
    assert_eq!(screen(&alice).title_news().unwrap().to_string(), "Your turn");
    assert_eq!(screen(&bob).title_news(), None);
}

#[test]
fn nobody_moves_out_of_turn_or_into_a_full_column() {
    let [mut alice, mut bob] = play_by_link("444444");
    drop_token(&mut bob, '1');
    drop_token(&mut alice, '4');
    assert_eq!(
        [remark(&alice), remark(&bob)],
        ["Column D is full. Choose another.", "It is not your turn yet."]
    );
    assert_eq!([moves(&alice), moves(&bob)], ["444444"; 2]);
}

#[test]
fn an_old_link_shows_the_latest_position_and_an_own_link_whose_turn_it_is() {
    let [mut alice, mut bob] = play_by_link("44");
    let old = link(&bob);
    drop_token(&mut alice, '5');
    let own = link(&alice);
    alice.follow(&old);
    assert_eq!((moves(&alice), remark(&alice).starts_with("That is an older link")), ("445".into(), true));
    alice.follow(&own);
    assert_eq!(
        (status(&alice), remark(&alice).starts_with("That is your own link")),
        ("Bob's turn".into(), true)
    );
    bob.reload();
    assert_eq!((moves(&bob), remark(&bob)), ("44".into(), String::new()));
}

#[test]
fn a_link_that_rewrites_history_is_refused_naming_the_move() {
    let [mut alice, mut bob] = play_by_link("44556");
    drop_token(&mut bob, '7');
    let stored = alice.browser.contents();
    alice.follow(&link(&bob).replace("moves=445567", "moves=435567"));
    assert_eq!(remark(&alice), "That link was refused, because it changes move 2 from column D to column C.");
    assert_eq!((moves(&alice), alice.browser.contents()), ("44556".into(), stored));
    alice.follow(&link(&bob));
    assert_eq!((moves(&alice), remark(&alice)), ("445567".into(), String::new()));
}

#[test]
fn a_second_answer_to_one_invitation_is_refused() {
    let [mut alice, mut bob] = play_by_link("4");
    let mut carol = join(&link(&alice), "Carol");
    for guest in [&mut bob, &mut carol] {
        drop_token(guest, '4');
        alice.follow(&link(guest));
    }
    assert!(remark(&alice).ends_with("it has Carol playing black, and Bob has that seat."));
}

#[test]
fn a_new_device_goes_on_from_a_link_as_whichever_player_is_named() {
    let [mut alice, mut bob] = play_by_link("445");
    let sent = link(&alice);
    let mut laptop = open(&sent);
    let FriendScreen::Joining(joining) = screen(&laptop) else { panic!("nobody is asked for a name") };
    assert_eq!((joining.name.as_str(), laptop.browser.contents().len()), ("Bob", 0));
    laptop.send(FriendMessage::Submit);
    assert_eq!(question(&laptop).unwrap(), "Was that you? A token in column D.");
    assert_eq!(laptop.browser.contents().len(), 0);
    answer(&mut laptop, true);
    drop_token(&mut laptop, '5');
    alice.follow(&link(&laptop));
    drop_token(&mut alice, '1');
    bob.follow(&link(&alice));
    answer(&mut bob, true);
    assert_eq!(moves(&bob), "44551");

    let mut phone = join(&sent, "alice");
    answer(&mut phone, true);
    assert_eq!(status(&phone), "Bob's turn");
    let mut stranger = join(&sent, "Bobby");
    drop_token(&mut stranger, '5');
    assert_eq!((moves(&stranger), stranger.page().links().len()), ("445".into(), 0));
    stranger.send(FriendMessage::TakeSeat);
    assert!(play(&stranger).stored().is_watching);
    answer(&mut stranger, true);
    assert_eq!(status(&stranger), "Your turn");
}

#[test]
fn an_invitation_opened_under_the_inviter_s_name_asks_which_seat_is_meant() {
    let mut elodie = open("");
    invite(&mut elodie, "Élodie", None);
    drop_token(&mut elodie, '4');
    let [mut namesake, mut phone] = ["Élodie", "élodie"].map(|name| join(&link(&elodie), name));
    for tab in [&namesake, &phone] {
        assert!(matches!(screen(tab), FriendScreen::Joining(joining) if joining.is_asking_for_seat));
        assert_eq!(tab.browser.contents().len(), 0);
    }
    namesake.send(FriendMessage::ChooseSeat(Colour::Black));
    assert_eq!(status(&namesake), "Your turn");
    phone.send(FriendMessage::ChooseSeat(Colour::Red));
    answer(&mut phone, true);
    assert_eq!((status(&phone), &state(&phone).black), ("Your friend's turn".into(), &None));
}

#[test]
fn a_rematch_leaves_the_finished_game_open_to_both() {
    let [mut alice, mut bob] = play_by_link("1212323");
    drop_token(&mut bob, '2');
    bob.send(FriendMessage::Rematch);
    drop_token(&mut bob, '7');
    alice.effects.clear();
    alice.follow(&link(&bob));
    assert_eq!(
        (moves(&alice), status(&alice), has_fallen(&alice)),
        ("12123232".into(), "Bob won".into(), true)
    );
    alice.send(FriendMessage::ShowLatestGame);
    assert_eq!((moves(&alice), status(&alice)), ("7".into(), "Your turn".into()));
    for tab in [&mut alice, &mut bob] {
        tab.reload();
        tab.send(FriendMessage::ShowEarlierGame);
        drop_token(tab, '4');
        tab.send(FriendMessage::Review);
        assert_eq!(review(tab).variation.game.round.history().len(), 8);
        tab.reload();
        tab.send(ReviewMessage::Close);
        tab.reload();
        assert_eq!(moves(tab), "12123232");
    }
}

#[test]
fn a_name_may_have_forty_letters_of_any_script() {
    for name in ["क".repeat(21), "𐐀".repeat(40), "&".repeat(40), "é ".repeat(19) + "."] {
        let mut alice = open("");
        invite(&mut alice, &name, None);
        drop_token(&mut alice, '4');
        let bob = join(&link(&alice), "Bob");
        assert_eq!(state(&bob).red, name);
        let sent = &play(&bob).stored().link;
        assert_eq!(FriendLink::from_text(&sent.to_message()).as_ref(), Some(sent));
    }
}

#[test]
fn a_resignation_and_a_rematch_travel_by_link_and_the_start_alternates() {
    let [mut alice, mut bob] = play_by_link("44");
    resign(&mut alice);
    bob.follow(&link(&alice));
    assert_eq!([status(&alice), status(&bob)], ["You resigned", "Alice resigned"]);
    bob.send(FriendMessage::Rematch);
    drop_token(&mut bob, '3');
    alice.follow(&link(&bob));
    assert_eq!(remark(&alice), "A rematch has begun. The last game: You resigned.");
    assert_eq!((moves(&alice), status(&alice)), ("3".into(), "Your turn".into()));
    assert_eq!(play(&alice).score().unwrap().to_string(), "0–1");
}

#[test]
fn a_resignation_stands_when_a_move_crosses_it_and_cannot_be_taken_back() {
    let [mut alice, mut bob] = play_by_link("445");
    resign(&mut alice);
    drop_token(&mut bob, '5');
    let (resignation, answer) = (link(&alice), link(&bob));
    alice.follow(&answer);
    bob.follow(&resignation);
    assert_eq!((state(&alice), status(&bob).as_str()), (state(&bob), "Alice resigned"));
    bob.follow(&answer.replace("moves=4455", "moves=44551"));
    assert!(remark(&bob).ends_with("move 5 is by a player who had resigned."));
}

#[test]
fn hints_and_the_review_stay_shut_until_the_end() {
    let [mut alice, _] = play_by_link("121212");
    alice.key(Key::Character('h'));
    alice.send(FriendMessage::Review);
    assert!(!alice.effects.iter().any(|effect| matches!(effect, parlour_app::Effect::Worker(_))));
    assert!(alice.page().links().iter().all(|link| link.fragment.starts_with("game=")));
    drop_token(&mut alice, '1');
    alice.send(FriendMessage::Review);
    assert_eq!(review(&alice).variation.game.round.history().len(), 7);
    alice.send(ReviewMessage::Close);
    assert_eq!(status(&alice), "You won");
}

#[test]
fn many_matches_are_listed_with_their_turns_and_displace_no_other_game() {
    let mut bob = open("");
    enter_players(&mut bob);
    drop_tokens(&mut bob, "44");
    for number in 0..12 {
        let mut friend = open("");
        invite(&mut friend, &format!("Friend {number}"), None);
        drop_token(&mut friend, '4');
        bob.follow(&link(&friend));
        submit_name(&mut bob, "Bob");
        if number > 0 {
            drop_token(&mut bob, '4');
        }
    }
    bob.send(Message::NewGame);
    assert!(entry(&bob).is_friend_waiting);
    assert_eq!(listed(&mut bob)[..2], ["Friend 0: Your turn", "Friend 11: Friend 11's turn"]);
    assert_eq!((menu(&bob).matches.len(), menu(&bob).invitation.name.as_str()), (12, "Bob"));
    assert_eq!(bob.browser.store().games_underway(GameId::ConnectFour).len(), 1);
    bob.follow("");
    assert_eq!(token_count(&bob), 2);
}

#[test]
fn a_removed_match_comes_back_with_its_link_but_not_with_a_backup() {
    let [alice, mut bob] = play_by_link("4");
    let (id, backup) = (state(&bob).id.clone(), bob.browser.store().export());
    bob.send(Message::ShowFriends);
    bob.send(FriendMessage::AskToRemove(id));
    bob.send(FriendMessage::Confirm(true));
    bob.browser.store().import(&backup).unwrap();
    assert_eq!(listed(&mut bob), [""; 0]);
    bob.follow(&link(&alice));
    submit_name(&mut bob, "Bob");
    assert_eq!(listed(&mut bob), ["Alice: Your turn"]);
}

#[test]
fn of_two_backups_the_one_that_has_come_further_wins() {
    let [mut alice, _] = play_by_link("44");
    let earlier = alice.browser.store().export();
    drop_token(&mut alice, '5');
    let other_device = Browser::new();
    for backup in [alice.browser.store().export(), earlier] {
        other_device.store().import(&backup).unwrap();
    }
    assert_eq!(listed(&mut other_device.open("")), ["Bob: Bob's turn"]);
}

#[test]
fn two_tabs_cannot_make_two_different_moves() {
    let [mut alice, _] = play_by_link("44");
    let mut other_tab = alice.browser.open::<ConnectFourPage>(&alice.location.fragment);
    drop_token(&mut alice, '1');
    drop_token(&mut other_tab, '2');
    assert_eq!([moves(&alice), moves(&other_tab)], ["441"; 2]);
}

#[test]
fn with_storage_blocked_the_address_keeps_the_game() {
    let [alice, _] = play_by_link("4");
    let browser = Browser::new();
    browser.refuse_writes(true);
    let mut bob = browser.open(&link(&alice));
    submit_name(&mut bob, "Bob");
    drop_token(&mut bob, '5');
    bob.reload();
    submit_name(&mut bob, "Bob");
    answer(&mut bob, true);
    assert_eq!((moves(&bob), status(&bob)), ("45".into(), "Alice's turn".into()));
}

#[test]
fn a_name_that_is_blank_or_too_large_is_refused() {
    let mut tab = open("");
    for (name, cause) in
        [(" ", "A name is needed."), (&"👩\u{200D}👩\u{200D}👧".repeat(13).repeat(4), "That name")]
    {
        invite(&mut tab, name, None);
        assert!(menu(&tab).invitation.fault.as_ref().unwrap().to_string().starts_with(cause));
    }
}

#[test]
fn two_friends_who_move_to_one_device_each_play_on_from_their_own_seat() {
    let [mut alice, bob] = play_by_link("445");
    let backup = parlour_records::Backup::read(&bob.browser.store().export()).unwrap();
    let mut store = alice.browser.store();
    let mut answers = Vec::new();
    while let Err(stranger) = store.merge_backup(&backup, &answers, 7, 1) {
        answers.push((stranger.profile.id, parlour_records::Identity::SomeoneNew));
    }
    let [first, second] = [0, 1].map(|index| store.players()[index].id);

    store.choose_player(second);
    let id = store.find_friend_match(&state(&bob).id).unwrap().match_id().to_owned();
    let mut moved: GameTab = alice.browser.open(&format!("continue={id}"));
    drop_token(&mut moved, '3');
    assert_eq!(moves(&moved), "4453");

    store.choose_player(first);
    alice.reload();
    assert_eq!(moves(&alice), "445");
    alice.follow(&link(&moved));
    assert_eq!(moves(&alice), "4453");
}
