use parlour_app::input::{Guard, Key, Press};
use parlour_app::match_three::{MatchThreePage, PlayMessage};
use parlour_app::shell::ShellMessage;

use super::player::*;
use crate::browser::SECOND;
use crate::games::TestGame;

const LEVEL_THREE: &str = "Level 3 | Reach 1,400 points. | Circle: 30 points.";

#[test]
fn every_way_to_pause_stops_the_clock_and_the_board() {
    let ways: [fn(&mut Page); 5] = [
        |tab| tab.key(Key::Character('p')),
        |tab| tab.key(Key::Escape),
        |tab| tab.send(PlayMessage::Pause),
        |tab| {
            [ShellMessage::ShowHelp, ShellMessage::CloseDialog].into_iter().for_each(|press| tab.send(press))
        },
        |tab| {
            tab.hide();
            tab.show();
        },
    ];
    for pause in ways {
        let mut tab = start(&stripes(TOP_ROW));
        pause(&mut tab);
        tab.wait(200 * SECOND);
        tab.drag("c2-c1");
        tab.key(Key::Character('h'));
        assert_eq!((tab.play().is_paused(), tab.session().round().place()), (true, 0));
        tab.key(Key::Character('p'));
        tab.wait(1100);
        assert_eq!((tab.play().is_paused(), tab.figures().seconds), (false, Some(89)));
    }
}

#[test]
fn a_swap_in_the_last_instant_keeps_its_points_through_a_pause() {
    let mut tab = start(&stripes("a1=P b1=p c2=p"));
    tab.wait(89_990);
    tab.drag("c2-c1");
    tab.send(PlayMessage::Pause);
    tab.send(PlayMessage::Resume);
    let score = tab.figures().score;
    assert!(score >= 130);
    tab.wait(1100);
    tab.settle();
    assert_eq!(result(&tab), format!("Time’s up | {score} points, level 1 | This game is not ranked."));
}

#[test]
fn a_pause_or_a_reload_in_a_levels_last_cascade_keeps_the_bonus_and_the_new_pattern() {
    let interruptions: [fn(&mut Page); 2] = [|tab| tab.send(PlayMessage::Pause), Page::reload];
    for interrupt in interruptions {
        let mut tab = make_winning_swap(5);
        interrupt(&mut tab);
        tab.wait(10 * SECOND);
        assert_eq!((tab.banner().as_str(), tab.play().is_busy(), tab.figures().level), ("", false, 2));
        tab.send(PlayMessage::Resume);
        assert!(tab.banner().starts_with("Level 2 cleared! | 6"), "{}", tab.banner());
        tab.wait_for_banner();
        assert_eq!(tab.banner(), LEVEL_THREE);
        tab.settle();
        assert_eq!(tab.figures().seconds, Some(60));
    }
}

#[test]
fn a_banner_that_a_pause_cuts_short_shows_again_and_one_that_was_seen_does_not() {
    let mut tab = make_winning_swap(5);
    tab.wait_for_banner();
    tab.wait_for_banner();
    tab.send(PlayMessage::Pause);
    tab.send(PlayMessage::Resume);
    assert_eq!(tab.banner(), LEVEL_THREE);
    tab.settle();
    tab.wait(100);
    tab.reload();
    tab.send(PlayMessage::Resume);
    assert_eq!(tab.banner(), "");
}

#[test]
fn a_pause_in_the_winning_cascade_does_not_keep_the_result_away() {
    let mut tab = make_winning_swap(60);
    tab.hide();
    tab.settle();
    assert!(tab.spoken().contains("Level 10 cleared!"));
    assert!(result(&tab).starts_with("You won!"));
}

#[test]
fn refills_are_the_same_with_a_reload_as_without() {
    let outcomes = [false, true].map(|reloads| {
        let mut tab = start("seed=42&mode=relaxed");
        for _ in 0..3 {
            if reloads {
                tab.reload();
                MatchThreePage::carry_on(&mut tab);
            }
            MatchThreePage::make_move(&mut tab);
        }
        (cell_names(&tab), tab.figures())
    });
    assert_eq!(outcomes[0], outcomes[1]);
}

#[test]
fn the_question_whether_to_end_hides_the_board_and_costs_no_time() {
    for was_paused in [false, true] {
        let mut tab = start("");
        if was_paused {
            tab.send(PlayMessage::Pause);
        }
        tab.send(PlayMessage::AskToEnd);
        tab.wait(200 * SECOND);
        assert!(tab.play().is_paused());
        tab.send(PlayMessage::End(false));
        assert_eq!((tab.play().is_paused(), tab.figures().seconds), (was_paused, Some(90)));
    }
}

#[test]
fn the_rest_of_a_double_click_on_resume_is_ignored() {
    let (mut tab, mut guard, press) = (start(""), Guard::default(), Press::Pointer(200.0, 200.0));
    tab.send(PlayMessage::Pause);
    let paused = tab.app.screen();
    assert!(guard.admits(press, 0));
    tab.send(PlayMessage::Resume);
    if tab.app.screen() != paused {
        guard.screen_changed(true);
    }
    assert!(!guard.admits(press, 120));
}
