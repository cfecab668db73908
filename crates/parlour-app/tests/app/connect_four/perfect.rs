//! "Beat Perfect": its steps, its guard, the positions that come again, and the crown.

use parlour_app::connect_four::perfect::{BeatPerfect, PerfectMessage};
use parlour_app::connect_four::table::Table;
use parlour_app::connect_four::{Message, Screen, board};
use parlour_app::input::Key;
use parlour_app::{Celebration, Effect, HistoryEntry};
use parlour_core::connect_four::{Column, Verdict};
use parlour_records::{ComputerGame, PerfectSlip, PerfectStep};

use super::steps::{GameTab, cells, open};
use crate::browser::Browser;
use crate::tab::{Tab, Worker};

fn perfect(tab: &GameTab) -> &BeatPerfect {
    let Screen::Perfect(perfect) = &tab.page().screen else { panic!("Beat Perfect does not show") };
    perfect
}

fn table(tab: &GameTab) -> &Table {
    perfect(tab).table().expect("no position is set up")
}

fn words(tab: &GameTab) -> String {
    perfect(tab).words().to_string()
}

fn position(tab: &GameTab) -> String {
    table(tab).session.round().to_link()
}

fn play(tab: &mut GameTab, column: Column) {
    tab.key(Key::Character(column.to_string().chars().next().unwrap()));
    tab.wait_while(
        |page| matches!(&page.screen, Screen::Perfect(perfect) if perfect.table().unwrap().is_busy()),
    );
}

/// The columns that win, or those that do not, as an analysis board has them.
fn columns(tab: &GameTab, that_win: bool) -> Vec<Column> {
    let next = cells(&open(&position(tab))).into_iter().filter(|state| state.is_next);
    next.filter(|state| matches!(state.verdict, Some(Verdict::Wins(_))) == that_win)
        .map(|state| state.cell.column())
        .collect()
}

fn win(tab: &mut GameTab) {
    while !table(tab).is_finished() {
        let column = columns(tab, true)[0];
        play(tab, column);
    }
}

fn hinted(tab: &GameTab) -> Option<Column> {
    let states = board::cells(table(tab).shown(), &table(tab).marks());
    states.iter().find(|state| state.is_hinted).map(|state| state.cell.column())
}

fn is_crowned(tab: &GameTab) -> bool {
    tab.effects.contains(&Effect::Celebrate(Celebration::Crown))
}

#[test]
fn two_clean_wins_finish_the_first_step_and_the_next_opens() {
    let mut tab = open("");
    tab.send(Message::ShowPerfect);
    assert_eq!((perfect(&tab).step, table(&tab).shown().place()), (PerfectStep::Last6, 36));
    win(&mut tab);
    assert_eq!(words(&tab), "No slip and no hint! Once more, and this step is done.");
    tab.send(PerfectMessage::Next);
    win(&mut tab);
    assert!(perfect(&tab).runs.is_done(PerfectStep::Last6));
    tab.send(Message::NewGame);
    tab.send(Message::ShowPerfect);
    assert_eq!((perfect(&tab).step, table(&tab).shown().place()), (PerfectStep::Last12, 30));
}

#[test]
fn a_move_that_lets_the_win_go_is_explained_taken_back_and_asked_again_later() {
    let mut tab = open("perfect=6");
    let (missed, wrong) = (position(&tab), columns(&tab, false)[0]);
    play(&mut tab, wrong);
    assert!(words(&tab).starts_with(&format!("Column {} ", wrong.letter())), "{}", words(&tab));
    tab.send(PerfectMessage::TryAgain);
    assert_eq!(table(&tab).shown().to_link(), missed);
    tab.reload();
    win(&mut tab);
    assert!(words(&tab).starts_with("You won, after a slip or a hint."));

    tab.send(PerfectMessage::Next);
    assert_eq!(perfect(&tab).step, PerfectStep::Last6);
    win(&mut tab);
    tab.send(PerfectMessage::Next);
    assert_eq!((perfect(&tab).step, position(&tab)), (PerfectStep::SecondTry, missed));
    win(&mut tab);
    assert_eq!(words(&tab), "That keeps the win. This position will not come back.");
    assert!(tab.browser.store().progress::<PerfectSlip>()[0].is_mended);
    tab.send(PerfectMessage::Next);
    assert_eq!(perfect(&tab).step, PerfectStep::Last6);
}

