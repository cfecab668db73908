use parlour_core::Game;
use parlour_core::gem_puzzle::{Colour, Event, Outcome, Refusal, Stranded};

use super::plain::Columns;
use super::*;

#[test]
fn runs_clear_together_and_cascades_follow() {
    let mut game = puzzle(".py.-yypp");
    let events = game.play("b1-b2".parse().unwrap()).unwrap();
    let [
        Event::Swapped(_),
        Event::Cleared { wave: 1, .. },
        Event::Fell(falls),
        Event::Cleared { wave: 2, gems },
    ] = &events[..]
    else {
        panic!("{events:?}")
    };
    assert_eq!(Vec::from_iter(falls.iter().flat_map(|fall| [fall.from, fall.to])), places("b1 b2 c1 c2"));
    assert_eq!(*gems, Vec::from_iter(places("a2 b2 c2").into_iter().map(|place| (place, Colour::Yellow))));
    assert_eq!((game.outcome(), game.to_string().as_str()), (Some(Outcome::Cleared), "....-...."));
}

#[test]
fn a_gem_cannot_be_swapped_into_a_gap() {
    // Moved to c1, the red gem would fall and make a run.
    let mut game = puzzle("...r-rr.b");
    assert_eq!(game.play("d1-c1".parse().unwrap()), Err(Refusal::NoGem(places("c1")[0])));
    assert_eq!(game.play("a2-a3".parse().unwrap()), Err(Refusal::NoGem(places("a3")[0])));
    assert_eq!(game.outcome(), Some(Outcome::Stuck));
}

#[test]
fn every_swap_does_what_the_plain_rules_do() {
    let (mut dice, mut swaps) = (Dice(1), 0);
    for _ in 0..300 {
        let heap = any_heap(&mut dice, 36);
        let mut expected = Columns::of(&heap).children();
        for swap in heap.moves() {
            let mut after = heap;
            after.play(swap).unwrap();
            let index = expected.iter().position(|child| *child == Columns::of(&after));
            expected.swap_remove(index.unwrap_or_else(|| panic!("{swap} in {heap}")));
            swaps += 1;
        }
        assert_eq!(expected, [], "{heap}");
    }
    assert!(swaps > 500, "{swaps}");
}

#[test]
fn the_last_of_a_colour_and_those_cut_off_are_stranded() {
    let stranded = |colour, names, is_cut_off| Stranded { colour, places: places(names), is_cut_off };
    assert_eq!(puzzle("rrb-bbr").stranded(), []);
    assert_eq!(puzzle("rrbr-bbgg").stranded(), [stranded(Colour::Green, "c2 d2", false)]);
    assert_eq!(puzzle("rrb.r-bbr.r").stranded(), [stranded(Colour::Red, "e2 e1", true)]);
    assert_eq!(puzzle("y.y").stranded(), [stranded(Colour::Yellow, "a1 c1", false)]);
}

#[test]
fn a_heap_with_stranded_gems_is_always_lost() {
    let mut dice = Dice(2);
    let heaps = (0..200).map(|_| any_heap(&mut dice, 14)).filter(|heap| !heap.stranded().is_empty());
    assert!(heaps.inspect(|heap| assert_eq!(Columns::of(heap).solve().0, None, "{heap}")).count() > 50);
}
