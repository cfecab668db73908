//! The verdict, and the help that the puzzles share with Hi-Q.

use parlour_app::coaching::Demonstration;
use parlour_app::shell::{Setting, SettingsMessage, ShellMessage};

use super::*;
use crate::tab::Worker;

fn can_ask(tab: &Page, assistance: Assistance) -> bool {
    play(tab).can_ask(tab.app.context(), assistance)
}

fn switch_verdict_off(tab: &mut Page) {
    tab.send(ShellMessage::ShowSettings);
    tab.send(ShellMessage::Settings(SettingsMessage::Change(Setting::Coach(false))));
    tab.send(ShellMessage::CloseDialog);
}

#[test]
fn every_verdict_of_random_play_is_the_solvers() {
    let (mut random, mut solver, mut lost) = (fastrand::Rng::with_seed(1), Solver::default(), 0);
    for number in (5..=60).step_by(5) {
        let mut tab = open(&format!("puzzle={number}"));
        while screen(&tab).result().is_none() {
            let fewest = solver.solve(&position(&tab)).fewest_swaps;
            assert_eq!(play(&tab).verdict(tab.app.context()).unwrap().fewest, fewest, "{number}");
            assert_eq!(can_ask(&tab, Assistance::Rewind), fewest.is_none(), "{number}");
            lost += usize::from(fewest.is_none());
            let chosen = random.choice(position(&tab).moves()).unwrap();
            swap(&mut tab, &chosen.to_string());
        }
    }
    assert!(lost > 5, "{lost}");
}

#[test]
fn a_slip_shows_only_once_the_gems_rest_and_is_spoken() {
    let mut tab = open(EXAMPLE);
    let at_start = "It can be cleared | It takes 3 swaps from here.";
    assert_eq!((verdict(&tab).as_str(), play(&tab).par()), (at_start, Some(3)));
    tab.drag(QUIET_SLIP);
    assert!(verdict(&tab) == at_start && !tab.spoken().contains("cannot be cleared"));
    tab.settle();
    assert_eq!(verdict(&tab), "It has slipped | From here it cannot be cleared.");
    assert_eq!(tab.spoken().matches("After that swap the board cannot be cleared.").count(), 1);
}

#[test]
fn going_back_finds_the_slip_however_long_ago_it_was_and_after_a_reload() {
    let mut tab = open("puzzle=60");
    make_best_swap(&mut tab);
    let (before_slip, mut solver) = (position(&tab), Solver::default());
    let is_quiet_slip = |&swap: &Swap| {
        let mut after = before_slip;
        after.play(swap).is_ok() && after.moves().len() > 3 && solver.solve(&after).fewest_swaps.is_none()
    };
    swap(&mut tab, &before_slip.moves().into_iter().find(is_quiet_slip).unwrap().to_string());
    while let Some(next) = position(&tab).moves().first() {
        swap(&mut tab, &next.to_string());
    }
    assert!(swaps_made(&tab) > 2 && result(&tab).starts_with("No match is possible"));
    tab.reload();
    ask(&mut tab, Assistance::Rewind);
    assert_eq!((position(&tab), swaps_made(&tab)), (before_slip, 1));
    assert!(play(&tab).session().is_assisted() && !can_ask(&tab, Assistance::Rewind));
}

#[test]
fn a_hint_in_a_lost_position_says_so_and_points_at_nothing() {
    let mut tab = open(EXAMPLE);
    swap(&mut tab, QUIET_SLIP);
    ask(&mut tab, Assistance::Hint);
    assert_eq!(remark(&tab), "No move wins from here. Go back to where it slipped.");
    assert_eq!(play(&tab).settled_board().hint, None);
}

#[test]
fn show_me_asks_first_can_be_stepped_and_earns_nothing() {
    let mut tab = choose(&Browser::new(), PuzzleMessage::Open(14));
    ask(&mut tab, Assistance::Show);
    assert!(screen(&tab).is_warning() && swaps_made(&tab) == 0);
    tab.back();
    assert!(!screen(&tab).is_warning() && !play(&tab).session().is_assisted());

    ask(&mut tab, Assistance::Show);
    tab.send(PuzzleMessage::ConfirmShow(true));
    tab.send(PuzzleMessage::PauseDemonstration);
    tab.wait(10 * SECOND);
    assert_eq!((swaps_made(&tab), play(&tab).demonstration()), (1, Demonstration::Paused));
    ask(&mut tab, Assistance::Step);
    assert_eq!(swaps_made(&tab), 2);
    ask(&mut tab, Assistance::Show);
    tab.wait(20 * SECOND);
    assert_eq!(result(&tab), "That is the way | It took 4 swaps. Now try it yourself. | Try again");
    assert_eq!(mark(&tab.browser, 14), None);

    press(&mut tab, PuzzleMessage::TryAgain);
    clear(&mut tab);
    assert_eq!(mark(&tab.browser, 14), Some(PuzzleMark::Star));
}

#[test]
fn show_me_in_a_lost_position_first_goes_back() {
    let mut tab = open(EXAMPLE);
    swap(&mut tab, QUIET_SLIP);
    ask(&mut tab, Assistance::Show);
    assert_eq!(swaps_made(&tab), 0);
    tab.wait(20 * SECOND);
    assert_eq!((position(&tab).gem_count(), swaps_made(&tab)), (0, 3));
}

#[test]
fn with_the_verdict_off_nothing_gives_a_slip_away() {
    for (first, is_slip) in [("b4-b3", false), (QUIET_SLIP, true)] {
        let mut tab = open(EXAMPLE);
        switch_verdict_off(&mut tab);
        swap(&mut tab, first);
        assert!(verdict(&tab).is_empty() && !tab.spoken().contains("cannot"), "{}", tab.spoken());
        assert!(can_ask(&tab, Assistance::Rewind) && can_ask(&tab, Assistance::Hint));
        ask(&mut tab, Assistance::Rewind);
        assert_eq!(swaps_made(&tab) == 0, is_slip);
    }
}

#[test]
fn a_link_that_cannot_be_cleared_says_so_even_with_the_verdict_off() {
    for link in ["gems=rgb", "gems=...y.-.y.gg-ggygg"] {
        let mut tab = open(link);
        switch_verdict_off(&mut tab);
        assert_eq!(verdict(&tab), "No way through | This board cannot be cleared.");
        assert!(play(&tab).par().is_none() && !can_ask(&tab, Assistance::Hint));
    }
}

#[test]
fn a_late_verdict_is_for_the_position_that_shows_by_then() {
    let mut tab = open("");
    tab.set_worker(Worker::Waits);
    tab.follow(EXAMPLE);
    swap(&mut tab, "b4-b3");
    ask(&mut tab, Assistance::Hint);
    assert!(verdict(&tab).starts_with("Thinking…") && play(&tab).par().is_none());
    tab.set_worker(Worker::Answers);
    assert_eq!(verdict(&tab), "It can be cleared | It takes 2 swaps from here.");
    assert!(play(&tab).par() == Some(3) && play(&tab).settled_board().hint.is_some());
}

#[test]
fn without_a_worker_a_puzzle_is_still_made_played_and_starred() {
    let mut tab = open("screen=puzzles");
    tab.set_worker(Worker::Crashes);
    press(&mut tab, PuzzleMessage::Make(Grade::Easy));
    assert!(verdict(&tab).starts_with("No coach today") && tab.notices().contains("unavailable"));
    clear(&mut tab);
    assert_eq!(screen(&tab).marks().counts(Some(Grade::Easy)), (1, 1));
}
