//! The other boards: their links, saves, records, empty holes and coach.

use std::collections::HashSet;

use parlour_app::coaching::CoachTone;
use parlour_app::hi_q::{Dialog, Geometry, HoleChooser, Setup};
use parlour_app::input::{Point, Pointer, Shape};
use parlour_app::{HistoryEntry, Page};

use super::*;
use crate::browser::SECOND;
use crate::tab::Worker;

fn play_board(board: ClassicBoard) -> Tab<HiQPage> {
    let mut tab = open_page("");
    tab.send(Message::ChooseHole(board));
    tab.send(Message::PlaySetup);
    tab
}

fn chooser(tab: &Tab<HiQPage>) -> &HoleChooser {
    let Some(Setup::Hole(chooser)) = tab.page().setups().shown() else { panic!("no choice of a hole") };
    chooser
}

fn record_news(tab: &Tab<HiQPage>) -> Option<parlour_app::Text> {
    tab.page().earlier_results().record_news(tab.peg_game())
}

fn records(tab: &mut Tab<HiQPage>) -> Vec<String> {
    tab.send(Message::ShowPicker(Section::Boards));
    let Some(Dialog::Picker(picker)) = tab.page().shown_dialog() else { panic!("no picker") };
    let records = picker.choices.iter().map(|choice| choice.record.to_string()).collect();
    tab.send(Message::CloseDialog);
    records
}

#[test]
fn hints_lead_to_one_peg_on_every_board() {
    for &board in ClassicBoard::ALL {
        let mut tab = play_board(board);
        assert_eq!(tab.verdict(), "Perfect is still on: You can get down to 1 peg. (1)", "{board}");
        tab.follow_hints();
        assert!(tab.ending().starts_with("Perfect! Down to 1 peg in "), "{board}: {}", tab.ending());
    }
}

#[test]
fn a_game_is_saved_and_shared_in_its_shortest_form() {
    for (link, round) in [
        ("board=english&empty=d4", "moves=d2-d4"),
        ("start=cross", "moves=d3-b3&start=cross"),
        ("board=english&empty=c1", "moves=e1-c1&board=english&empty=c1"),
        ("board%3Dtriangle%26empty%3Da1", "moves=c3-a1&board=triangle&empty=a1"),
    ] {
        let mut tab = open_page(link);
        tab.play_jumps(&round[6..11]);
        assert_eq!(tab.browser.games()[0].round, round);
        tab.reload();
        assert_eq!(tab.page().links()[0].fragment, round);
    }
}

#[test]
fn every_impossible_link_of_the_cores_fixture_gets_its_own_cause() {
    let rows = include_str!("../../../../parlour-core/tests/core/fixtures/links.tsv");
    for (link, _) in rows.lines().filter_map(|row| row.strip_prefix("hi-q\t")?.split_once("\t! ")) {
        let notices = open_page(link).notices();
        assert!(
            notices.contains("could not be opened") && !notices.contains("Part of it"),
            "{link}: {notices}"
        );
    }
    assert!(open_page("board=french&pegs=00").notices().ends_with("The board has no pegs."));
    assert!(open_page("board=french&moves=d1-d4").notices().ends_with("There is no jump from d1 to d4."));
}

#[test]
fn the_chooser_marks_the_solvable_holes_and_claims_no_more_than_is_proven() {
    let mut tab = open_page("");
    tab.send(Message::ChooseHole(ClassicBoard::French));
    let geometry = chooser(&tab).geometry();
    assert_eq!(geometry.holes().filter(|&hole| chooser(&tab).marks(hole).is_solvable).count(), 16);
    for (board, hole, tone) in [
        (ClassicBoard::Diamond, "e1", CoachTone::Unsure),
        (ClassicBoard::Diamond, "e5", CoachTone::Lost),
        (ClassicBoard::French, "c1", CoachTone::Perfect),
        (ClassicBoard::French, "d4", CoachTone::Lost),
    ] {
        tab.send(Message::ChooseHole(board));
        tab.tap(chooser(&tab).geometry().spot_of(hole.parse().unwrap()));
        let has_colours = chooser(&tab).marks(hole.parse().unwrap()).paint.is_some();
        assert_eq!(
            (chooser(&tab).line().tone, has_colours),
            (tone, tone == CoachTone::Lost),
            "{board} {hole}"
        );
    }
    assert!(chooser(&tab).note().to_string().starts_with("Colours A, B and C hold 12, 12 and 12 pegs"));
    tab.send(Message::PlaySetup);
    assert_eq!(tab.holes_called("empty"), "d4");
    assert!(tab.verdict().starts_with("No perfect finish"), "{}", tab.verdict());
}

