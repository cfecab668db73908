//! A crash between any two writes loses neither a game nor what it has earned.

use parlour_app::match_three::journey::JourneyMessage;
use parlour_records::{GameStage, LevelProgress};

use super::*;
use crate::match_three::journey::win;

for_every_game!(a_game_that_was_stored_as_finished_gets_its_one_entry);

/// Crashes at each write of `finish` in turn, and visits the page again. Returns the browsers in which the game's
/// last move had been stored.
fn crashes_after_the_last_move<P: TestGame>(
    begin: fn(&Browser) -> Tab<P>,
    finish: fn(&mut Tab<P>),
) -> Vec<Browser> {
    let mut finished = Vec::new();
    for writes in 0.. {
        let browser = Browser::new();
        let mut tab = begin(&browser);
        let has_crashed = browser.crash_after(writes, || finish(&mut tab));
        assert_eq!(browser.open::<P>("").notices(), "");
        finished.extend(browser.games().iter().any(|game| game.stage == GameStage::Over).then_some(browser));
        if !has_crashed {
            break;
        }
    }
    assert!(finished.len() >= 3, "the result takes a write between two of the game's own");
    finished
}

fn a_game_that_was_stored_as_finished_gets_its_one_entry<P: TestGame>() {
    for browser in crashes_after_the_last_move(underway::<P>, P::finish) {
        assert_eq!((browser.store().entries(P::LIST).len(), browser.games().len()), (1, 1));
    }
}

#[test]
fn a_level_that_was_stored_as_won_gets_its_stars() {
    let begin = |browser: &Browser| {
        let mut tab = browser.open::<MatchThree>("screen=map");
        tab.send(JourneyMessage::OpenLevel(1));
        MatchThree::carry_on(&mut tab);
        tab
    };
    for browser in crashes_after_the_last_move(begin, win) {
        assert!(browser.store().progress::<LevelProgress>()[0].stars > 0);
    }
}
