//! The course on the page.

use std::collections::HashSet;

use parlour_app::hi_q::Kind;
use parlour_app::{BrowserEvent, Effect as AppEffect};

use super::*;
use crate::browser::SECOND;

fn open_puzzle(number: usize) -> Tab<HiQPage> {
    let mut tab = open_page("");
    assert!(!tab.effects.iter().any(|effect| matches!(effect, AppEffect::LoadAsset(_))));
    tab.send(Message::ShowPicker(Section::Learn));
    tab.send(Message::Course(number));
    tab
}

fn package(tab: &Tab<HiQPage>) -> String {
    format!("{:?}", tab.page().package().map(|step| step.cleared).unwrap_or_default())
}

#[test]
fn next_leads_through_every_puzzle_and_each_has_its_own_lesson_and_tick() {
    let mut tab = open_puzzle(1);
    tab.send(switch_coach(false));
    tab.set_worker(crate::tab::Worker::Waits);
    let mut lessons = HashSet::new();
    for (puzzle, number) in tab.page().course().puzzles().to_vec().into_iter().zip(1..) {
        let Kind::Course(place) = tab.peg_game().kind() else { panic!("not in the course") };
        assert!(lessons.insert(place.lesson().to_string()), "{}", puzzle.id);
        assert_eq!(tab.page().course().first_unsolved(), Some(number));
        assert_eq!(tab.page().play().can_ask(tab.app.context(), Assistance::Hint), number < 30);
        assert_eq!(tab.page().walkthrough().is_some(), puzzle.introduction.is_some(), "{}", puzzle.id);
        tab.send(Message::BackToGame);
        for step in &puzzle.steps {
            for &jump in &step.jumps {
                let is_shown = puzzle.is_guided && step.package.is_some();
                assert_eq!(tab.page().package(), is_shown.then_some(step), "{} {jump}", puzzle.id);
                tab.play_jump(jump);
            }
        }
        let report = tab.page().report();
        assert_eq!([report.ends_course, report.is_course_complete], [number == 30; 2]);
        tab.page().next_puzzle().into_iter().for_each(|next| tab.send(Message::Course(next)));
    }
    assert_eq!((lessons.len(), tab.page().course().first_unsolved()), (30, None));
    assert_eq!(tab.browser.store().entries(HiQPage::LIST), []);
}

#[test]
fn a_puzzle_outlasts_a_reload_and_earns_no_tick_if_the_coach_plays_it() {
    let mut tab = open_puzzle(3);
    tab.send(Message::BackToGame);
    tab.play_jumps("d4-d2");
    tab.reload();
    assert_eq!(
        [words(tab.peg_game().title(tab.app.context())), package(&tab)],
        ["Course, puzzle 3", "{d3, e3, f3}"]
    );
    tab.send(Message::Ask(Assistance::Show));
    tab.send(Message::ConfirmShow(true));
    tab.wait(5 * SECOND);
    let is_ticked = |tab: &Tab<HiQPage>| tab.page().course().is_solved(&tab.page().course().puzzles()[2]);
    assert_eq!((tab.peg_count(), is_ticked(&tab), tab.peg_game().offers_another_try()), (1, false, true));
    let tick = |tab: &Tab<HiQPage>| words(tab.page().report().tick.map(|(_, words)| words));
    assert_eq!(tick(&tab), "No tick: it takes a game that is all your own.");
    tab.send(Message::TryAgain);
    tab.play_jumps("e3-c3");
    assert_eq!(tick(&tab), "No tick yet: it takes one peg, in the centre.");
    tab.send(Message::TryAgain);
    tab.follow_hints();
    assert_eq!((is_ticked(&tab), tick(&tab).as_str()), (true, "You have earned this puzzle’s tick."));
}

