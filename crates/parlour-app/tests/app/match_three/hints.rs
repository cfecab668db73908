use parlour_app::input::Key;
use parlour_app::match_three::{Effect, MatchThreePage, PlayMessage};
use parlour_app::sound::Sound;

use super::player::*;
use crate::games::TestGame;

/// The hinted cells as a swap, such as `c1-c2`.
fn hinted(tab: &Page) -> String {
    let names = cell_names(tab);
    names.iter().filter(|name| name.ends_with(", hint")).map(|name| &name[..2]).collect::<Vec<_>>().join("-")
}

#[test]
fn a_hint_costs_one_however_often_it_is_asked_for_and_shows_until_the_next_match() {
    let mut tab = start(&stripes(TOP_ROW));
    tab.key(Key::Character('h'));
    assert_eq!(tab.spoken(), "Hint: swap c1 and c2. 2 hints left.");
    tab.send(PlayMessage::Hint);
    assert_eq!((tab.figures().hints, tab.session().round().place(), tab.times_heard(Sound::Hint)), (2, 1, 2));
    tab.drag("e5-f5");
    tab.settle();
    assert_eq!(hinted(&tab), "c1-c2");
    tab.drag("c1-c2");
    assert_eq!(hinted(&tab), "");
    tab.settle();
    assert_eq!(hinted(&tab), "");
}

#[test]
fn with_no_hint_left_the_page_says_so_until_the_next_match() {
    let mut tab = start("seed=42");
    for left in [2, 1, 0] {
        tab.send(PlayMessage::Hint);
        assert_eq!((tab.figures().hints, tab.play().remark()), (left, None));
        tab.drag(&hinted(&tab));
        tab.settle();
    }
    tab.effects.clear();
    tab.send(PlayMessage::Hint);
    assert_eq!(tab.play().remark().unwrap().to_string(), "No hints are left on this level.");
    assert_eq!((tab.spoken().as_str(), hinted(&tab).as_str()), ("No hints are left on this level.", ""));
    assert!(tab.effects.contains(&Effect::HintRefused.into()));
    tab.drag_best();
    assert_eq!(tab.play().remark(), None);
}

#[test]
fn a_hint_asked_for_during_a_cascade_comes_after_it_unless_the_level_ends() {
    for (number, hints) in [(4, 2), (5, 3)] {
        let mut tab = make_winning_swap(number);
        tab.send(PlayMessage::Hint);
        assert_eq!(hinted(&tab), "");
        tab.settle();
        assert_eq!(tab.figures().hints, hints, "swap {number}");
    }
}

#[test]
fn a_reload_comes_back_paused_with_the_hint_spent_and_showing() {
    let mut tab = start("");
    tab.send(PlayMessage::Hint);
    let hint = hinted(&tab);
    tab.reload();
    assert!(tab.play().is_paused());
    MatchThreePage::carry_on(&mut tab);
    assert_eq!((tab.figures().hints, hinted(&tab)), (2, hint));
}
