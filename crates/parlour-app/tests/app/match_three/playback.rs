use std::collections::BTreeSet;

use parlour_app::match_three::{Animation, Effect, Message};
use parlour_app::sound::Sound;
use parlour_core::Game;
use parlour_core::match_three::{Mode, Place};

use super::player::*;
use crate::browser::Browser;

#[test]
fn the_first_wave_scores_as_the_rules_say_and_a_star_fires_along_its_run() {
    let cases = [
        ("b3=p d3=p e3=p c4=p c5=p", "b3-c3", 50, "5 tiles cleared for 50."),
        (TOP_ROW, "c2-c1", 30, "3 tiles cleared for 30."),
        ("a1=P b1=p c2=p", "c2-c1", 130, "The star at a1 destroyed its row. 8 tiles cleared for 130."),
        ("a1=P a2=p b3=p", "b3-a3", 130, "The star at a1 destroyed its column. 8 tiles cleared for 130."),
    ];
    for (tiles, swap, points, report) in cases {
        let mut tab = start(&stripes(tiles));
        tab.drag(swap);
        assert_eq!(tab.figures().score, 0, "the figures trail the game");
        tab.wait(tab.app.context().pace().swap.into());
        assert_eq!((tab.figures().score, tab.figures().progress), (points, points));
        let is_blast = |effect: &&parlour_app::Effect| {
            matches!(effect.of_page(), Some(Effect::Board(Animation::Blast(..))))
        };
        let stars = usize::from(tiles.contains('P'));
        assert_eq!(
            (tab.effects.iter().filter(is_blast).count(), tab.times_heard(Sound::Laser)),
            (stars, stars)
        );
        assert_eq!((tab.times_heard(Sound::Swap), tab.times_heard(Sound::Pop(1))), (1, 1));
        tab.wait(300);
        assert!(cell_names(&tab).concat().contains("star"), "the first refill brings a star");
        tab.settle();
        assert!(tab.spoken().starts_with(report), "{}", tab.spoken());
        assert!(tab.spoken().contains(&format!("{} of 500.", tab.figures().progress)));
    }
}

#[test]
fn the_last_step_of_every_move_shows_the_games_own_board_and_figures() {
    for seed in 0..8 {
        let mut tab = start(&format!("seed={seed}"));
        for _ in 0..8 {
            tab.drag_best();
            let mut last = None;
            while tab.play().is_busy() {
                last = Some((tab.play().board(), tab.figures().score, tab.figures().progress));
                tab.wait(100);
            }
            let game = tab.session().game();
            assert_eq!(last, Some((tab.play().board(), game.score(), game.progress())), "seed {seed}");
            let names: Vec<_> = Place::all().map(|place| format!("{place}, {}", game.tile(place))).collect();
            assert_eq!(cell_names(&tab), names);
        }
    }
}

#[test]
fn a_cleared_level_adds_its_time_bonus_and_the_next_starts_afresh() {
    let mut tab = start("seed=42&moves=hint");
    tab.wait(10_000);
    while tab.session().game().level() == 1 {
        tab.settle();
        tab.drag_best();
    }
    tab.wait_for_banner();
    let cleared = tab.figures();
    let seconds = cleared.seconds.unwrap();
    assert!(tab.banner().starts_with(&format!("Level 1 cleared! | {seconds} seconds left: +")));
    assert!(cleared.progress >= 500);
    assert_eq!((cleared.score, tab.times_heard(Sound::Level)), (cleared.progress + 50 * seconds, 1));
    tab.wait_for_banner();
    assert_eq!(tab.banner(), "Level 2 | Reach 800 points. | Cross: 20 points.");
    tab.settle();
    let next = tab.figures();
    assert_eq!((next.level, next.score, next.progress), (2, cleared.score, 0));
    assert_eq!((next.goal, next.seconds, next.hints), (800, Some(60), 3));
}

#[test]
fn each_new_pattern_has_its_banner() {
    let levels = [
        (5, "Level 3: Reach 1,400 points. Circle: 30 points.", "circle cross flat"),
        (7, "Level 4: Reach 2,200 points. Square: 40 points.", "circle cross flat square"),
        (10, "Level 5: Reach 3,200 points. Triangle: 50 points.", "circle cross flat square triangle"),
    ];
    for (number, banner, patterns) in levels {
        let mut tab = make_winning_swap(number);
        tab.settle();
        assert!(tab.spoken().ends_with(banner), "{}", tab.spoken());
        let names = cell_names(&tab);
        let dealt: BTreeSet<_> = names.iter().filter_map(|name| name.split(' ').nth(2)).collect();
        assert_eq!(Vec::from_iter(dealt).join(" "), patterns);
    }
}

#[test]
fn clearing_level_ten_wins() {
    let mut tab = make_winning_swap(60);
    tab.settle();
    assert_eq!(result(&tab), "You won! | 110,540 points, level 10 | This game is not ranked.");
    assert_eq!(tab.times_heard(Sound::Win), 1);
}

#[test]
fn a_board_with_no_move_says_so_and_shuffles_for_free() {
    let mut tab: Page = Browser::new().open(&stripes(""));
    tab.send(Message::Start(Mode::Timed));
    let stuck = cell_names(&tab);
    tab.wait_for_banner();
    assert_eq!(tab.banner(), "No moves left | Shuffling the board.");
    tab.settle();
    assert_ne!(cell_names(&tab), stuck);
    assert!(!tab.session().game().moves().is_empty());
    assert_eq!((tab.figures().score, tab.figures().seconds, tab.figures().hints), (0, Some(90), 3));
}
