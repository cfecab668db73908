//! The editor.

use parlour_app::Page;
use parlour_app::hi_q::Editor;
use parlour_app::input::{Point, Pointer};

use super::*;
use crate::browser::SECOND;

fn open_blank() -> Tab<HiQPage> {
    let mut tab = open_page("");
    tab.send(Message::OpenEditor);
    tab.send(Message::Edit(Edit::StartFrom(None)));
    tab
}

fn editor(tab: &Tab<HiQPage>) -> &Editor {
    tab.page().setups().editor().unwrap()
}

fn place(tab: &mut Tab<HiQPage>, tool: Tool, holes: &str) {
    tab.send(Message::Edit(Edit::UseTool(tool)));
    holes.split(' ').for_each(|hole| tab.tap(editor(tab).geometry().spot_of(hole.parse().unwrap())));
}

fn verdict(tab: &Tab<HiQPage>) -> String {
    let line = tab.page().editor_line().unwrap();
    format!("{}: {}", line.heading, line.detail)
}

#[test]
fn a_board_is_made_judged_shared_and_played() {
    let mut tab = open_blank();
    assert_eq!(verdict(&tab), "Nothing to play yet: The board has no holes.");
    place(&mut tab, Tool::Holes, "a1 b1 c1 d1");
    tab.send(Message::PlaySetup);
    assert_eq!(
        (verdict(&tab).as_str(), tab.page().links()),
        ("Nothing to play yet: The board has no pegs.", vec![])
    );
    place(&mut tab, Tool::Pegs, "a1 c1");
    assert_eq!(
        verdict(&tab),
        "Nothing to play yet: A jump needs two pegs and then an empty hole, in a line."
    );
    place(&mut tab, Tool::Pegs, "d1");
    assert_eq!(verdict(&tab), "It can be done: You can get down to 1 peg. Par is 2 moves.");
    place(&mut tab, Tool::Pegs, "d1");
    place(&mut tab, Tool::Pegs, "b1 c1");
    assert_eq!(verdict(&tab), "It can be done: You can get down to 1 peg. Par is 1 move.");
    place(&mut tab, Tool::Finish, "d1");
    assert_eq!(verdict(&tab), "Close to perfect: 1 peg, but not at d1.");
    place(&mut tab, Tool::Holes, "d1");
    assert_eq!(tab.page().links()[0].fragment, "board=custom&holes=07&empty=c1");
    tab.send(Message::PlaySetup);
    tab.reload();
    tab.play_jumps("a1-c1");
    assert_eq!(tab.ending(), "Perfect! Down to 1 peg in 1 move.");
}

#[test]
fn a_drag_paints_up_to_the_limit_and_one_undo_takes_it_back() {
    let mut tab = open_blank();
    for index in 0..81 {
        let cells = (f64::from(index % 9) + 0.5, f64::from(index / 9) + 0.5);
        let point = Point { pixels: (cells.0 * 50.0, cells.1 * 50.0), cells, cell_pixels: 50.0 };
        tab.send(Input::Pointer {
            id: 1,
            event: if index == 0 { Pointer::Down(point) } else { Pointer::Move(point) },
        });
    }
    assert_eq!(editor(&tab).holes().count(), 64);
    assert_eq!(verdict(&tab), "No room for more: A board can have 64 holes at most.");
    tab.key(Key::Undo);
    assert_eq!((editor(&tab).holes().count(), verdict(&tab).contains("room")), (0, false));
}

#[test]
fn a_second_press_takes_back_the_hole_that_a_stray_press_made_but_no_other() {
    let mut tab = open_blank();
    for tool in [Tool::Pegs, Tool::Finish] {
        place(&mut tab, tool, "e5 e5");
        assert_eq!(editor(&tab).holes().count(), 0);
    }
    place(&mut tab, Tool::Pegs, "a1 b1 c1 d1 c1");
    assert_eq!((editor(&tab).holes().count(), editor(&tab).pegs().count()), (4, 3));
}

#[test]
fn a_start_without_a_jump_is_nothing_to_play_in_the_editor_or_a_link() {
    let mut tab = open_page("");
    tab.send(Message::OpenEditor);
    tab.send(Message::Edit(Edit::FillWithPegs));
    assert!(verdict(&tab).starts_with("Nothing to play yet: A jump needs"));
    tab.send(Message::Edit(Edit::RemovePegs));
    place(&mut tab, Tool::Pegs, "d4");
    tab.send(Message::PlaySetup);
    assert_eq!(verdict(&tab), "Nothing to play yet: One peg alone has nothing to jump over.");
    assert_eq!(open_page("start=d4").ending(), "Nothing to play One peg alone has nothing to jump over.");
}

#[test]
fn it_copies_the_game_by_keys_while_the_clock_waits_and_keeps_its_work_when_closed() {
    let mut tab = open_page("start=d2,d3,d5");
    tab.play_jumps("d2-d4");
    tab.send(Message::OpenEditor);
    tab.wait(5 * SECOND);
    for key in [Key::Activate, Key::Character('h'), Key::Escape] {
        tab.key(key);
    }
    assert_eq!((tab.peg_count(), tab.peg_game().session().elapsed_ms(), tab.peg_game().hint()), (2, 0, None));
    tab.send(Message::OpenEditor);
    assert_eq!(tab.page().links()[0].fragment, "start=d4,d5,e5");
}

#[test]
fn the_triangle_keeps_its_holes() {
    let mut tab = open_blank();
    tab.send(Message::Edit(Edit::StartFrom(Some(ClassicBoard::Triangle.into()))));
    place(&mut tab, Tool::Holes, "a1 b3");
    assert_eq!(tab.page().links()[0].fragment, "board=triangle&empty=b3");
}

#[test]
fn a_reload_keeps_the_drawing_even_if_it_is_no_position_yet() {
    let mut tab = open_blank();
    place(&mut tab, Tool::Holes, "a1 b1 i9");
    place(&mut tab, Tool::Finish, "b1");
    tab.reload();
    tab.send(Message::OpenEditor);
    assert_eq!(
        editor(&tab).holes(),
        ["a1", "b1", "i9"].into_iter().map(|hole| hole.parse().unwrap()).collect()
    );
    assert!(editor(&tab).marks("b1".parse().unwrap()).is_goal);
    assert_eq!(editor(&tab).pegs().count(), 0);
}

#[test]
fn a_drawing_of_version_1_opens_without_the_pegs_that_have_no_hole() {
    let mut tab = open_page("");
    let draft = r#"{"entries":[{"data":{"finish":"c1","holes":"a1 b1 c1","pegs":"a1 b1 h8","triangle":false},
        "id":"draft","rank":[],"when":1772625600000}],"room":1,"version":1}"#;
    tab.browser.put("parlour.progress.hi-q-editor", draft);
    tab.reload();
    tab.send(Message::OpenEditor);
    assert_eq!((editor(&tab).holes().count(), editor(&tab).pegs().count()), (3, 2));
    assert!(verdict(&tab).starts_with("It can be done"));
}

#[test]
fn two_tabs_share_one_drawing_and_undo_brings_back_their_own() {
    let mut one = open_blank();
    place(&mut one, Tool::Pegs, "a1");
    let mut other = one.browser.open::<HiQPage>("");
    other.send(Message::OpenEditor);
    place(&mut other, Tool::Pegs, "b1 c1");
    one.hear_other_tabs();
    assert_eq!(editor(&one).pegs().count(), 3);
    one.send(Message::Edit(Edit::Undo));
    assert_eq!(editor(&one).pegs().count(), 1);
}
