//! The lessons, as they are played.

use parlour_app::BrowserEvent;
use parlour_app::connect_four::Message;
use parlour_app::connect_four::training::{Choice, Lessons, Source, TrainingMessage};
use parlour_app::input::Key;

use super::steps::*;

#[test]
fn all_ten_can_be_played_through_and_stay_done() {
    let mut tab = open("");
    tab.send(Message::ShowTraining);
    let first = training(&tab).next_lesson().unwrap().to_owned();
    tab.send(TrainingMessage::Open(Choice::lesson(&first)));
    while let Some(drill) = &training(&tab).drill {
        let Source::Lesson { lesson, step_index } = &drill.source else { panic!("expected a lesson") };
        if drill.is_solved() {
            tab.send(TrainingMessage::Next);
        } else {
            let step = lesson.steps[*step_index].clone();
            assert_eq!(drill.table.shown(), &step.round);
            drop_tokens(&mut tab, &step.accepted[0].to_string());
        }
    }
    tab.reload();
    tab.send(Message::ShowTraining);
    assert_eq!((training(&tab).lessons.all().len(), training(&tab).next_lesson()), (10, None));
}

#[test]
fn a_wrong_move_is_refuted_with_its_reason_until_a_press_takes_it_back() {
    let mut tab = open("lesson=block");
    assert_eq!(lit_cells(&tab), "A1 A2 A3");
    drop_tokens(&mut tab, "7");
    assert_eq!(drill(&tab).words().to_string(), "Column G is not the move. Black can make four at A4.");
    tab.wait(5000);
    assert_eq!(token_count(&tab), 8);
    tab.key(Key::Activate);
    assert_eq!(token_count(&tab), 6);
    assert!(drill(&tab).words().to_string().starts_with("Black has three in a column."));
}

#[test]
fn a_reload_keeps_the_step() {
    let mut tab = open("lesson=block");
    drop_tokens(&mut tab, "1");
    tab.send(TrainingMessage::Next);
    tab.reload();
    assert_eq!(lit_cells(&tab), "C1 D1 F1");
}

#[test]
fn an_unknown_lesson_and_a_damaged_file_are_said_to_be() {
    let mut tab = open("lesson=nonsense");
    assert!(tab.notices().ends_with("There is no lesson of that name."));
    assert!(training(&tab).drill.is_none());
    tab.send(BrowserEvent::Asset { name: "connect-four-lessons", text: Some("version 9".into()) });
    assert!(matches!(training(&tab).lessons, Lessons::Unavailable));
}
