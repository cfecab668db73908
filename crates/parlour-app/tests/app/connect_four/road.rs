//! The road: its order, its one button, and what each step earns.

use parlour_app::connect_four::Screen;
use parlour_app::connect_four::training::{Choice, ExerciseContent, Milestone, RoadStep, TrainingMessage};
use parlour_app::{Text, text};
use parlour_core::connect_four::DrillPattern;

use super::drills::solve;
use super::steps::*;

/// Presses on through lessons and drills until another screen shows. Returns the heading of each milestone.
fn walk(tab: &mut GameTab) -> Vec<String> {
    let mut milestones = Vec::new();
    while matches!(&tab.page().screen, Screen::Training(training) if training.exercise.is_some()) {
        let shown = exercise(tab);
        match &shown.source {
            _ if shown.is_solved() || shown.is_introducing() => {
                milestones.extend(shown.milestone.map(|_| shown.heading().to_string()));
                tab.send(TrainingMessage::Next);
                settle(tab);
            }
            ExerciseContent::Lesson { lesson, step_index } => {
                let right = lesson.steps[*step_index].accepted[0];
                drop_tokens(tab, &right.to_string());
            }
            _ => solve(tab),
        }
    }
    milestones
}

fn win(tab: &mut GameTab) {
    while matches!(&tab.page().screen, Screen::Play(play) if !play.table.session.is_over()) {
        let column = hint(tab);
        drop_tokens(tab, &column.to_string());
    }
    tab.wait(5000);
}

#[test]
fn one_button_leads_from_the_first_lesson_past_four_opponents_to_perfect() {
    let mut tab = open("practice=menu");
    let mut next = training(&tab).road.next().unwrap();
    for (level, steps) in [(1, 4), (2, 4), (3, 4), (4, 5)] {
        tab.send(TrainingMessage::Take(next));
        assert_eq!((walk(&mut tab).len(), play(&tab).table.level()), (steps, Some(level)));
        win(&mut tab);
        let ahead = ending(&tab).road_ahead.as_ref().unwrap();
        assert_eq!(ahead.complete_stage, Some(level));
        next = ahead.next;
    }
    tab.send(TrainingMessage::Take(next));
    assert!(matches!(tab.page().screen, Screen::Perfect(_)));
    let road: GameTab = tab.browser.open("practice=menu");
    assert_eq!(
        (training(&road).shown_stage(), training(&road).road.next()),
        (4, Some(RoadStep::PerfectCourse))
    );
}

#[test]
fn someone_who_only_plays_is_not_shown_the_road_but_the_win_counts_on_it() {
    let mut tab = open("");
    tab.send(TrainingMessage::Take(RoadStep::Opponent(1)));
    win(&mut tab);
    assert!(ending(&tab).road_ahead.is_none());
    tab.send(TrainingMessage::Take(RoadStep::Lesson("block")));
    let milestones = ["Lesson complete!", "Set complete!", "Lesson complete!", "Stage 1 complete!"];
    assert_eq!(walk(&mut tab)[..4], milestones);
}

#[test]
fn nothing_is_locked_and_the_button_goes_on_from_where_the_player_is() {
    let mut tab = open("lesson=forcing&step=3");
    drop_tokens(&mut tab, "1");
    assert_eq!(exercise(&tab).milestone, Some(Milestone::Step));
    tab.send(TrainingMessage::Next);
    assert_eq!(exercise(&tab).source.road_step(), Some(RoadStep::Drills(DrillPattern::Forcing)));
}

#[test]
fn every_lesson_is_on_the_road_under_its_title() {
    let tab = open("practice=menu");
    let steps = training(&tab).road.0.iter().flatten().map(|stop| stop.step);
    let names: Vec<Text> =
        steps.filter(|step| matches!(step, RoadStep::Lesson(_))).map(RoadStep::name).collect();
    let lessons = training(&tab).lessons.all().iter();
    assert_eq!(names, Vec::from_iter(lessons.map(|lesson| text::c4_lesson_words(&lesson.title))));
}

#[test]
fn a_reload_keeps_the_stage_that_is_looked_at() {
    let mut tab = open("practice=menu");
    tab.send(TrainingMessage::Open(Choice::Stage(3)));
    tab.reload();
    assert_eq!((training(&tab).shown_stage(), tab.history_length()), (3, 1));
    assert!(open("practice=menu&stage=6").notices().contains("stage"));
}
