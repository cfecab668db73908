//! The text of links and of stored matches, which later releases must go on reading.

use parlour_app::connect_four::Message;
use parlour_app::connect_four::friend::{FriendLink, FriendMessage, LONGEST_MESSAGE, MOST_GAMES, Match};
use parlour_app::paste;
use parlour_core::connect_four::Colour;

use super::steps::*;
use crate::browser::Browser;

const LIVE: &str = "game=00112233445566778899aabb&red=Zo%C3%AB%20%26%20co.&black=Bob&earlier=1212121,44-black\
    &moves=445&resigned=red&relay=https%3A%2F%2Frelay.example.org%3A8443%2Fntfy\
    &key=000102030405060708090a0b0c0d0e0f&from=black";
const PLAIN: &str = "game=00112233445566778899aabb&red=Alice&black=Bob&moves=44&from=black";
const DRAWN_GAME: &str = "224314275645267737217257134145113465666335";

#[test]
fn a_link_with_every_field_is_read_and_written_unchanged() {
    let link = FriendLink::from_text(LIVE).unwrap();
    assert_eq!((link.state.red.as_str(), link.from), ("Zoë & co.", Colour::Black));
    assert_eq!((link.state.wins(Colour::Red), link.state.wins(Colour::Black)), (2, 1));
    assert_eq!(link.channel.as_ref().unwrap().host(), "relay.example.org:8443");
    assert_eq!(link.to_fragment(), LIVE);
    assert!(!link.to_message().contains("key="));
}

#[test]
fn a_link_opens_as_chat_programs_pass_it_on() {
    let escaped = LIVE.replace('&', "&amp;");
    for pasted in [
        format!("Your move (https://example.org/connect-four.html#{LIVE})."),
        format!("connect-four#{escaped} ok?"),
    ] {
        let (_, link) = paste::read(&pasted, None).unwrap();
        assert_eq!(FriendLink::read(&link).unwrap().to_fragment(), LIVE);
    }
}

#[test]
fn no_link_that_was_cut_short_opens() {
    for length in 0..LIVE.len() {
        assert_eq!(FriendLink::from_text(&LIVE[..length]), None);
    }
}

#[test]
fn a_damaged_link_names_its_fault_and_stores_nothing() {
    let cases = [
        ("&from=black", "", "its “from” is missing"),
        ("&black=Bob", "", "its “black” is missing"),
        ("aabb", "AABB", "“game” is damaged"),
        ("Alice", "%20", "“red” is damaged"),
        ("moves=44", "moves=4444444", "move 7"),
        ("moves=44", "earlier=44", "“earlier” is damaged"),
        ("moves=44", "resigned=pink", "“resigned” is damaged"),
        ("moves=44", "relay=ntfy.example", "its “key” is missing"),
        ("moves=44", "relay=ntfy.example&key=00", "“key” is damaged"),
        ("moves=44", "relay=http://ntfy.example&key=00", "must start with https://"),
        ("moves=44", "first=black", "no setting “first”"),
    ];
    for (right, wrong, cause) in cases {
        let tab = open(&PLAIN.replace(right, wrong));
        assert!(tab.notices().contains(cause), "{wrong}: {}", tab.notices());
        assert_eq!(tab.browser.contents().len(), 0);
    }
}

#[test]
fn a_relay_is_on_https_or_loopback() {
    let relay_of = |typed: &str| {
        let mut tab = open("");
        invite(&mut tab, "Alice", Some(typed));
        let stored = tab.browser.contents().len();
        (stored > 0).then(|| play(&tab).stored().link.channel.clone().unwrap().relay)
    };
    let accepted = [
        (" Relay.Example/ ", "https://relay.example"),
        ("HTTPS://relay.example:8443/", "https://relay.example:8443"),
        ("localhost:2586", "http://localhost:2586"),
        ("http://127.0.0.1", "http://127.0.0.1"),
    ];
    for (typed, relay) in accepted {
        assert_eq!(relay_of(typed).as_deref(), Some(relay));
    }
    let refused = ["", "http://relay.example", "http://localhost.example", "ftp://localhost", "two words"];
    for typed in refused.into_iter().chain([
        "https://me@relay.example",
        "relay.example/?a",
        "localhost:70000",
        "ntfy.sh/mytopic",
    ]) {
        assert_eq!(relay_of(typed), None, "{typed}");
    }
}

#[test]
fn the_longest_match_fits_in_one_message() {
    let name = "é".repeat(360);
    let mut state = Match { black: Some(name.clone()), ..Match::new("0".repeat(24), name) };
    for _ in 0..=MOST_GAMES {
        state.rematch();
        for digit in DRAWN_GAME.chars() {
            state.current.round.play(digit.to_string().parse().unwrap()).ok();
        }
    }
    for game in state.earlier.iter_mut().chain([&mut state.current]) {
        game.resigned.black = true;
    }
    assert_eq!(state.games().count(), MOST_GAMES);
    let link = FriendLink { state, from: Colour::Black, channel: None };
    assert!(link.to_message().len() <= LONGEST_MESSAGE, "{}", link.to_message().len());
    assert_eq!(FriendLink::from_text(&link.to_message()), Some(link));
}

#[test]
fn a_match_of_version_1_opens_and_goes_on() {
    const KEY: &str = "parlour.progress.connect-four.friends";
    let browser = Browser::new();
    browser.put(KEY, include_str!("stored-matches.json"));
    let mut tab = browser.open("");
    tab.send(Message::ShowFriends);
    let details: Vec<String> = menu(&tab).matches.iter().map(|stored| stored.details().to_string()).collect();
    assert_eq!(details, ["By link · 2 moves", "Live · game 2 · 1 move"]);
    tab.send(FriendMessage::Open(menu(&tab).matches[0].link.state.id.clone()));
    drop_token(&mut tab, '5');
    assert_eq!(browser.games()[0].round, "moves=445");
}
