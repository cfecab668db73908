//! Each special and obstacle is taught where it is first met.

use parlour_app::match_three::journey::{Tip, board_of};
use parlour_core::journey::{Journey, Level, Setup};

use super::*;

fn line(tab: &Page) -> String {
    level(tab).line().unwrap_or_default().to_string()
}

#[test]
fn each_obstacle_has_the_number_of_the_first_level_that_holds_it() {
    let boards =
        (1..=Level::COUNT).map(|number| board_of(Journey::start(&Setup::new(number, 1).unwrap()).board()));
    let boards = Vec::from_iter(boards);
    for tip in Tip::ALL.into_iter().filter(|tip| tip.level() > Level::PER_CHAPTER) {
        let first = boards.iter().position(|board| !tip.spots(board).is_empty()).unwrap();
        assert_eq!(first as u32 + 1, tip.level(), "{tip:?}");
    }
}

#[test]
fn a_days_level_teaches_what_the_player_has_not_met_on_its_card_and_then_turn_by_turn() {
    let sunday = "level=2026-12-27";
    let mut tab: Page = Browser::new().open(sunday);
    assert_eq!(card(&tab).tips, [Tip::Crate, Tip::SturdyCrate, Tip::Ice]);
    carry_on(&mut tab);
    assert_eq!(line(&tab), "Match next to a crate to break it.");
    assert!(tab.spoken().ends_with(&line(&tab)));
    let board = level(&tab).lit_board();
    assert_eq!(board.lit, board.spots_where(&|square| square.cover.is_some()));
    win(&mut tab);
    assert!(
        tab.spoken().contains("Match on the ice") && tab.spoken().contains("Match a blaster"),
        "{}",
        tab.spoken()
    );

    let mut tab: Page = after_wins([1; 21]).open(sunday);
    assert_eq!(card(&tab).tips, [Tip::SturdyCrate]);
    carry_on(&mut tab);
    win(&mut tab);
    assert!(!tab.spoken().contains("Match "), "{}", tab.spoken());
}

#[test]
fn after_a_lessons_swap_its_next_line_names_no_special_that_is_gone() {
    for (number, deal) in (1..=5).flat_map(|number| (1..=Setup::DEALS).map(move |deal| (number, deal))) {
        let mut tab = start(&Browser::new(), &format!("level={number}&deal={deal}"));
        swap(&mut tab, Level::numbered(number).unwrap().lesson().unwrap());
        tab.settle();
        let (board, line) = (level(&tab).board(), line(&tab));
        let named = [(Tip::Prism, "prism"), (Tip::Bomb, "bomb"), (Tip::Blaster, "blaster")];
        if let Some((tip, _)) = named.into_iter().find(|(_, word)| line.contains(word)) {
            assert!(!tip.spots(&board).is_empty(), "level {number}, deal {deal}: {line}");
        }
    }
}

#[test]
fn a_hint_says_which_gem_to_move() {
    let mut tab = start(&Browser::new(), "level=8");
    tab.send(PlayMessage::Hint);
    let Swap { from, to } = level(&tab).session().game().hint().unwrap();
    assert!(tab.spoken().ends_with(&format!("Move {from} to {to}.")), "{}", tab.spoken());
}
