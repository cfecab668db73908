//! Links, addresses, Back and Forward.

use parlour_app::match_three::puzzles::Numbered;
use parlour_app::{BrowserEvent, Page as _};

use super::*;
use crate::tab::Worker;

fn is_on_list(tab: &Page) -> bool {
    puzzles(tab.page()).is_some_and(|puzzles| puzzles.play().is_none())
}

fn shared(tab: &Page) -> Vec<String> {
    tab.page().links().into_iter().map(|link| link.fragment).collect()
}

#[test]
fn a_bad_link_is_refused_with_its_cause() {
    for (link, cause) in [
        ("gems=rgrgr...-grgrgrgr-rgrgrgrg-grgrgrgr-rgrgrgrg", "has 37 gems, but the limit is 36"),
        ("gems=rgrgrgrgr", "too large"),
        ("gems=rg-r.", "b1 is floating"),
        ("gems=rg-..", "a1 is floating"),
        ("gems=g..-rrr", "already has a match"),
        ("gems=rg-rx", "“x”"),
        ("gems=", "no gems"),
        ("puzzle=61", "60"),
        ("grade=4&seed=1", "3"),
        ("grade=1", "seed"),
    ] {
        let tab = open(link);
        assert!(puzzles(tab.page()).is_none() && tab.notices().contains(cause), "{link}: {}", tab.notices());
    }
}

#[test]
fn a_link_keeps_its_address_and_its_swaps_through_a_reload() {
    for link in [EXAMPLE, "puzzle=14", "grade=2&seed=7"] {
        let mut tab = open(link);
        make_best_swap(&mut tab);
        let (before, name) = (position(&tab), play(&tab).name());
        tab.reload();
        assert_eq!((position(&tab), play(&tab).name()), (before, name), "{link}");
        assert_eq!((tab.location.fragment.as_str(), tab.history_length()), (link, 1));
    }
}

#[test]
fn the_shared_links_open_the_same_puzzle_and_the_same_position() {
    for message in [PuzzleMessage::Open(12), PuzzleMessage::Make(Grade::Medium)] {
        let mut tab = choose(&Browser::new(), message);
        let start = position(&tab);
        make_best_swap(&mut tab);
        let [puzzle, moved] = &shared(&tab)[..] else { panic!("{:?}", shared(&tab)) };
        let (friend, helper) = (open(puzzle), open(moved));
        assert_eq!((position(&friend), play(&friend).name()), (start, play(&tab).name()));
        assert_eq!(position(&helper), position(&tab));
    }
    assert_eq!(shared(&open(EXAMPLE)), [EXAMPLE]);
}

#[test]
fn back_leads_from_a_puzzle_to_the_list_however_late_the_worker_made_it() {
    let mut tab = open("");
    press(&mut tab, PuzzleMessage::ShowList);
    tab.set_worker(Worker::Waits);
    tab.send(PuzzleMessage::Make(Grade::Easy));
    assert!(is_on_list(&tab));
    tab.set_worker(Worker::Answers);
    tab.settle();
    make_best_swap(&mut tab);
    let left = position(&tab);
    tab.back();
    assert!(is_on_list(&tab));
    tab.forward();
    assert_eq!(position(&tab), left);
    tab.back_by(2);
    assert!(matches!(tab.page().screen, Screen::Title(_)));
}

#[test]
fn a_puzzle_that_comes_after_the_player_has_chosen_another_opens_nothing() {
    let mut tab = open("screen=puzzles");
    tab.set_worker(Worker::Waits);
    tab.send(PuzzleMessage::Make(Grade::Hard));
    tab.send(PuzzleMessage::Open(1));
    tab.set_worker(Worker::Answers);
    assert_eq!(position(&tab).to_string(), "rrb-rbr-brr");
}

#[test]
fn damaged_puzzles_are_reported_and_loaded_again_at_the_next_press() {
    let mut tab = open("screen=puzzles");
    tab.send(BrowserEvent::Asset { name: "match-3-puzzles", text: Some("rrb-rbr-brr:2".into()) });
    assert!(matches!(screen(&tab).numbered(), Numbered::Missing));
    press(&mut tab, PuzzleMessage::Open(2));
    assert_eq!(play(&tab).par(), Some(2));
}
