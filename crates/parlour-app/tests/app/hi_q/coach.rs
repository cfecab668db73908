//! The coach's line, hints, going back and "Show me".

use parlour_app::HistoryEntry;
use parlour_app::coaching::Demonstration;
use parlour_app::hi_q::Dialog;

use super::*;
use crate::browser::SECOND;
use crate::tab::Worker;

const POSSIBLE: &str = "Perfect is still on";
const LOST: &str = "Perfect has gone";
/// After these the best finish has two pegs.
const SPOILED: &str = "d2-d4 d5-d3 f4-d4 d4-d2 e2-e4 f5-d5 d6-d4";

fn open_with(worker: Worker) -> Tab<HiQPage> {
    Tab::open_with(&Browser::new(), HistoryEntry::default(), worker)
}

fn verdict(tab: &Tab<HiQPage>) -> (String, Option<u32>) {
    let line = tab.page().play().coach().line();
    (line.heading.to_string(), line.fewest)
}

fn can_ask(tab: &Tab<HiQPage>, request: Assistance) -> bool {
    tab.page().play().can_ask(tab.app.context(), request)
}

#[test]
fn it_follows_each_jump_and_leads_back_to_a_winning_position() {
    let mut tab = open_page("");
    tab.play_jumps(SPOILED);
    assert_eq!(verdict(&tab), (LOST.to_owned(), Some(2)));
    assert_eq!(tab.spoken().matches("That jump cost a peg. You can get down to 2 pegs.").count(), 1);
    tab.send(switch_coach(false));
    tab.send(Message::Ask(Assistance::Rewind));
    assert!(words(tab.peg_game().status().cloned()).starts_with("Back before jump"));
    assert!(
        can_ask(&tab, Assistance::Rewind),
        "with the coach off, the button must not give the verdict away"
    );
    tab.send(switch_coach(true));
    assert_eq!((verdict(&tab).0.as_str(), can_ask(&tab, Assistance::Rewind)), (POSSIBLE, false));
    tab.send(Message::Redo);
    assert_eq!(verdict(&tab).0, LOST);
}

#[test]
fn the_first_verdict_needs_no_worker_unless_the_start_is_a_strangers() {
    let mut tab = open_with(Worker::Waits);
    assert_eq!(verdict(&tab), (POSSIBLE.to_owned(), Some(1)));
    tab.set_worker(Worker::Answers);
    tab.send(Message::ShowPicker(Section::Puzzles));
    tab.set_worker(Worker::Waits);
    for message in [Message::Classic(Start::Arrow), Message::Puzzle(PuzzleGrade::ALL[1])] {
        tab.send(message);
        assert_eq!(verdict(&tab), (POSSIBLE.to_owned(), Some(1)));
    }
    tab.follow("start=c1,d1");
    assert_eq!(verdict(&tab), ("Thinking…".to_owned(), None));
    tab.set_worker(Worker::Answers);
    assert_eq!(verdict(&tab), ("Close to perfect".to_owned(), Some(1)));
}

#[test]
fn the_verdict_is_ready_when_a_held_peg_lands() {
    for jump in legal_jumps(open_page("").peg_game()) {
        let mut tab = open_page("");
        tab.tap_hole(jump.from());
        tab.set_worker(Worker::Waits);
        tab.tap_hole(jump.to());
        assert_eq!((tab.peg_count(), verdict(&tab).0.as_str()), (31, POSSIBLE));
    }
}

#[test]
fn a_late_hint_is_given_only_for_the_position_that_it_was_asked_in() {
    let mut tab = open_with(Worker::Waits);
    // These leave the shortest solution, whose hints need no worker.
    tab.play_jumps("d2-d4 d5-d3");
    tab.send(Message::Ask(Assistance::Hint));
    tab.play_jumps("f4-d4");
    tab.set_worker(Worker::Answers);
    assert_eq!((tab.peg_game().hint(), tab.peg_game().session().is_assisted()), (None, false));
    tab.send(Message::Ask(Assistance::Hint));
    assert_eq!((tab.holes_called("hint").len(), tab.standing_tag().as_str()), ("d5 d3".len(), "With help"));
}

#[test]
fn the_game_goes_on_without_a_worker() {
    let mut tab = open_with(Worker::Crashes);
    assert!(tab.notices().contains("unavailable") && !can_ask(&tab, Assistance::Hint));
    assert_eq!(verdict(&tab), ("No coach today".to_owned(), None));
    tab.play_jumps(SHORTEST);
    assert_eq!(tab.peg_scores(), ["26 0:00"]);
}

#[test]
fn a_whole_game_lists_its_jumps_with_the_costly_ones_marked() {
    let mut tab = open_page("");
    let listed = |tab: &Tab<HiQPage>| tab.page().play().coach().listed_jumps();
    tab.play_jumps(&first(5, SHORTEST));
    assert_eq!(listed(&tab), []);
    tab.play_jumps("g4-e4");
    let jumps = listed(&tab);
    assert_eq!((jumps[0].label.to_string().as_str(), jumps[0].is_costly), ("1. d2-d4", false));
    assert!(jumps[5].label.to_string().starts_with("6. g4-e4 cost 2") && jumps[5].is_costly);
    for (jump_count, pegs) in [(2, 30), (5, 27)] {
        tab.send(Message::GoTo(jump_count));
        assert_eq!((tab.peg_count(), listed(&tab)[jump_count].is_next), (pegs, true));
    }
}

#[test]
fn show_me_warns_then_plays_pauses_and_steps_and_makes_no_entry() {
    let mut tab = open_page("");
    tab.send(Message::Classic(Start::Plus));
    for (is_wanted, pegs, tag) in [(false, 9, ""), (true, 8, "Unranked: shown by the coach")] {
        tab.send(Message::Ask(Assistance::Show));
        assert!(matches!(tab.page().shown_dialog(), Some(Dialog::ShowWarning)));
        tab.send(Message::ConfirmShow(is_wanted));
        assert_eq!((tab.peg_count(), tab.standing_tag().as_str()), (pegs, tag));
    }
    tab.send(Message::PauseDemonstration);
    tab.wait(5 * SECOND);
    tab.send(Message::Ask(Assistance::Step));
    tab.wait(5 * SECOND);
    assert_eq!(tab.peg_count(), 7);
    tab.send(Message::Ask(Assistance::Show));
    tab.wait(10 * SECOND);
    assert_eq!((tab.peg_count(), tab.peg_scores().len()), (1, 0));
    assert!(tab.peg_game().offers_another_try());
    tab.send(Message::TryAgain);
    tab.solve_unaided();
    assert_eq!(tab.peg_scores(), ["1 centre 0:00"]);
}

#[test]
fn a_demonstration_stops_for_a_dialog_a_hidden_tab_or_the_players_hand() {
    let interruptions: [fn(&mut Tab<HiQPage>); 4] = [
        |tab| tab.send(Message::ShowPicker(Section::Boards)),
        Tab::hide,
        |tab| tab.key(Key::Escape),
        |tab| tab.tap_hole(legal_jumps(tab.peg_game())[0].from()),
    ];
    for interrupt in interruptions {
        // A link's game does not count, so there is nothing to warn of.
        let mut tab = open_page("start=plus");
        tab.send(Message::Ask(Assistance::Show));
        assert!(matches!(tab.page().play().demonstration(), Demonstration::Playing { .. }));
        interrupt(&mut tab);
        tab.wait(5 * SECOND);
        assert_eq!(tab.peg_count(), 8);
    }
}
