//! How games end, and what they earn.

use parlour_app::hi_q::Dialog;
use parlour_app::session::Placing;
use parlour_app::shell::NameMessage;

use super::*;
use crate::browser::SECOND;

fn placing(tab: &Tab<HiQPage>) -> String {
    words(tab.peg_game().session().placing().map(Placing::text))
}

fn has_celebrated(tab: &Tab<HiQPage>) -> bool {
    tab.has_animated(|effect| matches!(effect, Effect::Celebrate(_)))
}

#[test]
fn a_perfect_game_is_timed_from_its_first_jump_and_outranks_a_later_finish() {
    let mut tab = open_page("");
    tab.send(switch_coach(false));
    tab.set_worker(crate::tab::Worker::Waits);
    tab.wait(20 * SECOND);
    for jump in PERFECT.split(' ') {
        tab.play_jumps(jump);
        tab.wait(2 * SECOND);
    }
    assert!(tab.spoken().ends_with("Perfect! Down to 1 peg in 18 moves. Number 1 in the top 10."));
    assert_eq!((tab.holes_called("stranded").as_str(), has_celebrated(&tab)), ("", true));

    (0..2).for_each(|_| tab.send(Message::Undo));
    tab.play_jumps("e6-e4 e4-g4");
    assert_eq!(tab.ending(), "So close! 1 peg, but not in the centre.");
    assert_eq!(tab.holes_called("stranded"), "g4");
    assert_eq!(placing(&tab), "Your earlier finish of this game keeps place 1 in the top 10.");
    assert_eq!(tab.peg_scores(), ["1 centre 1:00"]);
}

#[test]
fn a_finished_game_that_is_reopened_is_not_celebrated_again() {
    let mut tab = open_page("");
    tab.send(Message::Classic(Start::Cross));
    tab.solve_unaided();
    tab.let_pegs_rest();
    assert!(has_celebrated(&tab));
    tab.reload();
    tab.wait(SECOND);
    tab.send(Message::NewGame);
    tab.back_to_last_game();
    tab.wait(SECOND);
    tab.follow(&tab.shown_round());
    tab.wait(SECOND);
    assert!(tab.peg_game().session().is_over() && !has_celebrated(&tab));
}

#[test]
fn the_placing_follows_the_list_when_scores_are_cleared() {
    let mut tab = open_page("");
    tab.play_jumps(SHORTEST);
    assert_eq!(placing(&tab), "Number 1 in the top 10.");
    tab.browser.store().clear_scores();
    tab.hear_other_tabs();
    assert_eq!(
        (placing(&tab).as_str(), tab.page().earlier_results().attempts().len()),
        ("Not in the top 10 this time.", 1)
    );
}

#[test]
fn unassisted_games_rank_first_each_game_ranks_once_and_undo_keeps_the_clock() {
    let mut tab = open_page("");
    tab.play_jumps(&first(5, SHORTEST));
    tab.wait(5 * SECOND);
    tab.send(Message::Undo);
    tab.play_jumps("e4-c4 g4-e4");
    assert_eq!(tab.ending(), "No jumps left. Down to 26 pegs in 6 moves.");
    tab.send(ShellMessage::Name(NameMessage::Typed("Ada".to_owned())));
    tab.send(Message::Undo);
    tab.wait(5 * SECOND);
    tab.send(Message::Redo);

    tab.send(Message::NewGame);
    tab.play_jumps("d2-d4");
    tab.wait(30 * SECOND);
    tab.play_jumps(&SHORTEST["d2-d4 ".len()..]);
    assert_eq!(tab.peg_scores(), ["26 0:30", "26 0:05 assisted"]);
    assert_eq!(tab.shell().top_ten.as_ref().unwrap().rows[1].name, "Ada");
    assert_eq!(
        tab.page().earlier_results().attempts().iter().map(|attempt| attempt.pegs).collect::<Vec<_>>(),
        [26, 26]
    );
}

#[test]
fn the_picker_says_which_bests_had_help() {
    let mut tab = open_page("");
    tab.play_jumps(&first(5, SHORTEST));
    tab.send(Message::Undo);
    tab.play_jumps("e4-c4 g4-e4");
    tab.send(Message::Classic(Start::Cross));
    tab.follow_hints();
    let first_record = |section| {
        tab.send(Message::ShowPicker(section));
        let Some(Dialog::Picker(picker)) = tab.page().shown_dialog() else {
            panic!("the picker is not open")
        };
        picker.choices[0].record.to_string()
    };
    assert_eq!(
        [Section::Boards, Section::Puzzles].map(first_record),
        ["Best: 26 pegs left, with help", "Best: perfect in 5 moves, with help"]
    );
}

#[test]
fn only_a_lost_standard_game_offers_the_course() {
    let offers = |link: &str| open_page(link).page().report().offers_course;
    assert_eq!(
        [&link_to(SHORTEST), &link_to(PERFECT), "start=c1,d1,d5&moves=c1-e1"].map(offers),
        [true, false, false]
    );
}
