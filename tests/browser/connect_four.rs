use parlour_records::{GameId, List};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::page::*;

async fn dismiss(words: &str) {
    until(words, || shows("dialog[open]", words)).await;
    press("OK").await;
}

/// Player one is the older, and has markup for a name.
async fn begin() {
    visit("connect-four");
    for (name, birthday, button) in [(MARKUP, "Jan. 1, 1990", "Next"), ("Bob", "1/2/1990", "Start")] {
        assert!(all("[role=grid]").is_empty());
        fill("Name", name);
        fill("Birthday", birthday);
        press(button).await;
    }
    dismiss(&format!("{MARKUP}'s turn")).await;
    settled().await;
}

#[wasm_bindgen_test]
async fn a_drop_changes_the_board_and_is_saved_without_the_birthdays() {
    begin().await;
    assert_eq!(names("[role=grid]"), ["Connect Four board"]);
    assert_eq!(names("[role=gridcell]").iter().filter(|name| name.contains(", empty")).count(), 42);
    assert_eq!([stat("red-left"), stat("black-left")], ["21", "21"]);

    tap("D6").await;
    dismiss("Bob's turn").await;
    assert_eq!(stored().current_game(GameId::ConnectFour).unwrap().round, "moves=4");
    assert!(!stored().export().contains(", 1990") && !stored().export().contains("/1990"));
    for _ in 0..2 {
        assert_eq!(
            [cell("D1"), cell("D2"), stat("red-left"), stat("black-left")],
            ["red", "empty", "20", "21"]
        );
        reopen("connect-four");
    }
}

#[wasm_bindgen_test]
async fn markup_in_a_winners_name_stays_text() {
    begin().await;
    for (turn, column) in ["G1", "A1"].into_iter().cycle().take(7).enumerate() {
        tap(column).await;
        dismiss(&if turn < 6 { "turn".to_owned() } else { format!("Congratulations! {MARKUP} won in ") })
            .await;
    }
    until("the top 10", || shows("table tbody", MARKUP)).await;
    assert_eq!((all("table tbody tr").len(), all("#injected, [role=grid]").len()), (10, 0));
    assert_eq!(stored().entries(List::TwoPlayer)[0].name, MARKUP);
}

#[wasm_bindgen_test]
async fn a_spawner_that_throws_gives_a_notice() {
    visit("connect-four#moves=4453");
    until("the notice", || shows("[role=alert]", "unavailable")).await;
    assert_eq!([cell("D1"), cell("D2")], ["red", "black"]);
}

#[wasm_bindgen_test]
fn a_bad_link_names_its_fault_as_text() {
    visit("connect-four#first=<b id=injected>Al");
    assert!(shows("[role=alert]", "cannot be “<b id=injected>Al”"));
    assert_eq!((all("#injected").len(), all("form").len()), (0, 1));
}
