//! The course on the page.

use std::collections::HashSet;

use parlour_app::hi_q::Kind;
use parlour_app::{BrowserEvent, Effect as AppEffect};

use super::*;
use crate::browser::SECOND;

fn open_puzzle(number: usize) -> Tab<HiQPage> {
    let mut tab = open_page("");
    assert!(!tab.effects.iter().any(|effect| matches!(effect, AppEffect::LoadAsset(_))));
    tab.send(Message::ShowPicker);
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
        for step in &puzzle.steps {
            for &jump in &step.jumps {
                let is_shown = puzzle.is_guided && step.package.is_some();
                assert_eq!(tab.page().package(), is_shown.then_some(step), "{} {jump}", puzzle.id);
                tab.play_jump(jump);
            }
        }
        assert_eq!(tab.page().has_finished_course(), number == 30);
        tab.page().next_puzzle().into_iter().for_each(|next| tab.send(Message::Course(next)));
    }
    assert_eq!((lessons.len(), tab.page().course().first_unsolved()), (30, None));
    assert_eq!(tab.browser.store().entries(HiQPage::LIST), []);
}

#[test]
fn a_puzzle_outlasts_a_reload_and_earns_no_tick_if_the_coach_plays_it() {
    let mut tab = open_puzzle(3);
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
    tab.send(Message::TryAgain);
    tab.follow_hints();
    assert!(is_ticked(&tab));
}

#[test]
fn a_missing_course_is_reported_and_tried_again() {
    let mut tab = open_puzzle(1);
    tab.send(BrowserEvent::Asset { name: "hi-q-course", text: None });
    assert!(tab.page().course().has_failed());
    tab.send(Message::ShowPicker);
    assert_eq!((tab.page().course().has_failed(), tab.page().course().puzzles().len()), (false, 30));
}
