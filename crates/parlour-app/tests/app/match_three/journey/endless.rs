//! The levels that the worker makes: the endless ones, and each date's.

use parlour_core::journey::{Setup, Stage};

use super::*;
use crate::browser::TODAY;
use crate::tab::Worker;

fn is_waiting(tab: &Page) -> bool {
    matches!(journey(tab.page()), Some(JourneyScreen::Waiting(_)))
}

#[test]
fn level_61_follows_60_earns_stars_and_has_other_deals() {
    let mut tab: Page = after_wins([1; 60]).open("screen=map");
    tab.send(JourneyMessage::OpenLevel(61));
    assert_eq!(card(&tab).setup(), &Setup::new(61, 1).unwrap());
    carry_on(&mut tab);
    win(&mut tab);
    assert_eq!((stars(&tab.browser).of(61), result(&tab).next_level()), (3, Some(62)));

    tab.send(JourneyMessage::OpenLevel(62));
    carry_on(&mut tab);
    lose(&mut tab);
    tab.send(JourneyMessage::TryAnotherDeal);
    tab.settle();
    assert_eq!(level(&tab).session().round().setup().stage(), Stage::Level { number: 62, deal: 2 });
    give_up(&mut tab);
    tab.follow("level=62&screen=show");
    tab.wait_while(|page| matches!(journey(page), Some(JourneyScreen::Demonstration(_))));
    assert!(tab.spoken().contains("Your turn: Won in "), "{}", tab.spoken());
}

#[test]
fn the_page_waits_for_its_worker_and_a_reload_meanwhile_loses_nothing() {
    for link in ["level=75".to_owned(), format!("level={TODAY}")] {
        let mut tab: Page = Browser::new().open("");
        tab.set_worker(Worker::Waits);
        tab.follow(&link);
        tab.reload();
        assert!(is_waiting(&tab) && tab.location.fragment == link, "{link}");
        tab.set_worker(Worker::Answers);
        carry_on(&mut tab);
        make_move(&mut tab);
        let (board, address, entries) = (level(&tab).board(), tab.location.clone(), tab.history_length());

        tab.set_worker(Worker::Waits);
        (0..2).for_each(|_| tab.reload());
        assert!(is_waiting(&tab), "{link}");
        tab.set_worker(Worker::Answers);
        assert_eq!((level(&tab).board(), &tab.location, tab.history_length()), (board, &address, entries));
    }
}

#[test]
fn a_level_that_comes_after_the_player_has_left_opens_nothing() {
    let mut tab: Page = Browser::new().open("");
    tab.set_worker(Worker::Waits);
    tab.follow("level=75");
    tab.send(Message::NewGame);
    tab.set_worker(Worker::Answers);
    assert!(journey(tab.page()).is_none());
}

#[test]
fn a_page_whose_worker_dies_or_hangs_makes_the_level_itself() {
    for worker in [Worker::Crashes, Worker::Waits] {
        let mut tab: Page = Browser::new().open("");
        tab.set_worker(worker);
        tab.follow("level=75");
        tab.wait(20_000);
        assert_eq!(card(&tab).setup(), &Setup::new(75, 1).unwrap());
    }
}
