use parlour_core::match_three::{MatchThree, Move, Place};
use parlour_core::{Game, Round};
use parlour_records::GameId;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::page::*;

fn assert_on_screen(game: &MatchThree) {
    for place in Place::all() {
        assert_eq!(cell(&place.to_string()), game.tile(place).to_string(), "{place}");
    }
    assert_eq!(stat("score").replace(',', ""), game.score().to_string());
}

#[wasm_bindgen_test]
async fn a_swap_gives_the_cores_board_and_is_saved() {
    visit("match-3#seed=42");
    press("Play").await;
    settled().await;
    assert_eq!(names("[role=grid]"), ["Match-3 board"]);
    assert_eq!(all("[role=gridcell]").len(), 64);
    assert_eq!(["level", "progress", "goal", "hints"].map(stat), ["1", "0", "500", "3"]);
    assert!((1..=90).contains(&stat("time").parse::<u32>().unwrap()));
    assert_buttons(&["Hint", "Pause"]);

    let mut game = Round::<MatchThree>::from_link("seed=42").unwrap().game().clone();
    assert_on_screen(&game);
    let swap @ Move::Swap { from, to, .. } = game.moves()[0] else { panic!("the moves on offer are swaps") };
    game.play(swap).unwrap();
    tap(&from.to_string()).await;
    tap(&to.to_string()).await;
    settled().await;
    assert_on_screen(&game);

    press("Pause").await;
    let saved = stored().games_underway(GameId::MatchThree)[0].replay::<MatchThree>().unwrap();
    assert_eq!((saved.game().swaps(), saved.game().score()), (1, game.score()));
    assert_eq!(stored().current_game(GameId::MatchThree), None);
}
