//! The lessons, as they are played.

use parlour_app::BrowserEvent;
use parlour_app::connect_four::training::{Choice, Lessons, TrainingMessage};
use parlour_app::input::Key;
use parlour_core::Game;

use super::steps::*;

/// Past its demonstration.
fn open_lesson(id: &str) -> GameTab {
    let mut tab = open(&format!("lesson={id}"));
    tab.send(TrainingMessage::Next);
    tab
}

fn words(tab: &GameTab) -> String {
    exercise(tab).words().to_string()
}

#[test]
fn a_lesson_shows_before_it_asks_and_says_which_colour_the_player_has() {
    let mut tab = open("lesson=double");
    assert!(tab.spoken().contains("You are red"));
    assert_eq!((token_count(&tab), lit_cells(&tab).as_str()), (2, "B1 F1"));
    settle(&mut tab);
    assert_eq!((token_count(&tab), exercise(&tab).is_introducing()), (5, true));
    drop_tokens(&mut tab, "1");
    assert_eq!((token_count(&tab), lit_cells(&tab).as_str()), (4, "D1 E1"), "the press drops no token");
    assert!(!exercise(&tab).is_missed());
    tab.send(TrainingMessage::Demonstrate);
    assert!(words(&tab).starts_with("Red makes three with both ends open."));
}

#[test]
fn it_pauses_on_the_point_until_the_player_goes_on() {
    let mut tab = open("lesson=double&step=2");
    drop_tokens(&mut tab, "4");
    tab.wait(60_000);
    assert_eq!((token_count(&tab), lit_cells(&tab).as_str()), (13, "C2 D4"));
    assert!(!exercise(&tab).shows_threats(), "odd and even have not been taught");
    tab.send(TrainingMessage::Next);
    settle(&mut tab);
    assert_eq!(token_count(&tab), 14);
    assert_eq!(words(&tab), "Black blocked the column. Finish the other line.");
}

#[test]
fn the_columns_fill_until_black_plays_under_the_threat() {
    for (id, threat) in [("odd", "B3"), ("even", "A4")] {
        let mut tab = open(&format!("lesson={id}"));
        settle(&mut tab);
        assert!(cell_name(&tab, threat).starts_with(&format!("{threat}, red, winning")), "{id}");
    }
}

#[test]
fn a_wrong_move_is_refuted_with_its_reason_until_a_press_takes_it_back() {
    let mut tab = open_lesson("block");
    assert_eq!(lit_cells(&tab), "A1 A2 A3");
    drop_tokens(&mut tab, "7");
    assert_eq!(words(&tab), "That leaves A4 open, and Black makes four there.");
    tab.wait(5000);
    assert_eq!(token_count(&tab), 8);
    tab.key(Key::Activate);
    assert_eq!(token_count(&tab), 6);
    assert!(words(&tab).starts_with("Black has three in a column."));
}

#[test]
fn every_wrong_move_is_explained_in_two_sentences_and_in_terms_already_taught() {
    let mut untaught = vec!["threat", "double threat", "odd", "even"];
    for lesson in training(&open("practice=menu")).lessons.all() {
        untaught.retain(|term| !term.starts_with(if lesson.id == "under" { "threat" } else { &lesson.id }));
        for (index, step) in lesson.steps.iter().enumerate() {
            let mut tab = open(&format!("lesson={}&step={}", lesson.id, index + 1));
            tab.send(TrainingMessage::Next);
            for wrong in step.round.game().moves().iter().filter(|column| !step.accepted.contains(column)) {
                drop_tokens(&mut tab, &wrong.to_string());
                let words = words(&tab);
                assert!(exercise(&tab).table.is_refuted() && !words.contains("answers in"), "{words}");
                assert!(words.matches('.').count() <= 2, "{words}");
                assert!(!untaught.iter().any(|term| words.contains(term)), "{}: {words}", lesson.id);
                tab.send(TrainingMessage::TryAgain);
            }
        }
    }
}

#[test]
fn a_lesson_left_part_way_goes_on_where_it_was() {
    let mut tab = open_lesson("block");
    drop_tokens(&mut tab, "1");
    tab.send(TrainingMessage::Next);
    tab.reload();
    assert_eq!(lit_cells(&tab), "C1 D1 F1");
    tab.send(TrainingMessage::Open(Choice::Menu));
    assert_eq!(training(&tab).road.0[0][0].about.to_string(), "Lesson, left at step 2");
    tab.send(TrainingMessage::Take(training(&tab).road.next().unwrap()));
    assert_eq!(lit_cells(&tab), "C1 D1 F1");
}

#[test]
fn an_unknown_lesson_and_a_damaged_file_are_said_to_be() {
    let mut tab = open("lesson=nonsense");
    assert!(tab.notices().ends_with("There is no lesson of that name."));
    assert!(training(&tab).exercise.is_none());
    tab.send(BrowserEvent::Asset { name: "connect-four-lessons", text: Some("version 9".into()) });
    assert!(matches!(training(&tab).lessons, Lessons::Unavailable));
}

#[test]
fn a_hint_for_a_waiting_move_speaks_of_waiting() {
    let mut tab = open("lesson=odd&step=2");
    tab.send(TrainingMessage::Hint);
    assert!(words(&tab).ends_with("so play elsewhere."), "{}", words(&tab));
}

#[test]
fn a_lesson_that_two_tabs_began_goes_on_from_the_further_step() {
    let mut ahead = open_lesson("block");
    let mut behind: GameTab = ahead.browser.open("lesson=block");
    behind.send(TrainingMessage::Next);
    let answer = hint(&mut ahead).to_string();
    drop_tokens(&mut ahead, &answer);
    ahead.send(TrainingMessage::Next);
    behind.wait(1000);
    hint(&mut behind);
    behind.send(TrainingMessage::Open(Choice::Menu));
    assert!(training(&behind).road.0[0][0].about.to_string().ends_with("step 2"));
    behind.send(TrainingMessage::Open(Choice::lesson("block")));
    assert_eq!(words(&behind), words(&ahead));
}