#[test]
fn every_wrong_move_gets_two_sentences_and_lit_cells() {
    for step in ["6", "12", "20", "30", "game"] {
        let mut tab = open(&format!("perfect={step}"));
        let wrong_moves = columns(&tab, false);
        assert!(!wrong_moves.is_empty());
        for wrong in wrong_moves {
            play(&mut tab, wrong);
            let states = board::cells(table(&tab).shown(), &table(&tab).marks());
            assert!(states.iter().any(|state| state.is_lit), "{} {wrong}", position(&tab));
            assert_eq!(words(&tab).matches('.').count(), 2, "{}", words(&tab));
            tab.send(PerfectMessage::TryAgain);
        }
    }
}

#[test]
fn the_opening_is_shown_once_and_then_asked_for() {
    let mut tab = open("perfect=opening");
    assert!(words(&tab).starts_with("You are red, and start in the middle: play D."));
    while let Some(column) = hinted(&tab) {
        play(&mut tab, column);
    }
    assert_eq!(table(&tab).shown().place(), 11);
    assert!(words(&tab).starts_with("That is one line of the opening."));
    tab.send(PerfectMessage::Next);
    assert_eq!(
        (perfect(&tab).step, table(&tab).shown().place(), hinted(&tab)),
        (PerfectStep::Opening, 0, None)
    );
}

#[test]
fn only_a_clean_win_from_the_empty_board_is_crowned() {
    let mut tab = open("perfect=game");
    tab.send(PerfectMessage::Hint);
    win(&mut tab);
    tab.wait(2000);
    assert!(!is_crowned(&tab) && !perfect(&tab).shows_crown());

    tab.send(PerfectMessage::Next);
    win(&mut tab);
    assert!(!perfect(&tab).shows_crown());
    tab.wait(2000);
    assert!(is_crowned(&tab));
    tab.reload();
    assert!(perfect(&tab).shows_crown());
    assert_eq!(tab.browser.store().progress::<ComputerGame>().len(), 1);
}

#[test]
fn a_reload_and_back_and_forward_keep_the_position() {
    let mut tab = open("");
    tab.send(Message::ShowPerfect);
    let first = position(&tab);
    tab.reload();
    assert_eq!(position(&tab), first);
    tab.back();
    assert!(matches!(tab.page().screen, Screen::Entry(_)));
    tab.forward();
    assert_eq!(position(&tab), first);
}

#[test]
fn a_move_waits_for_its_judgement() {
    let mut tab = Tab::open_with(&Browser::new(), HistoryEntry::default(), Worker::Waits);
    tab.follow("perfect=game");
    tab.key(Key::Character('4'));
    assert_eq!((table(&tab).shown().place(), table(&tab).is_busy()), (0, true));
    tab.set_worker(Worker::Answers);
    assert_eq!(table(&tab).shown().place(), 1);
}

#[test]
fn without_a_worker_or_a_book_it_says_so_and_takes_no_move() {
    for worker in [Worker::Crashes, Worker::LacksTable] {
        let mut tab = Tab::open_with(&Browser::new(), HistoryEntry::default(), worker);
        tab.send(Message::ShowPerfect);
        assert!(words(&tab).starts_with("Perfect cannot play without"));
        tab.send(PerfectMessage::Open(PerfectStep::WholeGame));
        tab.key(Key::Character('4'));
        assert_eq!((table(&tab).shown().place(), table(&tab).is_busy()), (0, false));
    }
}
