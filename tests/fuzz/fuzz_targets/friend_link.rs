//! A friend's link is refused briefly, or gives a match that survives writing and fits in a message of the relay.
#![no_main]

use libfuzzer_sys::fuzz_target;
use parlour_app::Route as _;
use parlour_app::connect_four::Route;
use parlour_app::connect_four::friend::{FriendLink, LONGEST_MESSAGE};
use parlour_app::paste::{self, InView};

fuzz_target!(|pasted: &str| {
    let in_view = InView { game: parlour_records::GameId::ConnectFour, start: None };
    let route = paste::read(pasted, Some(&in_view)).and_then(|(_, link)| Route::read(&link));
    let link = match route {
        Ok(Route::Friend { link, .. }) => *link,
        Ok(_) => return,
        Err(refusal) => return assert!((1..300).contains(&refusal.to_string().chars().count()), "{refusal}"),
    };
    assert_eq!(FriendLink::from_text(&link.to_fragment()).as_ref(), Some(&link));
    assert!(link.to_message().len() <= LONGEST_MESSAGE);
    if let Some(channel) = link.channel {
        let is_loopback = ["127.0.0.1", "localhost"].contains(&channel.host().split(':').next().unwrap());
        assert!(channel.relay.starts_with("https://") || is_loopback, "{}", channel.relay);
    }
});
