//! "Why?", and the count of slips taken back.

use parlour_app::hi_q::ArrowKind;
use parlour_core::{Game, Round};

use super::*;
use crate::browser::SECOND;

/// The earliest slip of the standard game.
const SLIP: &str = "d2-d4 d5-d3 b4-d4 d3-d5";

fn can_ask_why(tab: &Tab<HiQPage>) -> bool {
    tab.page().play().can_ask_why(tab.app.context())
}

fn ask_why(tab: &mut Tab<HiQPage>) {
    assert!(can_ask_why(tab));
    tab.send(Message::OpenWalkthrough(Subject::Why));
}

fn arrows(tab: &Tab<HiQPage>, kind: ArrowKind) -> Vec<Jump> {
    tab.walkthrough()
        .arrows()
        .into_iter()
        .filter(|arrow| arrow.kind == kind)
        .map(|arrow| arrow.jump)
        .collect()
}

fn remarks(tab: &Tab<HiQPage>) -> String {
    parlour_app::text::sentences(tab.page().report().remarks).to_string()
}

/// The fixture's safe jumps come from an exhaustive enumeration.
#[test]
fn the_safe_jumps_and_their_count_are_those_of_the_fixture() {
    let rows = include_str!("../../../../parlour-core/tests/core/hi_q/english/positions.tsv");
    let mut checked = 0;
    for row in rows.lines().map(|row| row.split('\t').collect::<Vec<_>>()).filter(|row| row[1] == "1") {
        let before = *Round::<HiQ>::from_link(&link_to(row[0])).unwrap().game();
        let (safe, slips): (Vec<Jump>, Vec<Jump>) =
            before.moves().iter().partition(|jump| row[3].contains(&jump.to_string()));
        let Some(slip) = slips.first().filter(|_| before.pegs().count() <= 20 && checked < 8) else {
            continue;
        };
        let mut tab = open_page(&link_to(&format!("{} {slip}", row[0])));
        ask_why(&mut tab);
        assert_eq!(tab.walkthrough().position(), before);
        assert!(tab.caption().contains(&format!(
            ": {} of {} jumps kept it.",
            safe.len(),
            safe.len() + slips.len()
        )));
        assert_eq!((arrows(&tab, ArrowKind::Safe), arrows(&tab, ArrowKind::Slip)), (safe, vec![*slip]));
        let best = tab.page().play().coach().line().fewest.unwrap();
        (1..tab.walkthrough().slide_count()).for_each(|_| tab.next_slide());
        assert_eq!(tab.shown_holes_called("left behind"), tab.shown_holes_called("peg"));
        assert_eq!(
            (tab.walkthrough().position().pegs().count(), tab.walkthrough().position().moves()),
            (best, vec![])
        );
        checked += 1;
    }
    assert_eq!(checked, 8);
}

#[test]
fn it_counts_as_help_outlasts_a_reload_stops_the_clock_and_leads_back_to_the_slip() {
    let mut tab = open_page("");
    tab.play_jumps(&first(3, SLIP));
    assert!(!can_ask_why(&tab));
    tab.play_jumps("d3-d5");
    ask_why(&mut tab);
    let (caption, slide_count) = (tab.caption(), tab.walkthrough().slide_count());
    assert!(caption.contains("lost the perfect finish") && tab.peg_game().session().is_assisted());
    tab.wait(9 * SECOND);
    tab.reload();
    assert_eq!((tab.caption(), tab.walkthrough().slide_count()), (caption, slide_count));
    assert_eq!(tab.peg_game().session().elapsed_ms(), 0);
    let before = tab.walkthrough().position();
    tab.back();
    assert!(tab.page().walkthrough().is_none() && tab.peg_count() == 28);
    tab.forward();
    tab.send(Message::Ask(Assistance::Rewind));
    assert!(tab.page().walkthrough().is_none() && *tab.peg_game().session().game() == before);
}

#[test]
fn a_peg_that_nothing_can_reach_is_drawn_and_the_pegs_to_be_left_are_marked_at_once() {
    let mut tab = open_page("start=cross&moves=d3-d1");
    ask_why(&mut tab);
    tab.next_slide();
    assert_eq!(tab.caption(), "Out of reach: After that jump, nothing can ever reach the peg at d1.");
    assert_eq!(tab.shown_holes_called("stranded"), "d1");
    tab.send(Message::Browse(Browse::Next));
    let left = tab.walkthrough().slide().position.pegs().count() as usize;
    assert!(tab.walkthrough().is_moving());
    assert_eq!(tab.shown_holes_called("left behind").split(' ').count(), left);
}

#[test]
fn a_start_that_the_three_colours_rule_out_says_so_and_a_sound_one_has_nothing_to_say() {
    let mut tab = open_page("board=french&empty=d4");
    ask_why(&mut tab);
    assert!(tab.caption().ends_with("So they stay all odd or all even, and never become 1, 0 and 0."));
    assert_eq!(tab.shown_holes_called("peg, colour B").split(' ').count(), 12);
    let tab = open_page("screen=why");
    assert!(tab.page().walkthrough().is_none() && !tab.peg_game().session().is_assisted());
}

#[test]
fn a_finished_game_keeps_its_standing_and_with_the_coach_off_only_a_finished_one_can_ask() {
    let mut tab = open_page("");
    tab.send(switch_coach(false));
    tab.play_jumps(SLIP);
    assert!(!can_ask_why(&tab));
    tab.send(Message::NewGame);
    tab.play_jumps(SHORTEST);
    ask_why(&mut tab);
    tab.key(Key::Escape);
    assert_eq!((tab.standing_tag().as_str(), remarks(&tab).as_str()), ("", "Number 1 in the top 10."));
}

#[test]
fn the_result_counts_each_slip_taken_back_once_and_no_harmless_undo() {
    let mut tab = open_page("");
    tab.send(Message::Classic(Start::Cross));
    tab.play_jumps("d3-b3");
    tab.send(Message::Undo);
    tab.play_jumps("d3-d1");
    for message in [Message::Undo, Message::Redo, Message::Undo] {
        tab.send(message);
    }
    tab.reload();
    // This one is taken back before the coach has said anything.
    tab.send(switch_coach(false));
    tab.set_worker(crate::tab::Worker::Waits);
    tab.play_jumps("d4-d6");
    tab.send(Message::Undo);
    tab.set_worker(crate::tab::Worker::Answers);
    tab.follow_hints();
    assert!(remarks(&tab).starts_with("2 slips taken back."), "{}", remarks(&tab));
}

#[test]
fn it_is_on_offer_as_soon_as_the_verdict_and_waits_for_the_solver() {
    let mut tab = open_page("");
    tab.play_jumps(SLIP);
    tab.set_worker(crate::tab::Worker::Waits);
    tab.reload();
    ask_why(&mut tab);
    assert!(tab.caption().starts_with("Thinking") && !tab.peg_game().session().is_assisted());
    tab.set_worker(crate::tab::Worker::Answers);
    assert!(tab.caption().starts_with("Jump 4 lost") && tab.peg_game().session().is_assisted());
}
