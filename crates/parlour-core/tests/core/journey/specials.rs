//! Making specials, and what they and their pairs clear.

use parlour_core::journey::{Blast, Cell, Colour, Event, Line, Piece};

use super::{blasts, cell, cleared, first_wave, game, names, play};

fn made(events: &[Event]) -> Vec<(Cell, Piece)> {
    let special = |event: &Event| match event {
        Event::Made { cell, piece, .. } => Some((*cell, *piece)),
        _ => None,
    };
    events.iter().filter_map(special).collect()
}

#[test]
fn each_shape_makes_its_special_where_the_gem_was_moved() {
    let red = Colour::Red;
    let cases = [
        ("c4:r e4:r", None),
        ("b4:r c4:r e4:r", Some(Piece::Blaster(red, Line::Row))),
        ("b4:r c4:r d5:r d6:r", Some(Piece::Bomb(red))),
        ("c4:r e4:r d5:r d6:r", Some(Piece::Bomb(red))),
        ("b4:r c4:r e4:r f4:r", Some(Piece::Prism)),
        ("b4:r c4:r e4:r f4:r d5:r d6:r", Some(Piece::Prism)),
    ];
    for (reds, special) in cases {
        for swap in ["d3-d4", "d4-d3"] {
            let expected = Vec::from_iter(special.map(|piece| (cell("d4"), piece)));
            assert_eq!(made(&first_wave(&format!("d3:r {reds}"), swap)), expected, "{reds}");
        }
    }
    let upright = first_wave("c4:r d2:r d3:r d5:r", "c4-d4");
    assert_eq!(made(&upright), [(cell("d4"), Piece::Blaster(red, Line::Column))]);
}

#[test]
fn a_cascade_makes_specials_too() {
    // Clearing d5 to d7 drops the red at d2 into the gap in row 5.
    let events = play(&mut game("d5:o d6:o c7:o d2:r b5:r c5:r e5:r"), "c7-d7");
    assert!(made(&events).contains(&(cell("d5"), Piece::Blaster(Colour::Red, Line::Row))));
}

#[test]
fn a_plus_makes_a_bomb_at_its_crossing() {
    // No swap can make a plus. Clearing d3 to d5 drops two reds onto d6, between c5 and e5.
    let events = play(&mut game("d1:r d2:r d3:o c4:o d5:o d6:r c5:r e5:r"), "c4-d4");
    assert!(made(&events).contains(&(cell("d5"), Piece::Bomb(Colour::Red))));
}

#[test]
fn a_matched_special_clears_its_row_its_column_or_round_itself() {
    let cells = |mark| names(cleared(&first_wave(&format!("d3:r c4:r{mark} e4:r"), "d3-d4")));
    assert_eq!(cells("-"), "a4 b4 c4 d4 e4 f4 g4");
    assert_eq!(cells("|"), "c1 c2 c3 c4 d4 e4 c5 c6 c7");
    assert_eq!(cells("*"), "b3 c3 d3 b4 c4 d4 e4 b5 c5 d5");
}

#[test]
fn a_prism_clears_the_colour_that_it_is_swapped_with() {
    for swap in ["d4-e4", "e4-d4"] {
        let events = first_wave("d4:@ e4:r a1:r g7:r", swap);
        assert_eq!(blasts(&events), [Blast::Prism(Colour::Red)]);
        assert_eq!(names(cleared(&events)), "a1 d4 e4 g7");
    }
}

#[test]
fn specials_set_each_other_off_in_order() {
    let events = first_wave("d3:r c4:r- e4:r g4:o| g1:o* f2:@", "d3-d4");
    let fired = events.iter().filter_map(|event| match event {
        Event::Fired { cell, depth, .. } => Some(format!("{cell}@{depth}")),
        _ => None,
    });
    assert_eq!(fired.collect::<Vec<_>>(), ["c4@0", "g4@1", "g1@2", "f2@3"]);
    assert!(matches!(blasts(&events)[..], [Blast::Row, Blast::Column, Blast::Bomb, Blast::Prism(_)]));
}

#[test]
fn a_new_special_survives_the_blasts_of_its_own_wave() {
    let mut game = game("d6:r b7:r- c7:r e7:r");
    let mut board = *game.board();
    play(&mut game, "d6-d7").iter().take(5).for_each(|event| board.apply(event));
    assert_eq!(board.piece(cell("d7")), Some(Piece::Blaster(Colour::Red, Line::Row)));
    assert_eq!(board.piece(cell("g7")), None);
}

#[test]
fn each_of_the_six_pairs_has_its_own_effect() {
    let red = Colour::Red;
    let cases = [
        ("o-", "r-", vec![Blast::Cross], 13),
        ("o|", "r*", vec![Blast::WideCross], 33),
        ("o*", "r*", vec![Blast::BigBomb], 25),
        ("@", "r-", vec![Blast::PrismBlasters(red), Blast::Row, Blast::Column], 15),
        ("@", "r*", vec![Blast::PrismBombs(red), Blast::Bomb, Blast::Bomb], 12),
        ("@", "@", vec![Blast::WholeBoard], 49),
    ];
    for (one, other, expected, count) in cases {
        for (left, right) in [(one, other), (other, one)] {
            let events = first_wave(&format!("c4:{left} d4:{right} a1:r g6:r"), "c4-d4");
            assert_eq!(
                (blasts(&events), cleared(&events).len()),
                (expected.clone(), count),
                "{left} {right}"
            );
        }
    }
}
