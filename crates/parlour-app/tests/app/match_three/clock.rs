use parlour_app::match_three::{Animation, Effect, Message};
use parlour_app::sound::Sound;
use parlour_app::text;
use parlour_core::match_three::Mode;

use super::player::*;
use crate::browser::{Browser, HOUR, SECOND};

#[test]
fn the_clock_starts_when_the_banner_has_gone() {
    let mut tab: Page = Browser::new().open("");
    tab.send(Message::Start(Mode::Timed));
    let at_start = tab.figures();
    assert_eq!((at_start.level, at_start.score, at_start.progress), (1, 0, 0));
    assert_eq!((at_start.goal, at_start.seconds, at_start.hints), (500, Some(90), 3));
    assert_eq!(tab.banner(), "Level 1 | Reach 500 points. | Star: 60 points.");
    tab.settle();
    assert_eq!((tab.session().elapsed_ms(), tab.figures()), (0, at_start));
    tab.wait(1100);
    assert_eq!(tab.figures().seconds, Some(89));
}

#[test]
fn the_clock_runs_through_a_refused_swap() {
    let mut tab = start(&stripes(TOP_ROW));
    let before = cell_names(&tab);
    tab.wait(900);
    tab.drag("e5-f5");
    assert_eq!(tab.spoken(), "Swapping e5 and f5 makes no match.");
    assert_eq!(tab.times_heard(Sound::Refuse), 1);
    tab.wait(200);
    assert!(tab.play().is_busy());
    assert_eq!((tab.figures().score, tab.figures().seconds), (0, Some(89)));
    tab.settle();
    assert_eq!(cell_names(&tab), before);
}

#[test]
fn the_clock_stands_through_a_cascade_and_gains_a_second() {
    let mut tab = start(&stripes(TOP_ROW));
    tab.wait(2 * SECOND);
    tab.drag("c2-c1");
    assert_eq!(tab.figures().seconds, Some(88));
    tab.settle();
    assert_eq!((tab.session().elapsed_ms(), tab.figures().seconds), (2000, Some(89)));
    let bonus = Animation::Bonus(spot("c1"), text::match_three_seconds_added(1u32));
    assert!(tab.effects.contains(&Effect::Board(bonus).into()));
}

#[test]
fn the_last_seconds_are_told_and_tick_once_each() {
    let mut tab = start("seed=42");
    tab.wait(79_500);
    assert!(!tab.figures().is_time_short());
    tab.wait(5 * SECOND);
    assert_eq!(tab.spoken(), "30 seconds left. 10 seconds left.");
    assert_eq!((tab.times_heard(Sound::Tick), tab.figures().is_time_short()), (0, true));
    tab.wait(5 * SECOND);
    assert_eq!((tab.times_heard(Sound::Tick), tab.figures().is_time_short()), (5, true));
    assert_eq!(tab.figures().seconds, Some(1));
    tab.wait(600);
    assert_eq!((tab.banner().as_str(), tab.figures().seconds), ("Time’s up", Some(0)));
    assert_eq!(tab.times_heard(Sound::GameOver), 1);
}

#[test]
fn a_swap_after_the_deadline_ends_the_game_although_the_tick_is_late() {
    let mut tab = start(&stripes(TOP_ROW));
    tab.browser.skip(90 * SECOND);
    tab.drag("c2-c1");
    tab.settle();
    assert_eq!(result(&tab), "Time’s up | 0 points, level 1 | This game is not ranked.");
}

#[test]
fn a_relaxed_game_has_no_deadline() {
    let mut tab = start("seed=42&mode=relaxed");
    tab.browser.skip(HOUR);
    tab.wait(SECOND);
    tab.drag_best();
    tab.settle();
    assert_eq!((tab.figures().seconds, tab.session().game().swaps()), (None, 1));
}
