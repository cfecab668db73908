//! "Win in N", and the puzzle of the day.

use parlour_app::connect_four::ending::EndingMessage;
use parlour_app::connect_four::play::PlayMessage;
use parlour_app::connect_four::review::Card;
use parlour_app::connect_four::review::ReviewMessage;
use parlour_app::connect_four::{ConnectFourPage, Message, Screen};
use parlour_app::shell::ShellMessage;
use parlour_app::worker::WorkerCommand;
use parlour_app::{Effect, Page};
use parlour_core::Game;
use parlour_records::GameId;

use super::steps::*;
use crate::browser::{DAY, TODAY};
use crate::games::TestGame;
use crate::tab::Worker;

const PUZZLE: &str = "puzzle=42&in=3";
const OPEN_TODAY: ShellMessage = ShellMessage::OpenToday(GameId::ConnectFour);

#[test]
fn a_puzzle_takes_its_one_first_move_only_and_is_won_in_its_number_of_moves() {
    let answer = hint(&mut open(PUZZLE));
    let mut tab = open(PUZZLE);
    let given = token_count(&tab);
    assert_eq!(play(&tab).table.banner().unwrap().to_string(), "Red to win in 3");
    let mut wrong_columns = play(&tab).table.session.game().moves();
    wrong_columns.retain(|&column| column != answer);
    for wrong in &wrong_columns {
        drop_tokens(&mut tab, &wrong.to_string());
        let remark = format!("Column {} does not win in 3. Black ", wrong.letter());
        assert!(play(&tab).table.remark.to_string().starts_with(&remark));
        assert_eq!(token_count(&tab), given);
    }
    tab.reload();
    ConnectFourPage::finish(&mut tab);
    assert_eq!(ending(&tab).session.round().place(), given + 5);
    assert!(
        ending(&tab).summary().to_string().ends_with(&format!("after {} wrong moves.", wrong_columns.len()))
    );
    tab.send(EndingMessage::NextGame);
    assert_eq!(play(&tab).table.banner().unwrap().to_string(), "Red to win in 3");
    assert!(tab.location.fragment.starts_with("continue="));
}

#[test]
fn a_wrong_move_is_answered_on_the_board_and_never_saved() {
    let answer = hint(&mut open(PUZZLE));
    let mut tab = open(PUZZLE);
    let (given, moves) = (token_count(&tab), play(&tab).table.session.game().moves());
    let wrong = moves.into_iter().find(|&column| column != answer).unwrap();
    let key = parlour_app::input::Key::Character(wrong.letter().to_ascii_lowercase());
    tab.key(key);
    tab.wait(500);
    assert_eq!((token_count(&tab), play(&tab).table.session.round().place()), (given + 2, given));
    tab.key(key);
    assert_eq!(token_count(&tab), given, "a press takes both tokens back");
}

#[test]
fn a_hint_is_named_in_the_result() {
    let mut tab = open(PUZZLE);
    follow_hints(&mut tab);
    assert_eq!(dialog(&tab), "Solved! Well played.");
    tab.send(PlayMessage::Dismiss);
    assert!(ending(&tab).summary().to_string().ends_with(", with a hint."));
}

#[test]
fn a_puzzle_and_its_position_are_shared_under_their_own_labels() {
    let mut tab = open("in=3&puzzle=42");
    let answer = hint(&mut tab);
    drop_tokens(&mut tab, &answer.to_string());
    let links = tab.page().links();
    let labels = Vec::from_iter(links.iter().map(|link| link.label.to_string()));
    assert_eq!(labels, ["This puzzle, from its start", "This position"]);
    assert_eq!(links[0].fragment, PUZZLE);
    assert_eq!(token_count(&open(&links[1].fragment)), token_count(&tab));
}

#[test]
fn a_bad_puzzle_link_names_its_fault() {
    for (link, fault) in [("puzzle=42", "in"), ("puzzle=x&in=3", "puzzle"), ("puzzle=1&in=9", "2 to 5")] {
        let notices = open(link).notices();
        let cause = notices.strip_prefix("That link could not be opened.").unwrap();
        assert!(cause.contains(fault), "{notices}");
    }
}

