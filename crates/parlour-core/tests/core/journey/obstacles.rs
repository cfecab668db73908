//! Ice, crates, chains, moss and keys, and how gems get round them.

use parlour_core::Game;
use parlour_core::journey::{Colour, Event, Journey, Obstacle, Outcome, Piece, Refusal};

use super::{cell, cleared, first_wave, game, level, names, play};

/// Swapping d3 and d4 lines up c4, d4 and e4.
const THREE: &str = "d3:r c4:r e4:r";

fn hits(changes: &str) -> Vec<String> {
    let events = first_wave(&format!("{THREE} {changes}"), "d3-d4");
    let hits = events.iter().flat_map(|event| match event {
        Event::Cleared { hits, .. } => hits.as_slice(),
        _ => &[],
    });
    hits.map(|hit| format!("{} {:?} {}", hit.cell, hit.obstacle, hit.hits_left)).collect()
}

/// The cells that the piece from `start` enters in the first fall.
fn path(changes: &str, swap: &str, start: &str) -> String {
    let falls = play(&mut game(changes), swap).into_iter().find_map(|event| match event {
        Event::Fell(falls) => Some(falls),
        _ => None,
    });
    let fall = falls.unwrap().into_iter().find(|fall| fall.from == Some(cell(start))).unwrap();
    names(fall.steps.iter().map(|step| step.cell))
}

#[test]
fn ice_loses_a_layer_under_a_match_but_not_beside_it() {
    assert_eq!(hits("c4:r~ e4:r= f4:o~"), ["c4 Ice 0", "e4 Ice 1"]);
}

#[test]
fn a_crate_takes_one_hit_a_wave_from_matches_beside_it_and_from_blasts() {
    assert_eq!(hits("b4:1 d5:3 b5:1"), ["b4 Crate 0", "d5 Crate 2"]);
    assert_eq!(hits("c4:r- b4:3 g4:2 g5:1"), ["b4 Crate 2", "g4 Crate 1"]);
}

#[test]
fn what_covers_ice_shields_it() {
    assert_eq!(hits("c4:r- a4:1~ b4:ox~ g4:m~"), ["a4 Crate 0", "b4 Chain 0", "g4 Moss 0"]);
}

#[test]
fn a_match_breaks_a_chain_and_leaves_its_gem() {
    assert_eq!(hits("c4:rx c5:ox"), ["c4 Chain 0"]);
    assert_eq!(names(cleared(&first_wave("d3:r c4:rx e4:r", "d3-d4"))), "d4 e4");
}

#[test]
fn only_free_pieces_can_be_swapped() {
    let mut game = game(&format!("{THREE} a1:ox a3:1 a5:m a7:_ g1:k f1:@"));
    let cases = [
        ("a1-b1", Refusal::Chained),
        ("b3-a3", Refusal::NoPiece),
        ("a5-b5", Refusal::NoPiece),
        ("a7-b7", Refusal::NoPiece),
        ("g7-h7", Refusal::NoPiece),
        ("f1-g1", Refusal::NoMatch),
        ("f6-f7", Refusal::NoMatch),
        ("d3-e4", Refusal::NotNeighbours),
        ("d3-d3", Refusal::NotNeighbours),
    ];
    for (swap, refusal) in cases {
        assert_eq!(game.play(swap.parse().unwrap()), Err(refusal), "{swap}");
    }
}

#[test]
fn gems_fall_through_holes_and_slide_round_what_blocks_them() {
    assert_eq!(path(&format!("{THREE} c3:_ c2:_"), "d3-d4", "c1"), "c4");
    assert_eq!(path(&format!("{THREE} c3:3"), "d3-d4", "b3"), "c4");
}

#[test]
fn a_cell_that_no_gem_can_reach_stays_empty() {
    let mut game = game("a3:3 b3:3 a4:r b4:r c5:r");
    play(&mut game, "c5-c4");
    assert_eq!(game.board().piece(cell("a4")), None);
}

#[test]
fn moss_spreads_only_after_a_swap_that_clears_none() {
    let spreads = |moss| {
        let events = play(&mut game(&format!("d1:r c2:r e2:r a7:m {moss}:m")), "d1-d2");
        events.iter().filter(|event| matches!(event, Event::MossSpread { .. })).count()
    };
    assert_eq!((spreads("g7"), spreads("b2")), (1, 0));
}

#[test]
fn moss_takes_no_special_key_or_chained_gem() {
    let mut game = game("d1:r c2:r e2:r a6:m a5:k b6:o* a7:ox");
    play(&mut game, "d1-d2");
    let board = game.board();
    assert_eq!(names(board.cells().filter(|&cell| board.hits_left(cell, Obstacle::Moss) > 0)), "a6");
    assert_eq!(board.piece(cell("b6")), Some(Piece::Bomb(Colour::Orange)));
}

#[test]
fn a_key_survives_a_blast_and_leaves_at_the_bottom() {
    let mut game = Journey::deal(&level("keys", &format!("{THREE} c4:r| c1:k")), 1);
    let events = play(&mut game, "d3-d4");
    assert!(
        events
            .iter()
            .any(|event| matches!(event, Event::KeyCollected { cell: exit, .. } if *exit == cell("c7")))
    );
    assert_eq!(game.outcome(), Some(Outcome::Won { stars: 3 }));
}