#[test]
fn each_of_the_triangles_letters_stands_in_line_with_its_own_holes() {
    let geometry = parlour_app::hi_q::Geometry::of(ClassicBoard::Triangle.into());
    for letter in geometry.coordinates().into_iter().filter(|coordinate| coordinate.mark.is_alphabetic()) {
        let distance = |hole: &Hole| geometry.place(*hole).minus(letter.place).length();
        let nearest =
            geometry.holes().min_by(|one, other| distance(one).total_cmp(&distance(other))).unwrap();
        let row = letter.mark as u8 - b'a' + 1;
        assert_eq!(nearest.to_string(), format!("{}{row}", letter.mark));
    }
}

#[test]
fn a_board_keeps_its_best_finish_but_not_one_that_was_shown_or_linked() {
    let mut tab = play_board(ClassicBoard::Triangle);
    tab.send(Message::Ask(Assistance::Show));
    tab.send(Message::ConfirmShow(true));
    tab.wait(20 * SECOND);
    assert_eq!(tab.peg_count(), 1);
    tab.follow("board=triangle");
    tab.solve_unaided();
    assert_eq!(records(&mut tab), ["33 holes", "37 holes", "41 holes", "45 holes", "15 holes"]);

    tab.send(Message::NewGame);
    tab.solve_unaided();
    let best = format!("Best: perfect in {} moves", tab.peg_game().move_count());
    assert_eq!(words(record_news(&tab)), "Your best on this board!");
    tab.send(Message::NewGame);
    tab.follow_hints();
    assert_eq!([words(record_news(&tab)), records(&mut tab).remove(4)], [best.as_str(); 2]);
    tab.browser.store().clear_scores();
    assert_eq!(records(&mut tab)[4], best);
}

#[test]
fn an_unfinished_game_is_listed_by_its_board() {
    let mut tab = play_board(ClassicBoard::Triangle);
    tab.play_jumps("a3-a1");
    tab.send(Message::Classic(Start::Cross));
    assert_eq!(tab.shell().last_game.as_ref().unwrap().title.to_string(), "Triangle");
    tab.send(ShellMessage::Resume(tab.shell().last_game.as_ref().unwrap().id.clone()));
    assert_eq!(tab.holes_called("empty"), "a2 a3");
}

#[test]
fn a_chain_of_jumps_is_one_move() {
    let tab = open_page("moves=d2-d4,f3-d3,e1-e3,e4-e2,c1-e1-e3");
    assert_eq!((tab.peg_game().jump_count(), tab.peg_game().move_count()), (6, 5));
}

#[test]
fn the_coach_shows_the_figure_only_when_it_is_proven() {
    let mut tab = open_page("board=triangle&moves=a3-a1,c3-a3");
    while tab.verdict().starts_with("Perfect is still on") {
        HiQPage::make_move(&mut tab);
    }
    assert!(tab.verdict().starts_with("Perfect has gone: The best is ") && tab.verdict().contains("proven"));
    tab.send(Message::Ask(Assistance::Rewind));
    assert!(tab.verdict().starts_with("Perfect is still on"));

    let tab = open_page("board=diamond-41&empty=e1");
    let line = tab.page().play().coach().line();
    assert_eq!((line.tone, line.fewest), (CoachTone::Unsure, None));
    assert!(line.detail.to_string().starts_with("The best found so far"));
}