#[test]
fn a_puzzles_review_has_only_the_moves_that_were_played() {
    let mut tab = open(PUZZLE);
    let given = token_count(&tab);
    follow_hints(&mut tab);
    open_review(&mut tab);
    assert_eq!(review(&tab).variation.line.moves().len(), 5);
    assert_eq!(Card::of(review(&tab)).heading.to_string(), "Move 1 won the game");
    tab.send(ReviewMessage::GoToGame(5));
    assert!(Card::of(review(&tab)).words.to_string().starts_with("Move 5: You played"));
    assert!(
        Card::of(review(&tab)).conclusion.to_string().starts_with("Black’s game was lost from the start")
    );
    tab.send(ReviewMessage::GoTo(0));
    tab.key(parlour_app::input::Key::Undo);
    assert_eq!(
        (token_count(&tab), Card::of(review(&tab)).words.to_string().as_str()),
        (given, "The starting position.")
    );
}

#[test]
fn todays_puzzle_is_that_of_the_day_on_which_it_is_pressed() {
    let mut tab = open("");
    tab.browser.skip(DAY);
    tab.send(OPEN_TODAY);
    assert_eq!(
        (tab.location.fragment.as_str(), standing(&tab).as_str()),
        ("daily=2026-03-05", "Today’s game")
    );
    tab.follow(&format!("daily={TODAY}"));
    assert_eq!(standing(&tab), "Unranked: game of Mar 4, 2026");
}

#[test]
fn a_finished_daily_shows_that_it_is_done_even_after_another_link() {
    let mut tab = open(&format!("daily={TODAY}"));
    ConnectFourPage::finish(&mut tab);
    tab.send(Message::NewGame);
    tab.send(OPEN_TODAY);
    assert_eq!(ending(&tab).session.day_card().unwrap().streak, 1);

    tab.follow(PUZZLE);
    follow_hints(&mut tab);
    tab.send(OPEN_TODAY);
    assert!(ending(&tab).session.day_card().is_some());

    tab.browser.remove_games();
    tab.send(OPEN_TODAY);
    assert!(play(&tab).earlier_result().unwrap().to_string().starts_with("Already done: Win in 3 solved"));
}

#[test]
fn yesterdays_solved_daily_has_its_date_and_leads_to_todays_until_that_is_solved() {
    let mut tab = open(&format!("daily={TODAY}"));
    ConnectFourPage::finish(&mut tab);
    let story = |tab: &GameTab| {
        let session = &ending(tab).session;
        let label = session.standing_label(tab.app.context()).unwrap();
        (format!("{label}. {}", session.day_card().unwrap().remark), session.leads_to_today())
    };
    assert_eq!(story(&tab), ("Today’s game. Streak: 1 day".into(), false));
    assert_eq!(ending(&tab).lead(), None, "the day's card has the solution");

    tab.browser.skip(DAY);
    tab.reload();
    assert_eq!(story(&tab), ("Game of Mar 4, 2026. Counted for Mar 4, 2026".into(), true));
    let mut other: GameTab = tab.browser.open("daily=2026-03-05");
    ConnectFourPage::finish(&mut other);
    tab.hear_other_tabs();
    assert!(!story(&tab).1);
}

#[test]
fn a_hint_in_todays_puzzle_is_labelled_at_once() {
    let mut tab = open(&format!("daily={TODAY}"));
    hint(&mut tab);
    assert_eq!(standing(&tab), "Today’s game, with help");
}

#[test]
fn the_worker_makes_a_puzzle_and_the_wait_costs_no_time_and_no_step_of_history() {
    let mut tab = open("");
    tab.set_worker(Worker::Waits);
    tab.send(OPEN_TODAY);
    tab.wait(3000);
    assert!(matches!(tab.page().screen, Screen::Preparing(_)));
    assert!(tab.browser.games().is_empty());
    let loads_book = |effect: &Effect| matches!(effect, Effect::Worker(WorkerCommand::LoadTable(_)));
    assert!(!tab.effects.iter().any(loads_book));
    tab.set_worker(Worker::Answers);
    assert_eq!(play(&tab).table.session.elapsed_ms(), 0);
    tab.back();
    assert!(matches!(tab.page().screen, Screen::Entry(_)));
}

#[test]
fn a_page_with_no_worker_makes_the_same_puzzles_itself() {
    for link in [PUZZLE, "hold=7&in=2", "daily=2026-01-04"] {
        let mut alone = open("");
        alone.set_worker(Worker::Crashes);
        alone.follow(link);
        let position = |tab: &GameTab| tab.page().screen.session().unwrap().round().to_link();
        assert_eq!(position(&alone), position(&open(link)), "{link}");
    }
}
