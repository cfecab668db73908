use parlour_app::input::{Direction, Key, Shape};
use parlour_app::match_three::journey::board_of;
use parlour_core::journey::{Level, Setup};

use super::*;
use crate::match_three::player::stripes;

fn name(tab: &Page, cell: &str) -> String {
    level(tab).settled_board().cell_name(spot(cell.parse().unwrap())).to_string()
}

#[test]
fn every_level_is_won_by_presses_and_its_last_step_shows_the_games_board() {
    let browser = Browser::new();
    let mut tab: Page = browser.open("");
    tab.send(JourneyMessage::ShowMap);
    for number in 1..=Level::COUNT {
        tab.send(JourneyMessage::OpenLevel(number));
        carry_on(&mut tab);
        while let Some(JourneyScreen::Play(_)) = journey(tab.page()) {
            make_proven_swap(&mut tab);
            let game = level(&tab).session().game().clone();
            let last = std::cell::RefCell::new(None);
            tab.wait_while(|page| match journey(page) {
                Some(JourneyScreen::Play(play)) if play.is_busy() => {
                    last.replace(Some((play.board(), play.figures().score)));
                    true
                }
                _ => false,
            });
            assert_eq!(last.take(), Some((board_of(game.board()), game.score())), "level {number}");
        }
        assert_eq!(result(&tab).stars(), 3, "level {number}");
        tab.effects.clear();
    }
    assert_eq!(
        (result(&tab).headline().to_string().as_str(), result(&tab).next_level()),
        ("Journey complete!", Some(61))
    );
    assert_eq!((stars(&browser).total(), stars(&browser).next_level()), (180, Some(61)));
}

#[test]
fn the_arrow_keys_reach_every_cell_of_every_level() {
    for number in 1..=Level::COUNT {
        let board = board_of(parlour_core::journey::Journey::start(&Setup::new(number, 1).unwrap()).board());
        let mut reached = vec![parlour_app::match_three::Selection::on(&board).cursor().spot];
        let mut index = 0;
        while let Some(&from) = reached.get(index) {
            for direction in [Direction::Up, Direction::Down, Direction::Left, Direction::Right] {
                reached.extend(board.next(from, direction).filter(|next| !reached.contains(next)));
            }
            index += 1;
        }
        assert_eq!(
            reached.len(),
            board.spots().filter(|&spot| board.contains(spot)).count(),
            "level {number}"
        );
    }
}

#[test]
fn a_lesson_points_out_its_swap_for_free_and_says_what_it_made() {
    let mut tab = start(&Browser::new(), "level=1");
    assert_eq!(
        tab.spoken(),
        "Level 1: Still to go: 25 red gems. 20 swaps left. Line up four to make a blaster. Move d3 to d4."
    );
    assert_eq!(name(&tab, "d3"), "d3, red, hint");
    tab.send(PlayMessage::Hint);
    assert_eq!(level(&tab).figures().hints, 3);
    swap(&mut tab, "d3-d4".parse().unwrap());
    tab.settle();
    assert!(tab.spoken().contains("New at d4: red blaster, clears its row."), "{}", tab.spoken());
    assert_eq!(name(&tab, "d4"), "d4, red blaster, clears its row");
}

#[test]
fn cells_name_their_obstacles_and_exits() {
    for (number, part) in [
        (13, ", on thick ice"),
        (22, ", crate, 2 hits to break"),
        (31, ", chained"),
        (41, ", exit"),
        (51, ", moss"),
    ] {
        let board = level(&start(&Browser::new(), &format!("level={number}"))).settled_board();
        assert!(board.spots().any(|spot| board.cell_name(spot).to_string().contains(part)), "{part}");
    }
}

#[test]
fn a_refused_swap_costs_nothing_and_a_chain_is_explained() {
    let mut tab = start(&Browser::new(), "level=31");
    let (board, before) = (level(&tab).board(), level(&tab).figures());
    let chained = board.spots().find(|&spot| board.square(spot).unwrap().cover.is_some()).unwrap();
    tab.tap(chained);
    tab.tap(chained.step(Direction::Up).unwrap());
    tab.settle();
    assert_eq!(level(&tab).figures(), before);
    assert_eq!(level(&tab).remark().unwrap().to_string(), "A chained gem cannot move. Match it to free it.");
}

#[test]
fn a_press_skips_the_finale_but_not_the_winning_cascade() {
    let mut tab = start(&Browser::new(), "level=1");
    while !level(&tab).session().is_over() {
        tab.settle();
        make_proven_swap(&mut tab);
    }
    tab.key(Key::Activate);
    assert!(!level(&tab).figures().is_finale);
    tab.wait_while(
        |page| matches!(journey(page), Some(JourneyScreen::Play(play)) if !play.figures().is_finale),
    );
    tab.key(Key::Activate);
    assert_eq!((result(&tab).stars(), result(&tab).stars_shown), (3, 0));
    tab.wait(1000);
    assert_eq!(result(&tab).stars_shown, 3);
}

#[test]
fn a_practice_board_has_thirty_swaps_and_no_goal() {
    let mut tab = start(&Browser::new(), &format!("mode=journey&{}", stripes("a1=p b1=p c2=p d1=p e1=p")));
    assert_eq!((level(&tab).figures().swaps_left, level(&tab).figures().goals.len()), (30, 0));
    swap(&mut tab, "c2-c1".parse().unwrap());
    assert_eq!(name(&tab, "c1"), "c1, prism");
}

#[test]
fn a_wrong_link_names_its_fault() {
    for (link, fault) in [
        ("level=10000", "The level is a number from 1 to 9,999 or a date such as 2001-03-04, not “10000”."),
        ("level=61&seed=1", "seed"),
        ("level=61&moves=a1-c1", "a1-c1"),
        ("screen=map&chapter=0", "from 1 to 1000"),
        ("mode=journey", "It names neither a level nor a board."),
        ("level=1&moves=z1-a1", "There is no cell “z1”"),
        ("level=1&moves=h1-i1", "One of the cells has nothing to swap."),
        ("level=1&moves=stop,hint", "over"),
    ] {
        let tab: Page = Browser::new().open(link);
        assert!(tab.notices().contains(fault), "{link}: {}", tab.notices());
    }
}
