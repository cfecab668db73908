use std::collections::HashSet;

use parlour_core::Game;
use parlour_core::hi_q::{ClassicBoard, HiQ, Holes, Jump, Layout, Outcome, Point, Prospect};

use super::shortest::shipped;
use super::{after, any_layout, hole, holes};
use crate::bots::Dice;

fn layouts() -> Vec<Layout> {
    let mut dice = Dice(1);
    ClassicBoard::ALL
        .iter()
        .map(|&board| board.into())
        .chain((0..20).map(|_| any_layout(&mut dice)))
        .collect()
}

fn with_prospect(board: ClassicBoard, prospect: Prospect) -> Holes {
    Layout::from(board).holes().iter().filter(|&empty| board.prospect(empty) == Ok(prospect)).collect()
}

#[test]
fn the_classic_boards_have_their_holes_jumps_and_symmetries() {
    let counts = |&board: &ClassicBoard| {
        let layout = Layout::from(board);
        format!("{board} {} {} {}", layout.holes().count(), layout.jumps().len(), layout.symmetries().len())
    };
    assert_eq!(
        ClassicBoard::ALL.iter().map(counts).collect::<Vec<_>>(),
        ["english 33 76 8", "french 37 92 8", "diamond-41 41 100 8", "wiegleb 45 108 8", "triangle 15 36 6"]
    );
}

#[test]
fn a_custom_board_has_the_symmetries_of_its_shape() {
    let count = |names| Layout::custom(holes(names)).unwrap().symmetries().len();
    assert_eq!(["g7 h7 g8 h8", "c2 d2 e2 c3 d3 e3", "a1 b1 c1", "a1 b1 c1 a2"].map(count), [8, 4, 2, 1]);
}

#[test]
fn a_symmetry_takes_the_jumps_to_the_jumps() {
    for layout in layouts() {
        for symmetry in layout.symmetries() {
            let mut images: Vec<Jump> =
                layout.jumps().into_iter().map(|jump| symmetry.apply_to_jump(jump)).collect();
            images.sort();
            assert_eq!(images, layout.jumps());
        }
    }
}

#[test]
fn a_drawing_keeps_its_margin_and_each_jump_is_two_equal_steps() {
    let distance = |a: Point, b: Point| (a.x - b.x).hypot(a.y - b.y);
    for layout in layouts() {
        for Point { x, y } in layout.holes().iter().map(|hole| layout.point(hole)) {
            assert!(x >= 0.5 && y >= 0.5);
        }
        for jump in layout.jumps() {
            let [from, over, to] = [jump.from(), jump.over(), jump.to()].map(|hole| layout.point(hole));
            assert!((distance(from, over) - 1.0).abs() + (distance(from, to) - 2.0).abs() < 1e-9, "{jump}");
        }
    }
    assert_eq!(Layout::from(ClassicBoard::Triangle).point(hole("a1")), Point { x: 2.5, y: 0.5 });
    assert_eq!(Layout::custom(holes("g8 h8 i8")).unwrap().point(hole("i8")), Point { x: 2.5, y: 0.5 });
}

#[test]
fn the_holes_that_are_said_to_lead_to_one_peg_are_those_with_a_shipped_solution() {
    let (solutions, mut solved) = (shipped(), HashSet::new());
    for &board in ClassicBoard::ALL {
        for empty in Layout::from(board).holes().iter() {
            let start = HiQ::with_empty(board.into(), empty).unwrap();
            for image in solutions.iter().flat_map(|solution| solution.images_from(&start)) {
                assert_eq!(after(start, image.jumps()).outcome(), Some(Outcome::Perfect), "{board} {empty}");
                solved.insert((board, empty));
            }
        }
    }
    for &board in ClassicBoard::ALL {
        let expected: Holes = solved.iter().filter(|(on, _)| *on == board).map(|&(_, empty)| empty).collect();
        assert_eq!(with_prospect(board, Prospect::OnePeg), expected, "{board}");
        assert!(expected.contains(board.default_empty()), "{board}");
    }
}

#[test]
fn the_other_holes_are_ruled_out_by_their_class_or_unknown() {
    assert_eq!(ClassicBoard::French.prospect(hole("d4")), Ok(Prospect::WrongClass));
    assert_eq!(with_prospect(ClassicBoard::French, Prospect::WrongClass).count(), 21);
    assert_eq!(with_prospect(ClassicBoard::Diamond, Prospect::WrongClass).count(), 21);
    assert_eq!(with_prospect(ClassicBoard::Diamond, Prospect::Unknown), holes("e1 e4 a5 d5 f5 i5 e6 e9"));
    assert!(ClassicBoard::French.prospect(hole("a1")).is_err());
}
