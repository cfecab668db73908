//! Positions set up by hand on board D.

use parlour_core::Game;
use parlour_core::match_three::{Event, MatchThree, Pattern, Place, Refusal, Setup};

use super::{apply, board_d, on_board, picture, play};

const TOP_THREE: [(usize, usize, char); 3] = [(0, 0, 'p'), (0, 1, 'p'), (1, 2, 'p')];

fn script(changes: &[(usize, usize, char)], swap: &str) -> Vec<Event> {
    play(&mut MatchThree::start(&on_board(&board_d(changes))), swap)
}

/// The first wave in words: each blast, then how many tiles went for how many points.
fn first_wave(changes: &[(usize, usize, char)], swap: &str) -> String {
    let mut words = String::new();
    for event in script(changes, swap) {
        match event {
            Event::Blasted { star, line, .. } => words += &format!("{star} {line}, "),
            Event::Cleared { tiles, points, .. } => return format!("{words}{} for {points}", tiles.len()),
            _ => {}
        }
    }
    panic!("an accepted swap clears tiles");
}

#[test]
fn a_board_with_no_move_shuffles_for_free_before_play() {
    let three_colours: String = (0..64).map(|place| ['r', 'g', 'b'][(place / 8 + place % 8) % 3]).collect();
    for letters in [board_d(&[]), board_d(&[(3, 3, 'P')]), three_colours] {
        let setup = on_board(&letters);
        let (shown, events) = MatchThree::prelude(&setup);
        let [shuffle @ Event::Shuffled { .. }] = &events[..] else { panic!("{letters}: {events:?}") };
        let initials: String = Place::all().map(|place| shown.tile(place).to_string().remove(0)).collect();
        assert_eq!(initials, letters.to_lowercase());

        let game = MatchThree::start(&setup);
        let mut acted = Place::all().map(|place| Some(shown.tile(place))).collect();
        apply(&mut acted, shuffle);
        assert_eq!(acted, picture(&game));
        super::long_games::assert_settled(&game);
        assert_eq!((game.hints_left(), game.score(), game.deadline_ms()), (3, 0, Some(90_000)));
    }
}

#[test]
fn a_playable_board_has_no_prelude() {
    for setup in [Setup::new(5), on_board(&board_d(&TOP_THREE))] {
        assert_eq!(MatchThree::prelude(&setup), (*MatchThree::start(&setup).board(), Vec::new()));
    }
}

#[test]
fn an_l_and_a_t_clear_at_once_and_score_the_corner_once() {
    let l = [(2, 1, 'p'), (2, 3, 'p'), (2, 4, 'p'), (3, 2, 'p'), (4, 2, 'p')];
    assert_eq!(first_wave(&l, "b3-c3"), "5 for 50");
    let t = [(1, 2, 'p'), (2, 1, 'p'), (2, 3, 'p'), (3, 2, 'p'), (4, 2, 'p')];
    assert_eq!(first_wave(&t, "c2-c3"), "5 for 50");
}

#[test]
fn five_in_a_row_clear_together() {
    assert_eq!(
        first_wave(&[(7, 3, 'p'), (7, 4, 'p'), (6, 5, 'p'), (7, 6, 'p'), (7, 7, 'p')], "f7-f8"),
        "5 for 50"
    );
}

#[test]
fn both_swapped_tiles_can_match() {
    assert_eq!(first_wave(&[&TOP_THREE[..], &[(1, 1, 'y')]].concat(), "c2-c1"), "6 for 60");
}

#[test]
fn the_top_row_refills_with_nothing_to_fall() {
    let events = script(&TOP_THREE, "c2-c1");
    let [_, Event::Cleared { points: 30, .. }, Event::Fell(falls), Event::Spawned(spawns), ..] = &events[..]
    else {
        panic!("{events:?}");
    };
    assert_eq!(falls, &[]);
    let spawned: Vec<String> =
        spawns.iter().map(|spawn| format!("{} {}", spawn.place, spawn.rows_above)).collect();
    assert_eq!(spawned, ["a1 1", "b1 1", "c1 1"]);
    assert!(
        spawns.iter().any(|spawn| spawn.tile.pattern() == Pattern::Star),
        "the first refill brings a star"
    );
}

#[test]
fn a_star_fires_along_its_run() {
    assert_eq!(first_wave(&[(0, 0, 'P'), (0, 1, 'p'), (1, 2, 'p')], "c2-c1"), "a1 row, 8 for 130");
    assert_eq!(first_wave(&[(5, 7, 'p'), (6, 7, 'p'), (7, 6, 'P')], "g8-h8"), "h8 column, 8 for 130");
}

#[test]
fn a_star_fires_both_ways_only_at_the_crossing() {
    let l = |corner, end| [(2, 1, corner), (2, 3, 'p'), (2, 4, end), (3, 2, 'p'), (4, 2, 'p')];
    assert_eq!(first_wave(&l('P', 'p'), "b3-c3"), "c3 row, c3 column, 15 for 200");
    assert_eq!(first_wave(&l('p', 'P'), "b3-c3"), "e3 row, 10 for 150");
}

#[test]
fn a_star_that_is_hit_fires_across_and_others_stay() {
    let stars = [(0, 0, 'P'), (0, 1, 'p'), (1, 2, 'p'), (0, 6, 'O'), (5, 6, 'O'), (3, 3, 'B')];
    assert_eq!(first_wave(&stars, "c2-c1"), "a1 row, g1 column, g6 row, 22 for 370");
}

#[test]
fn a_line_fires_once_a_wave() {
    assert_eq!(first_wave(&[(0, 0, 'P'), (0, 1, 'P'), (1, 2, 'p')], "c2-c1"), "a1 row, 8 for 180");
    let ring = [(0, 0, 'P'), (0, 1, 'p'), (1, 2, 'p'), (0, 4, 'B'), (0, 6, 'O'), (5, 4, 'B'), (5, 6, 'O')];
    assert_eq!(first_wave(&ring, "c2-c1"), "a1 row, e1 column, g1 column, e6 row, 28 for 530");
}

#[test]
fn other_swaps_are_refused_and_cost_nothing() {
    // The three at the right and left edges would be a run only if rows wrapped round.
    let letters = board_d(&[&TOP_THREE[..], &[(4, 6, 'p'), (4, 7, 'p'), (6, 0, 'p')]].concat());
    let before = MatchThree::start(&on_board(&letters));
    for (swap, refusal) in [
        ("a1-b1@500", Refusal::NoMatch),
        ("a7-a6@500", Refusal::NoMatch),
        ("a1-a1", Refusal::NotNeighbours),
        ("c2-b1", Refusal::NotNeighbours),
        ("g5-c1", Refusal::NotNeighbours),
        ("h5-a6", Refusal::NotNeighbours),
    ] {
        let mut game = before.clone();
        assert_eq!(game.play(swap.parse().unwrap()), Err(refusal), "{swap}");
        assert_eq!(game, before);
    }
}
