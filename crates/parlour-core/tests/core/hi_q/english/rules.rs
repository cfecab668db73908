use std::collections::{HashMap, HashSet};

use parlour_core::hi_q::{Event, HiQ, Hole, Jump, Outcome, Refusal, Start};
use parlour_core::{Game, Round};

use super::{after, english_holes, played, sorted};

const ALL_BUT_THE_LAST_JUMP: &str = "d2-d4 b3-d3 c1-c3 c4-c2 e3-c3 g3-e3 c6-c4 a5-c5 d5-b5 a3-a5 a5-c5 f5-d5 \
    d5-b5 b5-b3 b3-d3 d3-f3 e1-c1 c1-c3 c3-c5 g5-g3 g3-e3 e7-e5 e4-e6 c7-e7 e7-e5 e2-e4 e4-c4 c4-c6 c6-e6 e6-e4";

fn jump(text: &str) -> Jump {
    text.parse().unwrap()
}

#[test]
fn the_standard_start_has_32_pegs_and_four_jumps() {
    let game = played("");
    assert_eq!((english_holes().count(), game.pegs().count(), game.outcome()), (33, 32, None));
    assert_eq!(sorted(game.moves()), ["b4-d4", "d2-d4", "d6-d4", "f4-d4"]);
}

#[test]
fn a_jump_moves_one_peg_and_removes_another() {
    let mut game = played("");
    assert_eq!(game.play(jump("d2-d4")), Ok(vec![Event::Jumped(jump("d2-d4"))]));
    assert_eq!(sorted(english_holes().filter(|&hole| !game.pegs().contains(hole))), ["d2", "d3"]);
}

#[test]
fn a_refused_jump_names_the_hole_and_changes_nothing() {
    let mut game = played("d2-d4");
    let hole = |text: &str| text.parse().unwrap();
    assert_eq!(game.play(jump("d3-d5")), Err(Refusal::NoPeg(hole("d3"))));
    assert_eq!(game.play(jump("d1-d3")), Err(Refusal::NoPeg(hole("d2"))));
    assert_eq!(game.play(jump("b4-d4")), Err(Refusal::Taken(hole("d4"))));
    assert_eq!(game, played("d2-d4"));
}

#[test]
fn the_shortest_game_leaves_26_pegs() {
    assert_eq!(played("d2-d4 d5-d3 d7-d5 b4-d4 e4-c4 g4-e4").outcome(), Some(Outcome::Left(26)));
}

#[test]
fn only_a_last_peg_in_the_centre_is_perfect() {
    let game = played(ALL_BUT_THE_LAST_JUMP);
    assert_eq!(game.outcome(), None);
    assert_eq!(after(game, jump("f4-d4")).outcome(), Some(Outcome::Perfect));
    assert_eq!(after(game, jump("e4-g4")).outcome(), Some(Outcome::Left(1)));
}

/// The least of a position's eight rotations and reflections.
fn shape(game: &HiQ) -> u64 {
    let image = |turn: u8| {
        let place = |peg: Hole| {
            let (row, column) =
                if turn & 1 == 0 { (peg.row(), peg.column()) } else { (peg.column(), peg.row()) };
            7 * if turn & 2 == 0 { row } else { 6 - row } + if turn & 4 == 0 { column } else { 6 - column }
        };
        game.pegs().iter().map(|peg| 1 << place(peg)).sum()
    };
    (0..8).map(image).min().unwrap()
}

#[test]
fn position_counts_match_oeis_a112737() {
    let mut level = vec![played("")];
    for expected in [1, 2, 8, 39, 171, 719, 2757, 9751] {
        let mut seen = HashSet::new();
        let next = level.iter().flat_map(|&game| game.moves().into_iter().map(move |jump| after(game, jump)));
        level = next.filter(|game| seen.insert(shape(game))).collect();
        assert_eq!(level.len(), expected);
    }
}

fn solutions(game: HiQ, known: &mut HashMap<HiQ, u64>) -> u64 {
    if let Some(&count) = known.get(&game) {
        return count;
    }
    let count = match game.outcome() {
        Some(outcome) => u64::from(outcome == Outcome::Perfect),
        None => game.moves().into_iter().map(|jump| solutions(after(game, jump), known)).sum(),
    };
    known.insert(game, count);
    count
}

#[test]
fn the_classic_starts_have_their_known_numbers_of_solutions() {
    let starts = [Start::Cross, Start::Plus, Start::Fireplace, Start::Pyramid, Start::Arrow];
    let counts = starts.map(|start| solutions(HiQ::from(start), &mut HashMap::new()));
    assert_eq!(counts, [2, 16, 4, 5_071_224, 1_942_100]);
}

#[test]
fn the_diamond_lacks_only_the_corners_and_the_centre() {
    let empty = english_holes().filter(|&hole| !Start::Diamond.pegs().contains(hole));
    assert_eq!(sorted(empty), sorted("c1 e1 a3 g3 a5 g5 c7 e7 d4".split(' ')));
}

#[test]
fn links_carry_the_start_and_the_jumps() {
    for link in ["moves=d2-d4,d5-d3", "moves=d3-b3&start=cross", "start=d2,d3"] {
        assert_eq!(Round::<HiQ>::from_link(link).unwrap().to_link(), link);
    }
}
