use std::collections::HashMap;

use parlour_core::Game;
use parlour_core::Round;
use parlour_core::hi_q::{BoardFault, ClassicBoard, HiQ, Holes, Layout, Outcome, Refusal, count_moves};

use super::{after, hole, holes, jumps, square, start};

#[test]
fn the_triangle_has_its_published_numbers_of_solutions() {
    fn solutions(game: HiQ, known: &mut HashMap<Holes, u64>) -> u64 {
        if let Some(&count) = known.get(&game.pegs()) {
            return count;
        }
        let onward: u64 = game.moves().into_iter().map(|jump| solutions(after(game, &[jump]), known)).sum();
        let count = onward + u64::from(game.outcome() == Some(Outcome::Perfect));
        known.insert(game.pegs(), count);
        count
    }
    let mut known = HashMap::new();
    let counts =
        ["a1", "a2", "a3", "b3"].map(|empty| solutions(start(ClassicBoard::Triangle, empty), &mut known));
    assert_eq!(counts, [29_760, 14_880, 85_258, 1550]);
}

#[test]
fn bergholts_solution_is_31_jumps_in_18_moves() {
    let link = "board=english&moves=d2-d4,f3-d3,e1-e3,e4-e2,e6-e4,g5-e5,d5-f5,g3-g5-e5,c3-e3,a3-c3,\
        b5-d5-f5-f3-d3-b3,c1-e1-e3-e5,c7-c5,c4-c6,e7-c7-c5,a5-a3-c3,c2-c4-c6-e6-e4-c4,b4-d4";
    let round = Round::<HiQ>::from_link(link).unwrap();
    assert_eq!(round.game().outcome(), Some(Outcome::Perfect));
    assert_eq!((round.place(), count_moves(round.played())), (31, 18));
    assert_eq!(count_moves(&[]), 0);
}

#[test]
fn each_refusal_names_its_cause() {
    let refusal = |board, jump| start(board, "c3").play(jumps(jump)[0]).err();
    assert_eq!(refusal(ClassicBoard::English, "a1-c1"), Some(Refusal::NoHole(hole("a1"))));
    assert_eq!(refusal(ClassicBoard::English, "e5-c3"), Some(Refusal::Diagonal));
    assert_eq!(refusal(ClassicBoard::Triangle, "e5-c3"), None);
    assert_eq!(refusal(ClassicBoard::French, "c3-e3"), Some(Refusal::NoPeg(hole("c3"))));
    assert_eq!(refusal(ClassicBoard::French, "b3-d3"), Some(Refusal::NoPeg(hole("c3"))));
    assert_eq!(refusal(ClassicBoard::French, "d2-d4"), Some(Refusal::Taken(hole("d4"))));
}

#[test]
fn no_jump_crosses_a_gap_or_wraps_round_the_edge() {
    let layout = Layout::custom(holes("h1 i1 a2 b2 d2 a9")).unwrap();
    let mut game = HiQ::new(layout, holes("h1 i1 b2"), None).unwrap();
    assert_eq!(layout.jumps(), []);
    assert_eq!(game.play(jumps("b2-d2")[0]), Err(Refusal::NoHole(hole("c2"))));
    assert_eq!(game.outcome(), Some(Outcome::Left(3)));
}

#[test]
fn a_last_peg_is_perfect_unless_it_misses_the_finishing_hole() {
    let outcome = |finish| HiQ::new(ClassicBoard::French.into(), holes("c1"), finish).unwrap().outcome();
    assert_eq!(outcome(None), Some(Outcome::Perfect));
    assert_eq!(outcome(Some(hole("c1"))), Some(Outcome::Perfect));
    assert_eq!(outcome(Some(hole("d4"))), Some(Outcome::Left(1)));
}

#[test]
fn an_impossible_board_gets_its_cause() {
    assert_eq!(Layout::custom(Holes::default()), Err(BoardFault::NoHoles));
    assert_eq!(Layout::custom(square().take(65).collect()), Err(BoardFault::TooManyHoles(65)));
    let layout = Layout::custom(square().take(64).collect()).unwrap();
    let missing = Err(BoardFault::NoSuchHole(hole("i9")));
    assert_eq!(HiQ::new(layout, Holes::default(), None), Err(BoardFault::NoPegs));
    assert_eq!(HiQ::new(layout, holes("a1 i9"), None), missing);
    assert_eq!(HiQ::new(layout, holes("a1"), Some(hole("i9"))), missing);
    assert_eq!(HiQ::with_empty(layout, hole("i9")), missing);
}
