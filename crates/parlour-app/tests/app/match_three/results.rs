use parlour_app::Page as _;
use parlour_app::match_three::{MatchThreePage, Message};
use parlour_app::shell::{NameMessage, ShellMessage};
use parlour_core::match_three::Mode;
use parlour_records::{List, Score};

use super::player::*;
use crate::browser::{Browser, SECOND};
use crate::games::TestGame;

fn start_relaxed() -> Page {
    let mut tab: Page = Browser::new().open("");
    tab.send(Message::Start(Mode::Relaxed));
    tab.settle();
    tab
}

fn type_name(tab: &mut Page, name: &str) {
    tab.send(ShellMessage::Name(NameMessage::Typed(name.to_owned())));
}

fn names(tab: &Page) -> Vec<String> {
    tab.browser.store().entries(List::Timed).into_iter().map(|entry| entry.name).collect()
}

fn marks(tab: &Page, list: List) -> Vec<Score> {
    tab.browser.store().entries(list).into_iter().map(|entry| entry.score).collect()
}

#[test]
fn a_game_whose_time_runs_out_is_ranked_and_the_next_starts_afresh() {
    let mut tab = start("");
    let (at_start, first_board) = (tab.figures(), cell_names(&tab));
    MatchThreePage::make_move(&mut tab);
    let score = tab.figures().score;
    tab.wait(95 * SECOND);
    assert_eq!(result(&tab), format!("Time’s up | {score} points, level 1 | Number 1 in the top 10."));
    assert!(tab.spoken().ends_with(&format!("{score} points, level 1. Number 1 in the top 10.")));
    assert_eq!(marks(&tab, List::Timed), [Score::Timed { score, level: 1, ms: 91_000 }]);
    type_name(&mut tab, "Ada");

    tab.send(Message::PlayAgain);
    tab.settle();
    assert_eq!(tab.figures(), at_start);
    assert_ne!(cell_names(&tab), first_board);
    tab.wait(95 * SECOND);
    assert_eq!(names(&tab), ["Ada", "Ada"]);
}

#[test]
fn the_result_is_a_new_screen_that_takes_none_of_the_boards_keys() {
    let mut tab = start("");
    let board = tab.app.screen();
    tab.wait(95 * SECOND);
    assert_ne!(tab.app.screen(), board);
    assert!(tab.app.keymap().is_none());
}

#[test]
fn a_timed_game_can_be_ended_and_keeps_its_score() {
    let mut tab = start("");
    tab.wait(3 * SECOND);
    tab.drag_best();
    let score = tab.session().game().score();
    tab.end_game();
    assert_eq!(result(&tab), format!("Game over | {score} points, level 1 | Number 1 in the top 10."));
    assert_eq!(marks(&tab, List::Timed), [Score::Timed { score, level: 1, ms: 3000 }]);
}

#[test]
fn a_relaxed_game_has_its_own_top_ten() {
    let mut tab = start_relaxed();
    MatchThreePage::finish(&mut tab);
    let score = tab.figures().score;
    assert_eq!(marks(&tab, List::Relaxed), [Score::Relaxed { level: 1, won: false, swaps: 1, score }]);
    assert_eq!(tab.page().top_ten(), Some(List::Relaxed));
    tab.send(Message::NewGame);
    for (mode, rows) in [(Mode::Timed, 0), (Mode::Relaxed, 1)] {
        tab.send(Message::ShowScores(Some(mode)));
        assert_eq!(tab.shell().top_ten.as_ref().unwrap().rows.len(), rows);
    }
}

#[test]
fn a_game_that_is_given_up_before_its_first_swap_enters_no_list() {
    for mut tab in [start(""), start_relaxed()] {
        tab.end_game();
        assert!(result(&tab).ends_with("No swap was made, so this game does not count."));
        assert_eq!((marks(&tab, List::Timed), marks(&tab, List::Relaxed)), (vec![], vec![]));
    }
}

#[test]
fn a_reload_keeps_the_result_and_a_new_visit_is_one_press_from_it() {
    let mut tab = start("");
    MatchThreePage::finish(&mut tab);
    let before = result(&tab);
    tab.reload();
    assert_eq!(result(&tab), before);
    tab.follow("");
    assert!(title(&tab).given_game().is_none());
    tab.back_to_last_game();
    assert_eq!(result(&tab), before);
    type_name(&mut tab, "Ada");
    assert_eq!(names(&tab), ["Ada"]);
}

#[test]
fn a_links_game_is_played_again_on_the_same_tiles_and_stays_unranked() {
    let mut tab = start("seed=42");
    let dealt = cell_names(&tab);
    MatchThreePage::finish(&mut tab);
    tab.send(Message::PlayAgain);
    assert_eq!(cell_names(&tab), dealt);
    tab.settle();
    MatchThreePage::finish(&mut tab);
    assert!(result(&tab).ends_with("This game is not ranked."));
    assert_eq!(names(&tab), [""; 0]);
}

#[test]
fn a_link_to_a_finished_game_shows_its_result_after_play() {
    assert_eq!(
        result(&start("seed=42&moves=stop@90000")),
        "Time’s up | 0 points, level 1 | This game is not ranked."
    );
}

#[test]
fn the_links_to_share_say_what_they_open() {
    let mut tab = start("seed=42");
    for _ in 0..4 {
        tab.wait(SECOND);
        MatchThreePage::make_move(&mut tab);
    }
    let [deal, position] = &tab.page().links()[..] else { panic!("there are two links") };
    assert_eq!(
        (deal.label.to_string().as_str(), deal.fragment.as_str()),
        ("This deal from the start", "seed=42")
    );
    assert_eq!(position.label.to_string(), "This position");
    let friend = start(&position.fragment);
    assert_eq!((cell_names(&friend), friend.figures()), (cell_names(&tab), tab.figures()));
}

#[test]
fn the_help_promises_a_second_only_for_a_match() {
    assert!(
        MatchThreePage::help().rules[0].to_string().ends_with("A swap that makes a match adds a second.")
    );
}
