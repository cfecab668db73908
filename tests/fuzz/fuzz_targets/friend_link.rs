//! A friend's link is refused briefly, or gives a match that survives writing and fits in a message of the relay.
#![no_main]

use libfuzzer_sys::fuzz_target;
use parlour_app::connect_four::friend::{FriendLink, LONGEST_MESSAGE};
use parlour_app::link::{InView, Link};

fuzz_target!(|pasted: &str| {
    let in_view = InView { game: parlour_records::GameId::ConnectFour, start: None };
    let link = Link::from_pasted(pasted, Some(&in_view)).and_then(|(_, link)| FriendLink::read(&link));
    let link = match link {
        Ok(link) => link,
        Err(refusal) => return assert!((1..300).contains(&refusal.to_string().chars().count()), "{refusal}"),
    };
    assert_eq!(FriendLink::from_text(&link.to_fragment()).as_ref(), Some(&link));
    assert!(link.to_message().len() <= LONGEST_MESSAGE);
    if let Some(channel) = link.channel {
        let is_loopback = ["127.0.0.1", "localhost"].contains(&channel.host().split(':').next().unwrap());
        assert!(channel.relay.starts_with("https://") || is_loopback, "{}", channel.relay);
    }
});
