//! The puzzle rating, and "find the only move that holds".

use parlour_app::Page;
use parlour_app::connect_four::Message;
use parlour_app::connect_four::training::{ExerciseContent, TrainingMessage};
use parlour_core::Game;
use parlour_core::connect_four::{Column, DefencePuzzle};
use parlour_records::{PuzzleAttempt, PuzzleName, PuzzleOutcome};

use super::steps::*;
use super::test_game::quickest_win;
use crate::browser::Browser;

const RATED: &str = "practice=puzzles";

fn right_move(tab: &GameTab) -> Column {
    match &exercise(tab).source {
        ExerciseContent::Rated { puzzle, .. } | ExerciseContent::Linked(puzzle) if puzzle.name.is_defence => {
            DefencePuzzle::new(puzzle.name.seed.into(), puzzle.name.length).answer()
        }
        _ => quickest_win(exercise(tab).table.shown().game()).unwrap(),
    }
}

fn solve(tab: &mut GameTab) {
    while !exercise(tab).is_solved() {
        drop_tokens(tab, &right_move(tab).to_string());
    }
}

fn play_wrong_move(tab: &mut GameTab) {
    let moves = exercise(tab).table.shown().game().moves();
    let wrong = moves.into_iter().find(|&column| column != right_move(tab)).unwrap();
    drop_tokens(tab, &wrong.to_string());
}

fn store_attempt(browser: &Browser, seed: u32, result: PuzzleOutcome, rating_before: Option<u32>) {
    let id = PuzzleName { is_defence: false, length: 2, seed };
    browser.store().add_progress(PuzzleAttempt {
        id,
        result: Some(result),
        when: seed.into(),
        is_finished: true,
        rating_before,
    });
}

#[test]
fn solving_raises_the_rating_and_the_next_puzzle_is_another() {
    let mut tab = open(RATED);
    let first = tab.page().links()[0].clone();
    solve(&mut tab);
    assert!(training(&tab).rating > 800);
    tab.send(TrainingMessage::Next);
    assert_ne!(tab.page().links()[0], first);
}

#[test]
fn a_miss_counts_once_and_a_reload_does_not_dodge_it() {
    let mut tab = open(RATED);
    let position = exercise(&tab).table.shown().clone();
    play_wrong_move(&mut tab);
    let lowered = training(&tab).rating;
    assert!(lowered < 800);
    tab.reload();
    assert_eq!(exercise(&tab).table.shown(), &position);
    play_wrong_move(&mut tab);
    tab.send(TrainingMessage::TryAgain);
    solve(&mut tab);
    assert_eq!(training(&tab).rating, lowered);
}

#[test]
fn a_hint_is_a_miss_that_another_tab_cannot_make_good() {
    let mut tab = open(RATED);
    let mut other: GameTab = tab.browser.open(RATED);
    tab.send(TrainingMessage::Hint);
    solve(&mut other);
    assert!(training(&other).rating < 800);
    assert!(
        exercise(&other)
            .words()
            .to_string()
            .starts_with(&parlour_app::text::c4_solved_in_the_end().to_string())
    );
    let finished = other.page().links()[0].clone();
    other.send(TrainingMessage::Next);
    assert_ne!(other.page().links()[0], finished);
}

#[test]
fn a_solved_puzzle_stays_solved_when_a_stale_tab_misses_it() {
    let mut tab = open(RATED);
    let mut stale: GameTab = tab.browser.open(RATED);
    solve(&mut tab);
    let raised = training(&tab).rating;
    play_wrong_move(&mut stale);
    stale.send(TrainingMessage::TryAgain);
    solve(&mut stale);
    assert!(raised > 800);
    assert_eq!(training(&stale).rating, raised);
}

#[test]
fn the_rating_picks_the_puzzle() {
    for (rating, lengths) in [(400, 2..=2), (1500, 4..=5)] {
        let browser = Browser::new();
        store_attempt(&browser, 1, PuzzleOutcome::Solved, Some(rating));
        let tab: GameTab = browser.open(RATED);
        let ExerciseContent::Rated { puzzle, .. } = &exercise(&tab).source else {
            panic!("expected a rated puzzle")
        };
        assert!(lengths.contains(&puzzle.name.length), "{rating}: {:?}", puzzle.name);
    }
}

#[test]
fn stored_attempts_give_their_rating() {
    let browser = Browser::new();
    store_attempt(&browser, 7, PuzzleOutcome::Solved, None);
    let mut tab: GameTab = browser.open("");
    tab.send(Message::ShowTraining);
    assert_eq!(training(&tab).rating, 848);
}

#[test]
fn a_defence_from_a_link_is_refuted_to_the_four_and_is_unrated() {
    let mut tab = open("hold=42&in=3");
    assert_eq!(exercise(&tab).heading().to_string(), "Find the only move that holds");
    play_wrong_move(&mut tab);
    assert!(cells(&tab).iter().any(|cell| cell.is_winning));
    assert!(exercise(&tab).words().to_string().contains("does not hold. Black "));
    tab.send(TrainingMessage::TryAgain);
    solve(&mut tab);
    assert_eq!((training(&tab).rating, tab.page().links()[0].fragment.as_str()), (800, "hold=42&in=3"));
    assert!(open("hold=1&in=9").notices().contains("2 to 5"));
}

#[test]
fn a_puzzle_moves_the_rating_only_by_its_own_result_however_many_came_before() {
    let browser = Browser::new();
    let rating = || training(&browser.open("practice=menu")).rating;
    (0..295).for_each(|seed| store_attempt(&browser, seed, PuzzleOutcome::Solved, None));
    for seed in 295..310 {
        let (before, is_solved) = (rating(), seed % 3 > 0);
        store_attempt(
            &browser,
            seed,
            if is_solved { PuzzleOutcome::Solved } else { PuzzleOutcome::Missed },
            None,
        );
        assert!((rating() > before) == is_solved && rating().abs_diff(before) <= 32, "puzzle {seed}");
    }
}

#[test]
fn back_shows_the_solved_puzzle_and_counts_it_no_second_time() {
    let mut tab = open(RATED);
    solve(&mut tab);
    let (solved, rating) = (exercise(&tab).table.shown().clone(), training(&tab).rating);
    tab.send(TrainingMessage::Next);
    tab.back();
    assert!(exercise(&tab).is_solved());
    assert_eq!((exercise(&tab).table.shown(), training(&tab).rating), (&solved, rating));
}
