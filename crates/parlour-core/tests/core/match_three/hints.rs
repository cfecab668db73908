use parlour_core::Game;
use parlour_core::match_three::{Event, MatchThree, Move, Refusal, Setup};

use super::{clear_level, play};
use crate::bots::first_wave;

#[test]
fn a_hint_shows_until_the_next_valid_swap_and_asking_again_is_free() {
    let mut game = MatchThree::start(&Setup::new(42));
    let events = play(&mut game, "hint");
    let (from, to) = game.hint().unwrap();
    assert_eq!((&events[..], game.hints_left()), (&[Event::Hinted(from, to)][..], 2));

    let showing = game.clone();
    assert_eq!(play(&mut game, "hint"), events);
    game.play("a1-h8".parse().unwrap()).unwrap_err();
    assert_eq!(game, showing);

    game.play(Move::Swap { from, to, at_ms: 0 }).unwrap();
    assert_eq!((game.hint(), game.hints_left()), (None, 2));
}

#[test]
fn each_level_has_three() {
    let mut game = MatchThree::start(&Setup::new(42));
    (0..5).for_each(|_| drop(clear_level(&mut game, 0)));
    for left in [2, 1, 0] {
        play(&mut game, "hint");
        play(&mut game, "hint");
        assert_eq!(game.hints_left(), left);
        game.play(game.moves()[0]).unwrap();
    }
    assert_eq!(game.play(Move::Hint), Err(Refusal::NoHintsLeft));
    clear_level(&mut game, 0);
    assert_eq!(game.hints_left(), 3);
}

#[test]
fn every_hint_is_the_best_valid_swap_and_leaves_the_tiles_to_come_alone() {
    for seed in 0..30 {
        let mut game = MatchThree::start(&Setup::new(seed));
        for _ in 0..40 {
            let mut hinted = game.clone();
            play(&mut hinted, "hint");
            let (from, to) = hinted.hint().unwrap();
            let swap = Move::Swap { from, to, at_ms: 0 };
            let best = game.moves().into_iter().map(|other| first_wave(&game, other)).max();
            assert_eq!(Some(first_wave(&game, swap)), best);
            assert_eq!(hinted.play(swap).unwrap(), game.play(swap).unwrap());
        }
    }
}
