use parlour_app::connect_four::quick::{QuickGame, QuickMessage};
use parlour_app::connect_four::review::ReviewMessage;
use parlour_app::connect_four::{Message, Screen};
use parlour_app::input::Key;
use parlour_core::connect_four::Colour;
use parlour_records::List;

use super::steps::{GameTab, open};

fn quick(tab: &GameTab) -> &QuickGame {
    let Screen::Quick(quick) = &tab.page().screen else { panic!("no quick game shows") };
    quick
}

fn start(moves: &str) -> GameTab {
    let mut tab = open("");
    tab.send(Message::StartQuickGame);
    drop_tokens(&mut tab, moves);
    tab
}

fn drop_tokens(tab: &mut GameTab, moves: &str) {
    for digit in moves.chars() {
        tab.key(Key::Character(digit));
        tab.wait(500);
    }
}

/// The banner and the match score.
fn heading(tab: &GameTab) -> String {
    format!("{} {}", quick(tab).table.banner().unwrap(), quick(tab).score())
}

fn remark(tab: &GameTab) -> String {
    quick(tab).remark().unwrap_or_default().to_string()
}

#[test]
fn starts_alternate_and_the_score_runs_on_through_a_reload_but_stays_off_the_top_ten() {
    let mut tab = start("1212121");
    assert_eq!(heading(&tab), "Red wins! 1–0");
    tab.reload();
    tab.send(QuickMessage::Rematch);
    assert_eq!(heading(&tab), "Black's turn 1–0");
    drop_tokens(&mut tab, "1212121");
    tab.send(QuickMessage::Rematch);
    drop_tokens(&mut tab, "1212121");
    assert_eq!(heading(&tab), "Red wins! 2–1");
    assert_eq!(tab.browser.store().entries(List::TwoPlayer), []);
}

#[test]
fn undo_takes_back_one_token_and_a_winning_one_takes_its_point_with_it() {
    let mut tab = start("1212121");
    tab.send(QuickMessage::Undo);
    assert_eq!(heading(&tab), "Red's turn 0–0");
    tab.key(Key::Redo);
    assert_eq!(heading(&tab), "Red wins! 1–0");
    (0..9).for_each(|_| tab.key(Key::Undo));
    assert_eq!((quick(&tab).table.can_undo(), heading(&tab)), (Some(false), "Red's turn 0–0".into()));
}

#[test]
fn only_a_player_who_asked_is_warned_and_of_every_four_that_can_be_played_now() {
    let mut tab = start("33445");
    tab.send(QuickMessage::Warn(Colour::Red, true));
    assert_eq!(remark(&tab), "");
    tab.send(QuickMessage::Warn(Colour::Black, true));
    assert_eq!(remark(&tab), "Watch out: Red threatens four in columns B and F.");
    drop_tokens(&mut tab, "5");
    assert_eq!(remark(&tab), "", "black's three has nothing under its ends");
    drop_tokens(&mut tab, "2");
    tab.send(QuickMessage::Rematch);
    drop_tokens(&mut tab, "12121");
    assert_eq!(remark(&tab), "Watch out: Black threatens four in column A.");
}

#[test]
fn a_full_column_is_refused_without_a_dialog() {
    let tab = start("4444444");
    assert_eq!(
        (remark(&tab), heading(&tab)),
        ("Column D is full. Choose another.".into(), "Red's turn 0–0".into())
    );
}

#[test]
fn names_can_be_added_and_tell_the_unfinished_game_from_others() {
    let mut tab = start("44");
    tab.send(QuickMessage::EditNames);
    tab.send(QuickMessage::TypedName(Colour::Red, "x".repeat(41)));
    tab.send(QuickMessage::SaveNames);
    assert!(quick(&tab).names_form.as_ref().unwrap().fault.is_some());
    tab.send(QuickMessage::TypedName(Colour::Red, " Mum ".into()));
    tab.send(QuickMessage::SaveNames);
    assert_eq!(heading(&tab), "Mum's turn 0–0");
    tab.send(Message::NewGame);
    tab.reload();
    assert_eq!(tab.shell().last_game.as_ref().unwrap().title.to_string(), "Quick game: Mum");
}

#[test]
fn the_review_leads_back_to_the_match() {
    let mut tab = start("1212121");
    tab.send(QuickMessage::Review);
    tab.send(ReviewMessage::Close);
    assert_eq!(heading(&tab), "Red wins! 1–0");
}

#[test]
fn a_second_try_from_the_review_leaves_the_score_alone() {
    let mut tab = start("1212121");
    for _ in 0..2 {
        tab.send(QuickMessage::Review);
        tab.send(ReviewMessage::GoTo(6));
        tab.send(ReviewMessage::TryAgain);
        assert_eq!(
            (quick(&tab).score().to_string(), remark(&tab)),
            ("1–0".into(), "A second try: the score stays.".into())
        );
        drop_tokens(&mut tab, "72");
        tab.reload();
        assert_eq!(heading(&tab), "Black wins! 1–0");
    }
    tab.send(QuickMessage::Rematch);
    drop_tokens(&mut tab, "1212121");
    assert_eq!((heading(&tab), remark(&tab)), ("Black wins! 1–1".into(), String::new()));
}

#[test]
fn a_match_between_games_waits_on_the_home_page_and_outlasts_new_game() {
    let mut tab = start("");
    tab.send(QuickMessage::EditNames);
    tab.send(QuickMessage::TypedName(Colour::Red, "Mum".into()));
    tab.send(QuickMessage::SaveNames);
    drop_tokens(&mut tab, "1717171");
    for _ in 0..2 {
        let home = tab.browser.open::<parlour_app::home::Home>("");
        assert_eq!(home.page().waiting.shown()[0].title.to_string(), "Quick game: Mum");
        tab.send(QuickMessage::Rematch);
    }
    tab.send(Message::NewGame);
    tab.back_to_last_game();
    assert_eq!(heading(&tab), "Mum wins! 1–0");
}
