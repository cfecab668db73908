//! Praise, flights to the goals, the last swaps, and the swap that stirs.

use parlour_app::match_three::Animation;
use parlour_app::shell::{Setting, SettingsMessage, ShellMessage};
use parlour_app::sound::Sound;

use super::*;
use crate::browser::TODAY;

fn stirs(tab: &Page) -> usize {
    own_effects(tab).filter(|effect| matches!(effect, Effect::Board(Animation::Stir(_)))).count()
}

fn vibrates(tab: &Page) -> bool {
    tab.effects.iter().any(|effect| matches!(effect, parlour_app::Effect::Vibrate(_)))
}

#[test]
fn a_big_move_is_praised_and_vibrates_unless_that_is_switched_off() {
    for is_on in [true, false] {
        let mut tab = start(&Browser::new(), "level=4");
        tab.send(ShellMessage::ShowSettings);
        tab.send(ShellMessage::Settings(SettingsMessage::Change(Setting::Vibration(is_on))));
        tab.send(ShellMessage::CloseDialog);
        swap(&mut tab, "d4-e4".parse().unwrap());
        tab.settle();
        let Some(Effect::Praise(word)) =
            own_effects(&tab).filter(|effect| matches!(effect, Effect::Praise(_))).last()
        else {
            panic!("two blasters and two bombs go unpraised")
        };
        assert!(tab.spoken().contains(&word.to_string()));
        assert_eq!(vibrates(&tab), is_on);
    }
}

#[test]
fn a_small_move_is_not_praised_and_only_wanted_gems_fly() {
    let mut tab = start(&Browser::new(), "level=1");
    swap(&mut tab, "d3-d4".parse().unwrap());
    tab.settle();
    assert!(!vibrates(&tab));
    let flights =
        own_effects(&tab).find_map(|effect| if let Effect::Collect(all) = effect { Some(all) } else { None });
    let flights = flights.unwrap().iter().map(|flight| (flight.goal, flight.wanted, flight.spot.row));
    assert_eq!(Vec::from_iter(flights), [(0, 25, 3), (0, 24, 3), (0, 23, 3)]);
}

#[test]
fn each_of_the_last_three_swaps_has_a_heartbeat() {
    let mut tab = start(&Browser::new(), "level=60");
    lose(&mut tab);
    assert_eq!(tab.times_heard(Sound::Heartbeat), 3);
}

#[test]
fn one_swap_stirs_once_in_an_idle_turn_and_costs_nothing() {
    let mut tab = start(&Browser::new(), "level=8");
    tab.wait(5000);
    tab.key(parlour_app::input::Key::Arrow(parlour_app::input::Direction::Down));
    tab.wait(5000);
    assert_eq!(stirs(&tab), 0, "the player was not idle");
    tab.wait(60_000);
    assert_eq!(
        (stirs(&tab), level(&tab).figures().hints, level(&tab).session().is_assisted()),
        (1, 3, false)
    );
    make_move(&mut tab);
    tab.wait(60_000);
    assert_eq!(stirs(&tab), 2);
}

#[test]
fn nothing_stirs_in_a_days_level_in_the_timed_game_under_a_hint_or_unseen() {
    let mut tabs = [
        start(&Browser::new(), &format!("level={TODAY}")),
        crate::match_three::player::start("seed=42"),
        start(&Browser::new(), "level=8"),
        start(&Browser::new(), "level=8"),
        start(&Browser::new(), "level=8"),
    ];
    tabs[2].send(PlayMessage::Hint);
    tabs[3].send(PlayMessage::Pause);
    tabs[4].hide();
    for (index, tab) in tabs.iter_mut().enumerate() {
        tab.wait(60_000);
        assert_eq!(stirs(tab), 0, "{index}");
    }
}
