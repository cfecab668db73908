//! The proofs that a person can see.

use parlour_core::hi_q::{ClassicBoard, Coach, HiQ, Holes, Layout, Obstacle, Prospect};
use parlour_core::{Game, Round};

use super::{holes, proven, small_position, start};
use crate::bots::Dice;

fn against_perfect(game: &HiQ) -> Option<Obstacle> {
    game.obstacle(1, true, game.stranded(10_000))
}

fn english(pegs: &str) -> HiQ {
    *Round::<HiQ>::from_link(&format!("start={pegs}")).unwrap().setup()
}

#[test]
fn three_colours_rule_out_every_hole_that_its_class_does() {
    for board in [ClassicBoard::French, ClassicBoard::Diamond, ClassicBoard::Triangle] {
        for empty in Layout::from(board).holes().iter() {
            let obstacle = start(board, &empty.to_string()).obstacle(1, true, Holes::default());
            assert_eq!(
                obstacle.is_some(),
                board.prospect(empty) == Ok(Prospect::WrongClass),
                "{board} {empty}"
            );
        }
    }
    let Some(Obstacle::Colours(colours)) = against_perfect(&start(ClassicBoard::French, "d4")) else {
        panic!()
    };
    assert_eq!((colours.counts(), colours.last_colour()), ([12, 12, 12], None));
}

#[test]
fn each_kind_of_proof_is_found() {
    assert_eq!(against_perfect(&english("c1,d5,d6")), Some(Obstacle::Stranded(holes("c1"))));
    assert_eq!(
        against_perfect(&english("b4,a4")).map(|found| matches!(found, Obstacle::Colours(_))),
        Some(true)
    );
    let finishers = holes("d2 b4 d4 f4 d6");
    assert_eq!(english("d1").obstacle(1, true, holes("d1")), Some(Obstacle::NoFinisher(finishers)));
}

#[test]
fn no_proof_is_given_against_a_finish_that_can_be_reached() {
    let (mut dice, mut coach, mut proofs) = (Dice(5), Coach::new(), 0);
    for _ in 0..300 {
        let game = small_position(&mut dice);
        let (best, stranded) = (proven(&mut coach, &game), game.stranded(10_000));
        let is_perfect = best.perfect() == Some(true);
        assert_eq!(game.obstacle(best.fewest(), is_perfect, stranded), None, "{game:?} {:?}", game.moves());
        proofs += usize::from(against_perfect(&game).is_some());
    }
    assert!(proofs > 50, "{proofs}");
}
