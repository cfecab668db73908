//! What the settings do.

use parlour_app::shell::{Setting, ShellMessage};
use parlour_app::{Effect, Pace};
use parlour_records::Motion;

use super::*;
use crate::browser::SECOND;

for_every_game!(sound_and_music_each_have_their_switch, clearing_scores_asks_first_and_clears_only_scores);

fn change<P: TestPage>(tab: &mut Tab<P>, setting: Setting) {
    in_settings(tab, SettingsMessage::Change(setting));
    tab.send(ShellMessage::CloseDialog);
}

fn sounds_during<P: TestPage>(tab: &mut Tab<P>, action: impl FnOnce(&mut Tab<P>)) -> usize {
    tab.effects.clear();
    action(tab);
    tab.effects.iter().filter(|effect| matches!(effect, Effect::Sound(_))).count()
}

fn sound_and_music_each_have_their_switch<P: TestGame>() {
    let mut tab = underway::<P>(&Browser::new());
    assert!(sounds_during(&mut tab, P::make_move) > 0);
    change(&mut tab, Setting::Sound(false));
    P::carry_on(&mut tab);
    assert_eq!(sounds_during(&mut tab, P::make_move), 0);
    change(&mut tab, Setting::Music(true));
    assert!(sounds_during(&mut tab, |tab| tab.wait(10 * SECOND)) > 1);
    tab.hide();
    assert_eq!(sounds_during(&mut tab, |tab| tab.wait(10 * SECOND)), 0);
}

fn clearing_scores_asks_first_and_clears_only_scores<P: TestGame>() {
    let mut tab = finished::<P>(&Browser::new());
    for (agrees, entries) in [(false, 1), (true, 0)] {
        in_settings(&mut tab, SettingsMessage::AskToClearScores);
        in_settings(&mut tab, SettingsMessage::AnswerToClearScores(agrees));
        assert_eq!(listed_names(&tab).len(), entries);
    }
    assert_eq!(own_save::<P>(&tab.browser).id, shown(&tab).id);
}

#[test]
fn the_board_takes_no_keys_behind_a_dialog_and_no_letters_when_they_are_off() {
    let mut tab = Browser::new().open::<HiQ>("");
    assert_ne!(tab.app.keymap().unwrap().characters, "");
    in_settings(&mut tab, SettingsMessage::Change(Setting::LetterKeys(false)));
    assert!(tab.app.keymap().is_none());
    tab.send(ShellMessage::CloseDialog);
    assert_eq!(tab.app.keymap().unwrap().characters, "");
}

#[test]
fn a_choice_of_motion_sets_the_pace() {
    let mut tab = Browser::new().open::<HiQ>("");
    for (motion, pace) in [(Motion::Reduced, Pace::REDUCED), (Motion::Full, Pace::FULL)] {
        change(&mut tab, Setting::Motion(motion));
        assert_eq!(tab.app.context().pace(), pace);
    }
}
