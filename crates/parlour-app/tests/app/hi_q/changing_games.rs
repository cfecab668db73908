//! New games, the picker, and the way back to the last game.

use parlour_app::Page;
use parlour_app::hi_q::Dialog;

use super::*;
use crate::browser::SECOND;

const EASY: Message = Message::Puzzle(PuzzleGrade::ALL[0]);

#[test]
fn the_way_back_leads_to_the_last_game_with_or_without_a_reload() {
    let last_games: [fn(&mut Tab<HiQPage>); 5] = [
        |tab| tab.play_jumps(&first(3, SHORTEST)),
        |tab| tab.play_jumps(SHORTEST),
        |tab| tab.follow("board=triangle&empty=a1"),
        |tab| {
            tab.follow(HiQPage::LINK);
            HiQPage::make_move(tab);
        },
        |tab| {
            tab.follow(&format!("daily={}", crate::browser::TODAY));
            HiQPage::finish(tab);
        },
    ];
    for (index, play_last_game) in last_games.iter().enumerate() {
        for reloads in [false, true] {
            let mut tab = open_page("");
            tab.play_jumps("b4-d4");
            tab.send(Message::NewGame);
            tab.wait(SECOND);
            play_last_game(&mut tab);
            // The model reads the time only when it is sent something.
            tab.wait(SECOND);
            tab.key(Key::Escape);
            let last = tab.page().shown();
            tab.send(Message::NewGame);
            if reloads {
                tab.reload();
            }
            tab.back_to_last_game();
            assert_eq!(tab.page().shown(), last, "game {index}, reloads: {reloads}");
        }
    }
}

#[test]
fn a_second_new_game_keeps_the_way_back_and_a_first_visit_has_none() {
    let mut tab = open_page("");
    tab.send(Message::NewGame);
    assert_eq!(tab.shell().last_game.as_ref(), None);
    tab.follow(&link_to(&first(5, PERFECT)));
    tab.send(Message::NewGame);
    tab.send(Message::NewGame);
    tab.back_to_last_game();
    assert_eq!((tab.peg_count(), tab.standing_tag().as_str()), (27, "Unranked: from a link"));
}

#[test]
fn the_way_back_after_try_again_leads_to_that_attempt() {
    let mut tab = open_page("");
    tab.play_jumps("b4-d4");
    tab.send(EASY);
    HiQPage::finish(&mut tab);
    let attempt = tab.page().shown();
    tab.send(Message::TryAgain);
    assert_eq!(tab.peg_game().jump_count(), 0);
    tab.back_to_last_game();
    assert_eq!(tab.page().shown(), attempt);
}

#[test]
fn undo_stops_at_the_start_of_this_game() {
    let mut tab = open_page("");
    tab.play_jumps(&first(10, PERFECT));
    tab.send(Message::NewGame);
    tab.play_jumps(&first(4, SHORTEST));
    (0..20).for_each(|_| tab.key(Key::Undo));
    (0..20).for_each(|_| tab.key(Key::Redo));
    assert_eq!(tab.shown_round(), link_to(&first(4, SHORTEST)));
    tab.back_to_last_game();
    assert_eq!((tab.peg_count(), tab.peg_game().session().is_assisted()), (22, false));
    tab.back_to_last_game();
    assert_eq!(tab.peg_count(), 28);
}

#[test]
fn each_classic_start_has_its_pegs_and_its_own_record() {
    let mut tab = open_page("");
    for (start, pegs) in [
        (Start::Diamond, "d1 c2 d2 e2 b3 c3 d3 e3 f3 a4 b4 c4 e4 f4 g4 b5 c5 d5 e5 f5 c6 d6 e6 d7"),
        (Start::Arrow, "d1 c2 d2 e2 b3 c3 d3 e3 f3 d4 d5 c6 d6 e6 c7 d7 e7"),
        (Start::Pyramid, "d2 c3 d3 e3 b4 c4 d4 e4 f4 a5 b5 c5 d5 e5 f5 g5"),
        (Start::Fireplace, "c1 d1 e1 c2 d2 e2 c3 d3 e3 c4 e4"),
        (Start::Plus, "d2 d3 b4 c4 d4 e4 f4 d5 d6"),
        (Start::Cross, "d2 c3 d3 e3 d4 d5"),
    ] {
        tab.send(Message::Classic(start));
        assert_eq!((tab.holes_called("peg").as_str(), tab.page().top_ten()), (pegs, Some(List::Pegs(start))));
        assert_eq!(tab.page().play().coach().line().fewest, Some(1));
    }
    tab.follow_hints();
    assert_eq!(tab.peg_scores(), ["1 centre 0:00 assisted"]);
    tab.send(Message::ShowPicker(Section::Puzzles));
    let Some(Dialog::Picker(picker)) = tab.page().shown_dialog() else { panic!("no picker") };
    let records = picker.choices[..2].iter().map(|choice| format!("{}: {}", choice.title, choice.record));
    assert_eq!(records.collect::<Vec<_>>(), ["Cross: Best: perfect in 5 moves, with help", "Plus: 9 pegs"]);
}

#[test]
fn a_puzzle_of_each_grade_can_be_solved() {
    let mut tab = open_page("");
    for (grade, title) in PuzzleGrade::ALL.into_iter().zip(["Easy puzzle", "Medium puzzle", "Hard puzzle"]) {
        tab.send(Message::Puzzle(grade));
        assert_eq!(words(tab.peg_game().title(tab.app.context())), title);
        tab.follow_hints();
        assert!(tab.ending().starts_with("Perfect!"));
        assert!(!tab.peg_game().offers_another_try());
    }
}

#[test]
fn one_peg_off_the_centre_offers_another_try() {
    let mut tab = open_page("start=c1,d1");
    tab.play_jumps("c1-e1");
    assert!(tab.peg_game().offers_another_try());
    tab.send(Message::TryAgain);
    assert_eq!(tab.holes_called("peg"), "c1 d1");
}

#[test]
fn the_clock_waits_behind_the_picker() {
    let mut tab = open_page("");
    tab.play_jumps("d2-d4");
    for message in [Message::ShowPicker(Section::Boards), Message::CloseDialog] {
        tab.send(message);
        tab.wait(3 * SECOND);
    }
    assert_eq!(tab.peg_game().session().elapsed_ms(), 3000);
}

#[test]
fn every_press_that_changes_what_is_under_the_pointer_changes_the_screen() {
    let mut tab = open_page("");
    tab.play_jumps(&first(5, SHORTEST));
    let before = tab.app.screen();
    tab.play_jumps("g4-e4");
    assert_ne!(tab.app.screen(), before);
    for message in [
        Message::GoTo(2),
        Message::NewGame,
        Message::ShowPicker(Section::Boards),
        EASY,
        Message::Ask(Assistance::Show),
        Message::PauseDemonstration,
        Message::TryAgain,
    ] {
        let before = tab.app.screen();
        tab.send(message);
        assert_ne!(tab.app.screen(), before, "{message:?}");
    }
}

#[test]
fn new_game_twice_in_a_puzzle_keeps_the_way_back_to_the_played_one() {
    let mut tab = open_page("");
    tab.send(EASY);
    HiQPage::make_move(&mut tab);
    let played = tab.shown_round();
    (0..2).for_each(|_| tab.send(Message::NewGame));
    tab.back_to_last_game();
    assert_eq!(tab.shown_round(), played);
}
