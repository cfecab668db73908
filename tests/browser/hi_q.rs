use parlour_core::hi_q::Start;
use parlour_records::{GameId, List};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::page::*;

/// The shortest way to run out of jumps.
const DEAD_END: [&str; 6] = ["d2-d4", "d5-d3", "b4-d4", "e4-c4", "d7-d5", "g4-e4"];

async fn jump(jump: &str) {
    tap(&jump[..2]).await;
    if cell(&jump[..2]) == "peg" {
        tap(&jump[3..]).await;
    }
    settled().await;
}

#[wasm_bindgen_test]
async fn a_jump_changes_the_board_and_is_saved_with_its_history() {
    visit("hi-q");
    assert_eq!(names("[role=grid]"), ["Hi-Q board"]);
    assert_eq!(all("[role=gridcell]").len(), 33);
    assert_eq!([cell("d4"), stat("pegs"), stat("time")], ["empty", "32", "0:00"]);
    assert_buttons(&["Undo", "Redo", "Hint", "New game"]);

    jump("d2-d4").await;
    assert_eq!(stored().current_game(GameId::HiQ).unwrap().round, "moves=d2-d4");
    for _ in 0..2 {
        assert_eq!([cell("d2"), cell("d3"), cell("d4"), stat("pegs")], ["empty", "empty", "peg", "31"]);
        reopen("hi-q");
    }
    press("Undo").await;
    settled().await;
    assert_eq!([cell("d2"), stat("pegs")], ["peg", "32"]);
}

#[wasm_bindgen_test]
async fn a_spawner_that_throws_gives_a_notice_and_the_game_still_reaches_the_top_ten() {
    visit("hi-q");
    for each in DEAD_END {
        jump(each).await;
    }
    until("the notice", || shows("[role=alert]", "unavailable")).await;
    until("the name box", || !all(".finish input").is_empty()).await;
    fill("Your name", MARKUP);
    assert_eq!(stored().entries(List::Pegs(Start::Standard))[0].name, MARKUP);
    assert_eq!((all("table tbody tr").len(), all("#injected").len()), (10, 0));
}
