//! A hint says where to look and why, and only a second one names the column.

use parlour_app::connect_four::play::PlayMessage;
use parlour_app::connect_four::review::ReviewMessage;
use parlour_core::connect_four::Colour;

use super::steps::*;

/// A game against the computer that goes on from `moves`, with a first hint.
fn hinted(moves: &str) -> GameTab {
    let mut tab = open(&format!("moves={moves}"));
    tab.send(ReviewMessage::TryAgain);
    tab.send(PlayMessage::Hint);
    tab
}

fn remark(tab: &GameTab) -> String {
    play(tab).table.remark.to_string()
}

#[test]
fn the_first_hint_lights_the_reason_and_the_second_names_the_column() {
    for (moves, lit, clue, column) in [
        ("414147", "D1 D2 D3", "Look at D1, D2 and D3: you can make four now.", "D"),
        ("41414", "D1 D2 D3", "Look at D1, D2 and D3: Red is about to make four.", "D"),
        ("3344", "C1 D1", "Look at C1 and D1: you can make two threats at once.", "E"),
        ("334", "C1 D1", "Look at C1 and D1: most moves let Red force a four there.", ""),
    ] {
        let mut tab = hinted(moves);
        assert_eq!((lit_cells(&tab).as_str(), remark(&tab).as_str()), (lit, clue));
        assert!(cells(&tab).iter().all(|cell| !cell.is_hinted));
        assert_eq!(play(&tab).table.hint_label().to_string(), "Show column");
        tab.send(PlayMessage::Hint);
        assert!(remark(&tab).starts_with(&format!("Column {column}")), "{}", remark(&tab));
        assert_eq!(cells(&tab).iter().filter(|cell| cell.is_hinted).count(), 1);
    }
}

#[test]
fn every_position_of_a_long_game_has_somewhere_to_look() {
    let mut tab = open("");
    play_computer(&mut tab, 5, Colour::Red);
    while !is_over(&tab) {
        tab.send(PlayMessage::Hint);
        let lit = lit_cells(&tab);
        assert!(
            !lit.is_empty() && lit.split(' ').all(|cell| remark(&tab).contains(cell)),
            "{}",
            remark(&tab)
        );
        let column = hint(&mut tab);
        drop_tokens(&mut tab, &column.to_string());
    }
}
