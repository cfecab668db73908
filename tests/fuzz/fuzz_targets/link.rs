//! For each game, a link is refused briefly, or gives a round that survives writing, undo and redo.
#![no_main]

use libfuzzer_sys::fuzz_target;
use parlour_core::connect_four::ConnectFour;
use parlour_core::gem_puzzle::GemPuzzle;
use parlour_core::hi_q::HiQ;
use parlour_core::journey::Journey;
use parlour_core::match_three::MatchThree;
use parlour_core::{Game, Round};

fn check<G: Game>(link: &str) {
    let mut round = match Round::<G>::from_link(link) {
        Ok(round) => round,
        Err(refusal) => return assert!((1..300).contains(&refusal.to_string().chars().count()), "{refusal}"),
    };
    let written = round.to_link();
    assert!(written.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"=&,-@.".contains(&byte)));
    assert_eq!(Round::from_text(&written).as_ref(), Ok(&round));

    let before = round.clone();
    if round.undo().is_some() {
        assert!(round.redo().is_some());
    }
    assert_eq!(round, before);
    match round.game().moves().first() {
        Some(&next) => assert!(round.game().outcome().is_none() && round.play(next).is_ok()),
        None => assert!(round.game().outcome().is_some()),
    }
}

fuzz_target!(|link: &str| {
    check::<ConnectFour>(link);
    check::<MatchThree>(link);
    check::<Journey>(link);
    check::<GemPuzzle>(link);
    check::<HiQ>(link);
});
