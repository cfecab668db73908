//! Drags, presses and keys, undo and redo, and stranded pegs.

use parlour_app::input::{Point, Pointer};

use super::*;

/// Sends a pointer's event at a distance from the board's top left corner, in cells.
fn point(tab: &mut Tab<HiQPage>, event: fn(Point) -> Pointer, across: f64, down: f64) {
    let point = Point { pixels: (across * 100.0, down * 100.0), cells: (across, down), cell_pixels: 100.0 };
    tab.send(Input::Pointer { id: 1, event: event(point) });
}

/// Holds the peg of d2 over d4.
fn carry(tab: &mut Tab<HiQPage>) {
    point(tab, Pointer::Down, 3.5, 1.5);
    point(tab, Pointer::Move, 3.5, 3.5);
}

fn landing(tab: &Tab<HiQPage>) -> Option<String> {
    Some(tab.page().play().selection().carried()?.landing?.to_string())
}

#[test]
fn the_holes_say_what_can_jump_and_where_it_can_land() {
    let mut tab = open_page("");
    assert_eq!([tab.holes_called("empty"), tab.holes_called("can jump")], ["d4", "d2 b4 f4 d6"]);
    carry(&mut tab);
    assert_eq!([tab.holes_called("selected"), tab.holes_called("can land")], ["d2", "d4"]);
    assert_eq!(landing(&tab).unwrap(), "d2-d4");
    point(&mut tab, Pointer::Move, 4.5, 2.5);
    assert_eq!(landing(&tab), None);
    point(&mut tab, Pointer::Up, 4.5, 2.5);
    assert!(tab.has_animated(|effect| matches!(effect, Effect::GlideBack { .. })));
    assert_eq!((tab.peg_count(), tab.holes_called("selected").as_str()), (32, ""));
}

#[test]
fn a_peg_lands_where_its_centre_is_and_not_where_the_pointer_is() {
    // Held by its right edge, with the pointer ending over e4 and the peg over d4.
    let mut tab = open_page("");
    point(&mut tab, Pointer::Down, 3.9, 1.5);
    point(&mut tab, Pointer::Up, 4.2, 3.5);
    assert_eq!(tab.shown_round(), "moves=d2-d4");

    // Held by its left edge, with the pointer ending over d4 and the peg over e4.
    let mut tab = open_page("");
    point(&mut tab, Pointer::Down, 3.1, 1.5);
    point(&mut tab, Pointer::Up, 3.9, 3.5);
    assert_eq!(tab.peg_count(), 32);
}

#[test]
fn a_drag_that_is_called_off_plays_nothing() {
    for interruption in [Input::Interrupted, Input::Key(Key::Escape), Input::Key(Key::Undo)] {
        let mut tab = open_page("");
        carry(&mut tab);
        tab.send(interruption);
        point(&mut tab, Pointer::Up, 3.5, 3.5);
        assert_eq!((tab.peg_count(), tab.holes_called("selected").as_str()), (32, ""), "{interruption:?}");
    }
}

#[test]
fn each_key_is_answered_in_words() {
    let mut tab = open_page("");
    let mut press_after = |arrows: &[Direction]| {
        arrows.iter().for_each(|&direction| tab.key(Key::Arrow(direction)));
        tab.effects.clear();
        tab.key(Key::Activate);
        tab.spoken()
    };
    assert_eq!(press_after(&[]), "Pick a peg first.");
    assert_eq!(press_after(&[Direction::Up]), "The peg at d3 has no jump.");
    assert_eq!(press_after(&[Direction::Up]), "Picked d2. It can land at d4.");
    assert_eq!(press_after(&[]), "Put d2 back.");
    press_after(&[]);
    assert_eq!(press_after(&[Direction::Down; 2]), "d2 jumped over d3 to d4. 31 pegs left.");
    assert_eq!(press_after(&[Direction::Down]), "Picked d5. It can land at d3.");
    assert_eq!(press_after(&[Direction::Up; 3]), "Put d5 back. The peg at d5 cannot land at d2.");
}

#[test]
fn undo_and_redo_go_any_distance_and_empty_the_hand() {
    let mut tab = open_page("");
    tab.play_jumps(&first(3, PERFECT));
    let played = tab.shown_round();
    tab.tap_hole("c4".parse().unwrap());
    assert_eq!(tab.holes_called("selected"), "c4");
    tab.key(Key::Undo);
    assert_eq!(tab.holes_called("selected"), "");
    assert!(tab.spoken().ends_with("Undid c1 to c3. 30 pegs left."));
    (0..5).for_each(|_| tab.send(Message::Undo));
    assert_eq!(tab.peg_count(), 32);
    (0..5).for_each(|_| tab.key(Key::Redo));
    assert_eq!((tab.shown_round(), tab.page().play().undone_move()), (played, None));
}

#[test]
fn a_reload_keeps_the_undone_jumps_and_the_help() {
    let mut tab = open_page("");
    tab.play_jumps(&first(5, SHORTEST));
    tab.send(Message::Undo);
    tab.reload();
    assert_eq!(tab.peg_count(), 28);
    tab.send(Message::Redo);
    tab.play_jumps("g4-e4");
    assert_eq!(tab.peg_scores(), ["26 0:00 assisted"]);
    tab.reload();
    tab.send(Message::Undo);
    assert_eq!(tab.peg_count(), 27);
}

#[test]
fn a_peg_is_marked_as_soon_as_it_is_stranded_and_no_sooner() {
    let mut tab = open_page(&link_to("b4-d4 c6-c4 e6-c6 d4-d6 f4-d4 d3-d5 a5-c5 d5-b5 d7-d5"));
    tab.send(switch_coach(false));
    // No peg is next to e7, but one can still come.
    tab.play_jumps("e2-e4 c7-c5");
    assert_eq!(tab.holes_called("stranded"), "");
    tab.play_jumps("c4-c6 d1-d3 e5-e3");
    assert_eq!(tab.holes_called("stranded"), "e1 e7");
    assert!(
        tab.spoken().split("Now stranded: ").skip(1).any(|news| news
            .split('.')
            .next()
            .unwrap()
            .contains("e7"))
    );
}
