//! The player's mistakes, which come back as puzzles.

use parlour_app::connect_four::Message;
use parlour_app::connect_four::play::PlayMessage;
use parlour_app::connect_four::training::{Choice, TrainingMessage};
use parlour_core::connect_four::{Colour, Column, Slip};

use super::steps::*;
use crate::browser::DAY;

/// The game is not reviewed.
fn after_a_loss() -> GameTab {
    let mut tab = open("");
    play_computer(&mut tab, 5, Colour::Red);
    lose(&mut tab);
    tab.send(PlayMessage::Dismiss);
    tab
}

/// Plays the least natural of the moves that mend the slip.
fn mend(tab: &mut GameTab) {
    let slip = Slip::of(exercise(tab).table.session.game(), Column::ALL[1]).unwrap();
    drop_tokens(tab, &slip.better.last().unwrap().to_string());
    assert!(exercise(tab).is_solved());
}

fn about_mistakes_after(tab: &mut GameTab, days: u64) -> String {
    tab.browser.skip(days * DAY);
    tab.send(Message::ShowTraining);
    training(tab).about_mistakes().to_string()
}

#[test]
fn a_mistake_comes_back_every_three_days_until_it_is_solved_at_the_first_try() {
    let mut tab = after_a_loss();
    assert_eq!(about_mistakes_after(&mut tab, 0), "The next comes back in 3 days");
    assert_eq!(about_mistakes_after(&mut tab, 3), "1 is ready for another try");
    tab.send(TrainingMessage::Open(Choice::Mistake));
    let words = exercise(&tab).words().to_string();
    assert!(words.starts_with("You were red in this game, and played B. Find "), "{words}");
    drop_tokens(&mut tab, "2");
    assert!(exercise(&tab).table.is_refuted());
    tab.send(TrainingMessage::TryAgain);
    mend(&mut tab);
    let words = exercise(&tab).words().to_string();
    assert!(
        words.starts_with("Column ") && words.ends_with(". This one will come back in a few days."),
        "{words}"
    );

    assert_eq!(about_mistakes_after(&mut tab, 2), "The next comes back tomorrow");
    assert_eq!(about_mistakes_after(&mut tab, 1), "1 is ready for another try");
    tab.send(TrainingMessage::Open(Choice::Mistake));
    mend(&mut tab);
    assert_eq!(about_mistakes_after(&mut tab, 9), "Slips in your games come back here");
}

#[test]
fn a_game_of_two_at_one_screen_leaves_none() {
    let mut tab = super::review::two_player_review("3344556");
    assert_eq!(about_mistakes_after(&mut tab, 9), "Slips in your games come back here");
}

#[test]
fn a_solved_mistake_stays_solved_when_a_stale_tab_misses_it() {
    let mut tab = after_a_loss();
    about_mistakes_after(&mut tab, 3);
    tab.send(TrainingMessage::Open(Choice::Mistake));
    let mut stale: GameTab = tab.browser.open("practice=mistakes");
    mend(&mut tab);
    drop_tokens(&mut stale, "2");
    assert_eq!(about_mistakes_after(&mut tab, 9), "Slips in your games come back here");
}

#[test]
fn closing_the_tab_on_the_losing_dialog_keeps_the_mistake() {
    for was_too_soon in [false, true] {
        let mut tab = open("");
        play_computer(&mut tab, 4, Colour::Red);
        lose(&mut tab);
        // If it was not stored, the next visit finds it.
        if was_too_soon {
            let mut contents = tab.browser.contents();
            assert!(contents.remove("parlour.player.1.mistakes").is_some());
            tab.browser.restore(&contents);
        }
        let mut next_visit: GameTab = tab.browser.open(if was_too_soon { "" } else { "practice=menu" });
        assert_eq!(about_mistakes_after(&mut next_visit, 3), "1 is ready for another try");
    }
}
