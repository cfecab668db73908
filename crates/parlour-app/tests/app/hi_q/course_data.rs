//! The shipped course: each puzzle is solved by its steps, and each package is what it is called.

use std::collections::HashSet;

use parlour_app::hi_q::course::{CourseFault, Package, Puzzle, read_course};
use parlour_core::Game;
use parlour_core::hi_q::{ClassicBoard, HiQ, Hole, Holes, Jump, Layout, Outcome};

fn text() -> String {
    crate::worker::asset("hi-q-course").unwrap()
}

fn after(mut game: HiQ, jumps: &[Jump]) -> HiQ {
    for &jump in jumps {
        game.play(jump).unwrap();
    }
    game
}

fn course() -> Vec<Puzzle> {
    read_course(&text()).unwrap()
}

/// Whether `holes` is the shape of `package`, turned or mirrored in any way.
fn has_shape(holes: Holes, package: Package) -> bool {
    let shape = match package {
        Package::Three => "a1 b1 c1",
        Package::Six => "a1 b1 c1 a2 b2 c2",
        Package::L => "a1 b1 c1 a2 a3 a4",
    };
    let in_corner = |holes: Vec<Hole>| -> HashSet<(usize, usize)> {
        let top = holes.iter().map(|hole| hole.row()).min().unwrap();
        let left = holes.iter().map(|hole| hole.column()).min().unwrap();
        holes.iter().map(|hole| (hole.row() - top, hole.column() - left)).collect()
    };
    Layout::from(ClassicBoard::English).symmetries().iter().any(|symmetry| {
        in_corner(holes.iter().map(|hole| symmetry.apply(hole)).collect())
            == in_corner(shape.split(' ').map(|hole| hole.parse().unwrap()).collect())
    })
}

#[test]
fn each_puzzle_is_solved_by_its_steps() {
    for Puzzle { id, start, steps, .. } in course() {
        let end = steps.iter().fold(start, |game, step| after(game, &step.jumps));
        assert_eq!(end.outcome(), Some(Outcome::Perfect), "{id}");
    }
}

#[test]
fn each_package_clears_its_shape_and_puts_its_catalyst_back() {
    for Puzzle { id, steps, .. } in course() {
        for step in steps {
            let Some(package) = step.package else { continue };
            assert!(has_shape(step.cleared, package), "{id}: {:?}", step.cleared);
            let rest: Holes = step.before.pegs().iter().filter(|&peg| !step.cleared.contains(peg)).collect();
            assert_eq!(after(step.before, &step.jumps).pegs(), rest, "{id}");
            assert!(
                [step.catalyst_pegs, step.catalyst_gaps].iter().all(|part| (1..=2).contains(&part.count()))
            );
        }
    }
}

#[test]
fn the_course_goes_from_three_pegs_to_the_standard_game_unaided() {
    let course = course();
    let (last, earlier) = course.split_last().unwrap();
    assert_eq!((course.len(), course[0].start.pegs().count()), (parlour_app::hi_q::COURSE_LENGTH, 3));
    assert_eq!((last.start, last.is_guided), (ClassicBoard::English.into(), false));
    let [three, six, l] = [Package::Three, Package::Six, Package::L].map(Some);
    assert!(last.steps.iter().map(|step| step.package).eq([three, three, six, six, six, l, None]));
    assert!(earlier.iter().all(|puzzle| puzzle.is_guided));
    assert_eq!(earlier.iter().map(|puzzle| puzzle.start).collect::<HashSet<_>>().len(), earlier.len());
    assert_eq!(course.iter().map(|puzzle| &puzzle.id).collect::<HashSet<_>>().len(), course.len());
}

#[test]
fn a_damaged_course_is_refused() {
    assert_eq!(read_course(""), Err(CourseFault::UnknownFormat));
    assert_eq!(read_course(&text().replacen("1;", "2;", 1)), Err(CourseFault::UnknownFormat));
    assert_eq!(read_course(&text().replacen(",d2-d4;", ";", 1)), Err(CourseFault::DamagedPuzzle(1)));
}
