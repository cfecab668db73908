//! The drills of each pattern, as they are played.

use parlour_app::connect_four::training::{Choice, ExerciseContent, RoadStep, TrainingMessage};
use parlour_core::Game;
use parlour_core::connect_four::{Colour, Drill, DrillPattern, DrillSide, Outcome, ReasonKind};
use parlour_records::DrillName;

use super::steps::*;
use crate::tab::Worker;

pub fn made(tab: &GameTab) -> (DrillName, Drill) {
    let ExerciseContent::Pattern { name, drill, .. } = &exercise(tab).source else {
        panic!("no drill shows")
    };
    (*name, drill.clone())
}

pub fn solve(tab: &mut GameTab) {
    drop_tokens(tab, &made(tab).1.right[0].to_string());
}

fn miss(tab: &mut GameTab) {
    let Drill { round, right, .. } = made(tab).1;
    let wrong = round.game().moves().into_iter().find(|column| !right.contains(column)).unwrap();
    drop_tokens(tab, &wrong.to_string());
}

fn solved(tab: &GameTab) -> usize {
    let ExerciseContent::Pattern { solved, .. } = exercise(tab).source else { panic!("no drill shows") };
    solved
}

#[test]
fn every_drill_opens_from_its_link_answers_a_wrong_move_and_shows_its_point() {
    for pattern in DrillPattern::ALL {
        for side in [DrillSide::Attack, DrillSide::Defence] {
            let mut tab = open(&format!("drill={pattern}&side={side}&seed=5"));
            assert_eq!(made(&tab).0, DrillName { pattern, side, seed: 5 });
            miss(&mut tab);
            assert!(exercise(&tab).table.is_refuted());
            assert!(side == DrillSide::Attack || !lit_cells(&tab).is_empty());
            tab.send(TrainingMessage::TryAgain);
            solve(&mut tab);
            let (words, lit) = (exercise(&tab).words().to_string(), lit_cells(&tab));
            assert!(exercise(&tab).is_solved() && lit.split(' ').all(|cell| words.contains(cell)), "{words}");
            assert!(!lit.is_empty());
            assert_eq!(solved(&tab), 0, "only a first try counts");
        }
    }
}

#[test]
fn an_odd_threat_is_played_out_to_the_end() {
    let mut tab = open("drill=odd&seed=1");
    solve(&mut tab);
    assert_eq!(exercise(&tab).shown().game().outcome(), Some(Outcome::Win(Colour::Red)));
    let mut tab = open("drill=odd&side=defence&seed=1");
    miss(&mut tab);
    assert_eq!(exercise(&tab).shown().game().outcome(), Some(Outcome::Win(Colour::Black)));
}

#[test]
fn a_set_is_three_of_each_side_and_the_drills_go_on_after_it() {
    let mut tab = open("");
    tab.send(TrainingMessage::Take(RoadStep::Drills(DrillPattern::Double)));
    let mut sides = Vec::new();
    for count in 1..=6 {
        tab.send(TrainingMessage::Next);
        sides.push(made(&tab).0.side);
        solve(&mut tab);
        assert_eq!((solved(&tab), exercise(&tab).milestone.is_some()), (count, count == 6));
    }
    assert_eq!(sides, [[DrillSide::Attack; 3], [DrillSide::Defence; 3]].concat());
    assert_eq!(training(&tab).next_label(exercise(&tab)).to_string(), "Next: Take the centre");
    tab.send(TrainingMessage::AnotherDrill(DrillSide::Attack));
    solve(&mut tab);
    assert_eq!(training(&tab).next_label(exercise(&tab)).to_string(), "Next drill");
}

#[test]
fn a_drill_counts_once_and_a_miss_outlasts_a_reload() {
    let mut tab = open("drill=four&seed=1");
    solve(&mut tab);
    let mut again: GameTab = tab.browser.open("drill=four&seed=1");
    solve(&mut again);
    assert_eq!(solved(&again), 1);
    tab.send(TrainingMessage::Next);
    let name = made(&tab).0;
    miss(&mut tab);
    tab.reload();
    assert_eq!((made(&tab).0, exercise(&tab).is_missed()), (name, true));
    tab.send(TrainingMessage::Open(Choice::Menu));
    tab.send(TrainingMessage::Take(RoadStep::Drills(DrillPattern::Four)));
    assert_eq!((made(&tab).0, exercise(&tab).is_missed()), (name, true));
}

#[test]
fn practise_opens_the_nearest_drills_from_any_screen_and_back_returns() {
    let mut tab = open("moves=4453");
    tab.send(TrainingMessage::Practise { pattern: ReasonKind::WastedThreat, is_defence: true });
    assert_eq!((made(&tab).0.pattern, made(&tab).0.side), (DrillPattern::Under, DrillSide::Defence));
    tab.back();
    assert_eq!(token_count(&tab), 4);
}

#[test]
fn the_page_waits_for_the_worker_and_says_so_if_there_is_none() {
    let mut tab = open("");
    tab.set_worker(Worker::Waits);
    tab.follow("drill=even&seed=2");
    assert!(training(&tab).is_preparing());
    tab.set_worker(Worker::Answers);
    assert_eq!(made(&tab).0.seed, 2);

    let mut tab = open("");
    tab.set_worker(Worker::Crashes);
    tab.follow("drill=even&seed=2");
    assert!(!training(&tab).is_preparing() && tab.notices().contains("Drills need the engine"));
}

#[test]
fn a_bad_link_is_refused_with_its_cause() {
    for (link, cause) in
        [("drill=triple&seed=1", "triple"), ("drill=odd&side=up&seed=1", "up"), ("drill=odd", "seed")]
    {
        assert!(open(link).notices().contains(cause), "{link}");
    }
}

#[test]
fn back_from_a_drill_returns_to_the_road() {
    let mut tab = open("practice=menu");
    tab.send(TrainingMessage::Practise { pattern: ReasonKind::DoubleThreat, is_defence: false });
    assert!(training(&tab).exercise.is_some());
    tab.back();
    assert!(training(&tab).exercise.is_none() && !tab.has_left);
}
