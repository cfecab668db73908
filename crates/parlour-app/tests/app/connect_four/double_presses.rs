//! The guard drops the second half of a double press only if the first changed the screen's name.

use parlour_app::connect_four::Message;
use parlour_app::connect_four::ending::EndingMessage;
use parlour_app::connect_four::play::PlayMessage;
use parlour_app::connect_four::review::ReviewMessage;
use parlour_app::connect_four::training::TrainingMessage;
use parlour_app::input::{Input, Spot};
use parlour_app::shell::ShellMessage;

use super::steps::*;

const CLICK: Input = Input::Click(Spot { row: 0, column: 6 });

fn changes_screen(tab: &mut GameTab, message: impl Into<parlour_app::Message>) -> bool {
    let before = tab.app.screen();
    tab.send(message);
    tab.app.screen() != before
}

#[test]
fn every_press_that_brings_a_board_or_drops_a_token_is_guarded() {
    let mut tab = open("");
    enter_players(&mut tab);
    assert!(changes_screen(&mut tab, PlayMessage::Dismiss));
    assert!(changes_screen(&mut tab, CLICK));
    settle(&mut tab);
    tab.send(Message::NewGame);
    let id = tab.shell().last_game.as_ref().unwrap().id.clone();
    assert!(changes_screen(&mut tab, ShellMessage::Resume(id)));
    drop_tokens(&mut tab, "171717");
    assert!(changes_screen(&mut tab, PlayMessage::Dismiss));
    assert!(changes_screen(&mut tab, EndingMessage::NextGame));
    tab.send(Message::ShowTraining);
    assert!(changes_screen(&mut tab, TrainingMessage::StartPuzzle(3)));
}

#[test]
fn stepping_through_a_review_quickly_is_not() {
    let mut tab = open("moves=4453");
    assert!(!changes_screen(&mut tab, ReviewMessage::GoTo(1)));
    assert!(!changes_screen(&mut tab, ReviewMessage::GoTo(2)));
    assert!(changes_screen(&mut tab, CLICK));
    assert!(changes_screen(&mut tab, ReviewMessage::TryAgain));
}
