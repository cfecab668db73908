//! Whatever live messages follow one another, one on each line, a match only grows and stays a legal one.
#![no_main]

use libfuzzer_sys::fuzz_target;
use parlour_app::connect_four::friend::{FriendLink, merge};

fuzz_target!(|messages: &str| {
    let mut versions = messages.lines().filter_map(FriendLink::from_text);
    let Some(mut ours) = versions.next() else { return };
    for mut theirs in versions {
        theirs.state.id.clone_from(&ours.state.id);
        let Ok(merged) = merge(&ours.state, &theirs.state) else { continue };
        for (before, after) in ours.state.games().zip(merged.games()) {
            assert!(after.moves().starts_with(before.moves()));
            assert!(after.outcome().is_some() || before.outcome().is_none());
        }
        assert!(merged.steps() >= ours.state.steps().max(theirs.state.steps()));
        assert_eq!(merge(&merged, &theirs.state).as_ref(), Ok(&merged));
        ours.state = merged;
        assert_eq!(FriendLink::from_text(&ours.to_fragment()).as_ref(), Some(&ours));
    }
});
