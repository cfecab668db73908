//! Par, medals and the shortest solution.

use parlour_app::BrowserEvent;
use parlour_app::hi_q::{Medal, Par};
use parlour_records::FewestMoves;

use super::*;
use crate::browser::SECOND;

fn par(tab: &Tab<HiQPage>) -> Option<(u32, bool)> {
    tab.page().play().coach().par().map(|par| (par.moves, par.is_proven))
}

fn against_par(tab: &Tab<HiQPage>) -> String {
    words(tab.page().report().against_par)
}

#[test]
fn a_start_has_a_par_only_where_it_is_proven() {
    for (link, expected) in [
        ("", Some((18, true))),
        ("start=diamond", Some((8, true))),
        ("board=triangle&empty=c4", Some((11, true))),
        ("board=english&empty=f5", Some((15, true))),
        ("start=e2,b4,c4,d4,e4,f4,a5,c5,e5,f5,d6,d7", Some((6, true))),
        ("board=wiegleb", Some((22, false))),
        ("board=french&empty=d4", None),
        ("start=c1,d1,d5", None),
    ] {
        assert_eq!(par(&open_page(link)), expected, "{link}");
    }
}

#[test]
fn every_puzzle_has_a_par_even_with_the_coach_off() {
    let mut tab = open_page("daily=2026-12-25");
    assert!(par(&tab).is_some());
    tab.send(switch_coach(false));
    tab.send(Message::ShowPicker(Section::Learn));
    for message in PuzzleGrade::ALL.map(Message::Puzzle).into_iter().chain((1..=30).map(Message::Course)) {
        tab.send(message);
        assert!(par(&tab).is_some_and(|(_, is_proven)| is_proven), "{message:?}");
    }
}

#[test]
fn hints_make_par_from_any_mirror_image_and_stay_shortest_off_the_first_line() {
    for (link, opening) in
        [("", "f4-d4"), ("board=french&empty=e4", ""), ("start=pyramid", ""), ("board=triangle", "c3-a1")]
    {
        let mut tab = open_page(link);
        opening.split_terminator(' ').for_each(|jump| tab.play_jumps(jump));
        tab.follow_hints();
        assert_eq!(Some(tab.peg_game().move_count() as u32), par(&tab).map(|(moves, _)| moves), "{link}");
    }
}

#[test]
fn medals_lie_on_the_way_to_par_and_gold_takes_no_help() {
    let par = Par { moves: 18, is_proven: true };
    let [bronze, silver, gold] = Medal::ALL.map(Some);
    assert_eq!(
        [25, 24, 22, 21, 19, 18].map(|moves| par.medal(moves, false)),
        [None, bronze, bronze, silver, silver, gold]
    );
    assert_eq!(par.medal(18, true), silver);
    assert_eq!(Medal::ALL.map(|medal| Par { moves: 4, ..par }.moves_for(medal)), [6, 5, 4]);
}

#[test]
fn the_best_in_moves_is_kept_with_its_par_but_not_from_a_link_or_the_coach() {
    let mut tab = open_page("start=cross");
    tab.solve_unaided();
    tab.send(Message::Classic(Start::Cross));
    tab.send(Message::ConfirmShow(true));
    tab.wait(9 * SECOND);
    let bests = |tab: &Tab<HiQPage>| tab.browser.store().progress::<FewestMoves>();
    assert_eq!((tab.peg_count(), against_par(&tab).as_str(), bests(&tab)), (1, "", vec![]));
    tab.send(Message::TryAgain);
    tab.follow_hints();
    assert_eq!(against_par(&tab), "Silver! Gold takes 5, without help.");
    assert!(!bests(&tab)[0].is_at_par());
    tab.send(Message::TryAgain);
    tab.solve_unaided();
    assert_eq!(against_par(&tab), "Gold! It cannot be done in fewer.");
    assert_eq!(
        bests(&tab),
        [FewestMoves { id: "start=cross".to_owned(), moves: 5, unassisted: Some(5), par: Some(5) }]
    );
}

#[test]
fn mirror_images_share_a_best_and_a_days_puzzle_has_one_too() {
    let mut tab = open_page("screen=hole&board=triangle&empty=a1");
    tab.send(Message::PlaySetup);
    tab.follow_hints();
    tab.follow("board=triangle&empty=e5");
    assert_eq!(tab.page().earlier_results().fewest_moves().map(|best| best.moves), Some(10));
    tab.follow(&format!("daily={}", tab.browser.today()));
    tab.solve_unaided();
    assert!(tab.page().earlier_results().fewest_moves().unwrap().is_at_par());
}

#[test]
fn bergholts_solution_is_stepped_through_in_chains_and_counts_as_help() {
    let mut tab = open_page("");
    tab.send(Message::OpenWalkthrough(Subject::Shortest));
    assert_eq!(tab.caption(), "Move 1 of 18: Ernest Bergholt found this solution in 1912. One jump.");
    (0..10).for_each(|_| tab.key(Key::Arrow(Direction::Right)));
    tab.wait(SECOND);
    assert_eq!(
        (tab.caption().as_str(), tab.walkthrough().arrows().len()),
        ("Move 11 of 18: One peg makes 5 jumps.", 5)
    );
    let before = tab.walkthrough().position();
    tab.next_slide();
    assert_eq!(tab.walkthrough().position().pegs().count(), before.pegs().count() - 5);
    tab.send(Message::Browse(Browse::Previous));
    assert_eq!(tab.walkthrough().position(), before);
    tab.send(Message::Browse(Browse::Play));
    tab.wait(30 * SECOND);
    assert_eq!(tab.caption(), "Perfect!: Down to 1 peg in 18 moves. It cannot be done in fewer.");
    tab.send(Message::BackToGame);
    assert_eq!((tab.peg_count(), tab.peg_game().session().is_assisted()), (32, true));
}

#[test]
fn without_the_file_of_solutions_hints_still_come() {
    let mut tab = open_page("board=english&empty=c1");
    tab.send(BrowserEvent::Asset { name: "hi-q-solutions", text: None });
    tab.follow("board=english&empty=d1");
    assert_eq!(par(&tab), None);
    tab.send(Message::OpenWalkthrough(Subject::Shortest));
    assert!(tab.page().walkthrough().is_none());
    tab.key(Key::Character('h'));
    assert!(tab.peg_game().hint().is_some());
}