#[test]
fn the_first_package_is_defined_and_shown_with_numbered_arrows_before_it_is_asked_for() {
    let mut tab = open_puzzle(3);
    assert!(tab.caption().starts_with("A package: A package is"));
    assert_eq!([tab.shown_holes_called("package"), tab.shown_holes_called("catalyst")], ["d3 e3 f3", ""]);
    tab.next_slide();
    assert!(tab.caption().contains("The catalyst is a peg and an empty hole"));
    assert_eq!(tab.shown_holes_called("catalyst"), "d2 d4");
    tab.next_slide();
    tab.reload();
    let arrows =
        tab.walkthrough().arrows().into_iter().map(|arrow| format!("{} {:?}", arrow.jump, arrow.kind));
    assert_eq!(
        arrows.collect::<Vec<_>>(),
        ["d4-d2 InOrder([1])", "f3-d3 InOrder([2])", "d2-d4 InOrder([3])"]
    );
    tab.next_slide();
    assert_eq!(tab.shown_holes_called("peg"), "d4");
    tab.key(Key::Activate);
    assert!(tab.page().walkthrough().is_none());
    assert_eq!((tab.peg_count(), tab.peg_game().session().is_assisted()), (4, false));
}

#[test]
fn a_package_of_six_jumps_shows_three_arrows_at_a_time() {
    let mut tab = open_puzzle(11);
    for numbers in ["InOrder([1]) InOrder([2]) InOrder([3])", "InOrder([4]) InOrder([5]) InOrder([6])"] {
        tab.wait(10 * SECOND);
        let arrows = tab.walkthrough().arrows().into_iter().map(|arrow| format!("{:?}", arrow.kind));
        assert_eq!(arrows.collect::<Vec<_>>().join(" "), numbers);
        tab.next_slide();
    }
}

#[test]
fn the_last_puzzle_alone_does_not_complete_the_course() {
    let mut tab = open_puzzle(30);
    tab.send(Message::BackToGame);
    let steps = tab.page().course().plan().unwrap().steps.clone();
    steps.iter().flat_map(|step| &step.jumps).for_each(|&jump| tab.play_jump(jump));
    let report = tab.page().report();
    assert_eq!([report.ends_course, report.is_course_complete], [true, false]);
}

#[test]
fn each_kind_of_package_is_introduced_where_it_is_first_met() {
    let tab = open_puzzle(1);
    let mut met = Vec::new();
    for puzzle in tab.page().course().puzzles() {
        for (index, package) in puzzle.steps.iter().filter_map(|step| step.package).enumerate() {
            assert!(met.contains(&package) || index == 0 && puzzle.introduction.is_some(), "{}", puzzle.id);
            met.push(package);
        }
    }
}

#[test]
fn the_plan_numbers_the_full_board_and_plays_down_to_the_centre_over_any_game() {
    let mut tab = open_page("board=triangle");
    tab.send(Message::OpenWalkthrough(Subject::Plan));
    assert_eq!([tab.shown_holes_called("step 1"), tab.shown_holes_called("step 7")], ["e2 e3 e4", "d2 d3"]);
    assert_eq!(tab.shown_holes_called("step"), tab.shown_holes_called("peg"));
    tab.send(Message::Browse(Browse::Play));
    tab.wait(60 * SECOND);
    assert!(tab.walkthrough().is_at_end() && !tab.walkthrough().is_playing());
    assert_eq!((tab.shown_holes_called("peg").as_str(), tab.peg_count()), ("d4", 14));
}

#[test]
fn hints_in_the_course_keep_to_its_packages_though_a_shorter_line_is_known() {
    let mut tab = open_puzzle(24);
    tab.follow_hints();
    let taught = tab.page().course().puzzles()[23].steps.iter().flat_map(|step| &step.jumps);
    assert!(taught.eq(tab.peg_game().session().round().played()));
    assert!(tab.page().play().coach().par().unwrap().moves < tab.peg_game().move_count() as u32);
}

#[test]
fn a_missing_course_is_reported_and_tried_again() {
    let mut tab = open_puzzle(1);
    tab.send(BrowserEvent::Asset { name: "hi-q-course", text: None });
    assert!(tab.page().course().has_failed());
    tab.send(Message::ShowPicker(Section::Learn));
    assert_eq!((tab.page().course().has_failed(), tab.page().course().puzzles().len()), (false, 30));
}

#[test]
fn the_home_pages_link_begins_the_first_puzzle_without_a_tick() {
    let browser = Browser::new();
    let first_id = open_puzzle(1).page().course().puzzles()[0].id.clone();
    browser.store().add_progress(parlour_records::CourseTick { id: first_id });
    let mut tab = browser.open::<HiQPage>("screen=next-in-course");
    for _ in 0..2 {
        assert_eq!(words(tab.peg_game().title(tab.app.context())), "Course, puzzle 2");
        tab.reload();
    }
}
