use parlour_app::input::{Direction, Key, Pointer};
use parlour_app::match_three::Message;
use parlour_app::sound::Sound;
use parlour_core::match_three::Mode;

use super::player::*;
use crate::browser::Browser;

/// Swapping h7 and h8 makes three in the bottom row too, which brings down the columns above them.
fn two_matches() -> Page {
    start(&stripes(&format!("{TOP_ROW} f8=p g8=p h7=p")))
}

fn click(tab: &mut Page, cell: &str) {
    tab.point(Pointer::Down, cell);
    tab.point(Pointer::Up, cell);
    tab.tap(spot(cell));
}

#[test]
fn clicks_select_deselect_and_swap() {
    let mut tab = start(&stripes(TOP_ROW));
    for (cell, selected) in
        [("g7", Some("g7")), ("g7", None), ("d3", Some("d3")), ("c2", Some("c2")), ("c1", None)]
    {
        click(&mut tab, cell);
        assert_eq!(tab.play().selection().selected(), selected.map(spot));
    }
    assert_eq!(
        tab.spoken(),
        "Selected g7, green flat. Deselected g7. Selected d3, yellow flat. Selected c2, purple flat."
    );
    assert_eq!((tab.times_heard(Sound::Select), tab.session().game().swaps()), (3, 1));
}

#[test]
fn one_cursor_follows_the_mouse_and_the_keys() {
    let mut tab = start(&stripes(TOP_ROW));
    tab.point(Pointer::Move, "d2");
    tab.key(Key::Arrow(Direction::Left));
    tab.point(Pointer::Move, "d2");
    assert_eq!(tab.play().selection().cursor().spot, spot("c2"), "a mouse at rest leaves it alone");
    for key in [Key::Activate, Key::Arrow(Direction::Up), Key::Arrow(Direction::Up), Key::Activate] {
        tab.key(key);
    }
    assert_eq!(tab.session().round().played()[0].to_string(), "c2-c1");
}

#[test]
fn nothing_is_chosen_under_a_banner() {
    let mut tab: Page = Browser::new().open(&stripes(TOP_ROW));
    tab.send(Message::Start(Mode::Timed));
    tab.drag("c2-c1");
    click(&mut tab, "e5");
    tab.settle();
    assert_eq!((tab.play().selection().selected(), tab.session().game().swaps()), (None, 0));
}

#[test]
fn a_swap_made_during_a_cascade_is_played_after_it_if_its_tiles_stayed() {
    let mut tab = two_matches();
    tab.drag("c2-c1");
    tab.drag("h7-h8");
    assert_eq!(tab.session().game().swaps(), 1);
    tab.settle();
    assert_eq!((tab.session().game().swaps(), tab.figures().seconds), (2, Some(92)));
}

#[test]
fn what_was_begun_on_tiles_that_then_move_lapses() {
    let inputs: [fn(&mut Page); 4] = [
        |tab| tab.drag("g2-g3"),
        |tab| click(tab, "g2"),
        |tab| {
            tab.wait(tab.app.context().pace().swap.into());
            click(tab, "g8");
        },
        |tab| tab.point(Pointer::Down, "g2"),
    ];
    for (index, input) in inputs.into_iter().enumerate() {
        let mut tab = two_matches();
        tab.drag("h7-h8");
        input(&mut tab);
        tab.settle();
        tab.point(Pointer::Move, "g3");
        tab.point(Pointer::Up, "g3");
        assert_eq!((tab.play().selection().selected(), tab.play().is_busy()), (None, false), "input {index}");
        assert_eq!((tab.times_heard(Sound::Refuse), tab.session().game().swaps()), (0, 1), "input {index}");
    }
}
