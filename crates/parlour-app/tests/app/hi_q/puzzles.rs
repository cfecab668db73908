//! Puzzles, which the worker makes.

use parlour_app::HistoryEntry;
use parlour_core::Date;
use parlour_core::hi_q::Grade;

use super::*;
use crate::browser::SECOND;
use crate::tab::Worker;

const FRIDAY: &str = "2026-12-25";

fn open_day_with(browser: &Browser, worker: Worker) -> Tab<HiQPage> {
    Tab::open_with(
        browser,
        HistoryEntry { fragment: format!("daily={FRIDAY}"), ..HistoryEntry::default() },
        worker,
    )
}

#[test]
fn a_days_link_keeps_its_address_while_it_waits_for_the_puzzle_of_its_seed() {
    let mut tab = open_day_with(&Browser::new(), Worker::Waits);
    tab.key(Key::Character('h'));
    assert!(tab.page().awaits_puzzle() && !tab.peg_game().session().is_assisted());
    assert_eq!(tab.location.fragment, "daily=2026-12-25");
    tab.set_worker(Worker::Answers);
    assert_eq!(tab.peg_game().start(), HiQ::puzzle(FRIDAY.parse::<Date>().unwrap().seed(), Grade::Medium));
    assert_eq!((tab.page().awaits_puzzle(), tab.location.fragment.as_str()), (false, "daily=2026-12-25"));
}

#[test]
fn the_puzzles_that_one_press_could_ask_for_are_made_ahead() {
    let mut tab = open_page("");
    tab.send(Message::ShowPicker(Section::Puzzles));
    tab.set_worker(Worker::Waits);
    tab.send(Message::Puzzle(PuzzleGrade::ALL[2]));
    let earlier = tab.peg_game().start();
    assert!((12..=13).contains(&tab.peg_count()));
    tab.set_worker(Worker::Answers);
    tab.set_worker(Worker::Waits);
    tab.send(Message::NewGame);
    assert!(!tab.page().awaits_puzzle() && tab.peg_game().start() != earlier);
}

#[test]
fn the_game_waits_unharmed_behind_a_puzzle_that_is_late_or_called_off() {
    for is_called_off in [false, true] {
        let mut tab = open_page("");
        tab.play_jumps("d2-d4");
        tab.set_worker(Worker::Waits);
        tab.send(Message::Puzzle(PuzzleGrade::ALL[0]));
        tab.wait(2 * SECOND);
        if is_called_off {
            tab.send(Message::BackToGame);
        }
        tab.set_worker(Worker::Answers);
        if !is_called_off {
            assert!((7..=8).contains(&tab.peg_count()));
            tab.back();
        }
        assert_eq!((tab.peg_count(), tab.peg_game().session().elapsed_ms()), (31, 0));
    }
}

#[test]
fn without_a_worker_the_page_makes_the_same_puzzle_itself() {
    let starts = [Worker::Crashes, Worker::Answers]
        .map(|worker| *open_day_with(&Browser::new(), worker).peg_game().session().game());
    assert_eq!(starts[0], starts[1]);
    assert_ne!(starts[0], parlour_core::hi_q::Start::Standard.into());
}