#[test]
fn stranded_pegs_wait_for_the_worker_and_need_no_coach() {
    let location =
        HistoryEntry { fragment: "board=custom&holes=fv&pegs=83".to_owned(), ..HistoryEntry::default() };
    let mut tab = Tab::<HiQPage>::open_with(&Browser::new(), location, Worker::Waits);
    tab.send(switch_coach(false));
    assert_eq!([tab.holes_called("peg"), tab.holes_called("stranded")], ["a1 b1 i1", ""]);
    tab.set_worker(Worker::Answers);
    assert_eq!(tab.holes_called("stranded"), "i1");
}

#[test]
fn a_resumed_game_has_its_verdict_before_the_worker_answers() {
    for (mut tab, jumps) in
        [(open_page(""), SHORTEST), (play_board(ClassicBoard::Triangle), "a3-a1 c3-a3 a4-a2 a1-a3 e5-c3")]
    {
        tab.play_jumps(&first(5, jumps));
        let verdict = tab.verdict();
        tab.set_worker(Worker::Waits);
        tab.reload();
        assert_eq!(tab.verdict(), verdict);
        tab.send(Message::Undo);
        assert!(tab.verdict().starts_with("Thinking"), "it is remembered for one position only");
    }
}

#[test]
fn a_peg_is_dragged_along_the_triangles_diagonal() {
    let mut tab = play_board(ClassicBoard::Triangle);
    for (event, hole) in [(Pointer::Down as fn(Point) -> Pointer, "c3"), (Pointer::Up, "a1")] {
        let place = tab.peg_game().geometry().place(hole.parse().unwrap());
        let cells = (place.across + 2.5, place.down + 2.5);
        let point = Point { pixels: (cells.0 * 100.0, cells.1 * 100.0), cells, cell_pixels: 100.0 };
        tab.send(Input::Pointer { id: 1, event: event(point) });
    }
    assert_eq!(tab.holes_called("empty"), "b2 c3");
}

#[test]
fn the_arrows_reach_every_hole_of_any_board() {
    let mut random = fastrand::Rng::with_seed(18);
    let scattered = (0..100).map(|_| {
        let holes =
            (0..random.usize(1..30)).map(|_| Hole::new(random.usize(..9), random.usize(..9)).unwrap());
        parlour_app::hi_q::Layout::custom(holes.collect()).unwrap()
    });
    for layout in ClassicBoard::ALL.iter().map(|&board| board.into()).chain(scattered) {
        let geometry = Geometry::of(layout);
        let (mut seen, mut next) = (HashSet::new(), vec![geometry.spot_of(geometry.holes().next().unwrap())]);
        while let Some(spot) = next.pop() {
            if seen.insert(geometry.hole_at(spot).unwrap()) {
                let directions = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
                next.extend(directions.into_iter().filter_map(|direction| geometry.next(spot, direction)));
            }
        }
        assert_eq!(seen.len(), geometry.holes().count(), "{layout:?}");
    }
}

#[test]
fn all_that_the_boards_and_the_course_store_opens_from_its_fixture() {
    let browser = Browser::new();
    for (key, text) in include_str!("stored-v1.tsv").lines().filter_map(|row| row.split_once('\t')) {
        browser.put(key, text);
    }
    let mut tab = Tab::<HiQPage>::open_with(&browser, HistoryEntry::default(), Worker::Waits);
    assert_eq!(tab.holes_called("empty"), "a2 a3");
    assert!(tab.verdict().starts_with("Perfect is still on"));
    assert_eq!(records(&mut tab)[1], "Best: perfect in 27 moves, with help");
    assert_eq!(tab.page().course().first_unsolved(), Some(2));
    assert_eq!(tab.shell().last_game.as_ref().unwrap().title.to_string(), "Course, puzzle 3");
    tab.back_to_last_game();
    assert_eq!(tab.holes_called("in the package"), "d3 e3 f3");
}
