//! Whatever live messages follow one another, one on each line, a match stays a legal one. Unless the player is
//! asked, their moves stay as they are, and even then a win stays a win.
#![no_main]

use libfuzzer_sys::fuzz_target;
use parlour_app::connect_four::friend::{Carrier, FriendLink, Match, Ruling, StoredMatch, judge};

fuzz_target!(|messages: &str| {
    let mut versions = messages.lines().filter_map(FriendLink::from_text);
    let Some(mut ours) = versions.next().map(StoredMatch::new) else { return };
    let side = ours.link.from;
    let own_moves =
        |state: &Match| state.games().flat_map(|game| game.columns_of(side, 0)).collect::<Vec<_>>();
    for mut theirs in versions {
        theirs.state.id.clone_from(&ours.link.state.id);
        let taken = match judge(&ours, &theirs, Carrier::Relay) {
            Err(_) => continue,
            Ok(Ruling::Ask(question)) => question.proposed,
            Ok(Ruling::Take(taken)) => {
                // Only a guest who has not moved loses their seat unasked. Its moves are then someone else's.
                let kept = if taken.is_watching { Vec::new() } else { own_moves(&taken.link.state) };
                assert_eq!(kept, own_moves(&ours.link.state));
                taken
            }
        };
        assert!(taken.link.state.wins(side) >= ours.link.state.wins(side));
        assert_eq!(FriendLink::from_text(&taken.link.to_fragment()).as_ref(), Some(&taken.link));
        if taken.is_watching {
            return;
        }
        ours = taken;
    }
});
