//! On the English board, the search for any board must agree with the exact one.

use parlour_core::hi_q::{ClassicBoard, Coach, HiQ, Hole, Holes, Layout, Start};

use super::english::{english, reference};
use super::{after, holes, jumps, proven, start};
use crate::bots::Dice;

fn right_of(hole: Hole) -> Hole {
    Hole::new(hole.row(), hole.column() + 1).unwrap()
}

fn moved_right(holes: Holes) -> Holes {
    holes.iter().map(right_of).collect()
}

/// One column further right, the English board is a custom one, which the exact search does not take.
fn on_custom_board(game: HiQ) -> HiQ {
    let layout = Layout::custom(moved_right(game.layout().holes())).unwrap();
    HiQ::new(layout, moved_right(game.pegs()), game.finish().map(right_of)).unwrap()
}

#[test]
fn the_coach_and_the_stranded_pegs_match_the_english_reference() {
    let mut coach = Coach::new();
    let mut checked = 0;
    for [played, perfect, fewest, _, stuck] in reference() {
        let game = on_custom_board(after(ClassicBoard::English.into(), &jumps(played)));
        if game.pegs().count() <= 20 {
            let advice = proven(&mut coach, &game);
            assert_eq!(
                (advice.perfect(), advice.fewest()),
                (Some(perfect == "1"), fewest.parse().unwrap()),
                "{played}"
            );
            assert_eq!(game.stranded(1_000_000), moved_right(holes(stuck)), "{played}");
            checked += 1;
        }
    }
    assert!(checked >= 100, "only {checked} positions were checked");
}

#[test]
fn the_two_searches_agree_on_scattered_pegs() {
    let (mut dice, mut coach, mut exact) = (Dice(5), Coach::new(), Coach::new());
    for _ in 0..60 {
        let game = english(Layout::from(ClassicBoard::English).holes().iter().filter(|_| dice.below(5) < 2));
        let expected = exact.prove(&game, &game, u64::MAX).unwrap();
        let advice = proven(&mut coach, &on_custom_board(game));
        assert_eq!((advice.perfect(), advice.fewest()), (expected.perfect(), expected.fewest()), "{game:?}");
    }
}

#[test]
fn the_exact_search_answers_for_named_and_small_starts_that_finish_in_the_centre() {
    for &named in Start::NAMED {
        assert_eq!(HiQ::from(named).named_start(), Some(named));
        assert!(Coach::is_exact_from(&named.into()));
    }
    assert_eq!(HiQ::from(Start::Standard), ClassicBoard::English.into());
    let first_pegs = |count| english(Start::Standard.pegs().iter().take(count));
    assert_eq!([20, 21].map(|count| Coach::is_exact_from(&first_pegs(count))), [true, false]);
    assert!(!Coach::is_exact_from(&start(ClassicBoard::French, "d4")));
    assert!(!Coach::is_exact_from(&start(ClassicBoard::English, "c1")), "it may finish anywhere");
}
