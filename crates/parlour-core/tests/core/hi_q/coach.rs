use parlour_core::Game;
use parlour_core::hi_q::{Advice, ClassicBoard, Coach, HiQ, Holes, Layout, Outcome};

use super::{after, any_start, hole, holes, jumps, plain, proven, small_position, square, start};
use crate::bots::Dice;

/// The line can be played, ends the game, and leaves what the advice says.
fn assert_line_holds(game: HiQ, advice: &Advice) {
    let mut end = after(game, advice.line());
    // The exact search gives its line a jump at a time.
    if Coach::is_exact_from(&game) {
        let mut coach = Coach::new();
        while let Some(hint) = proven(&mut coach, &end).hint() {
            end = after(end, &[hint]);
        }
    }
    let expected =
        if advice.perfect() == Some(true) { Outcome::Perfect } else { Outcome::Left(advice.fewest()) };
    assert_eq!(end.outcome(), Some(expected), "{game:?}");
    assert_eq!(advice.hint(), advice.line().first().copied());
}

fn assert_no_worse(later: &Advice, earlier: &Advice) {
    assert!(later.fewest() <= earlier.fewest() && later.at_least() >= earlier.at_least());
    assert!(later.is_proven() || !earlier.is_proven());
    assert!(earlier.perfect().is_none_or(|perfect| later.perfect() == Some(perfect)));
}

fn first_answer(coach: &mut Coach, game: &HiQ) -> Advice {
    std::iter::repeat_with(|| coach.advise(game, game, 1000)).flatten().next().unwrap()
}

/// Each row is a board, its empty hole, some jumps, and the fewest pegs that an exhaustive search reached.
#[test]
fn the_coach_is_exact_on_the_reference_positions() {
    let mut coach = Coach::new();
    for row in include_str!("positions.tsv").lines() {
        let [board, empty, played, fewest] = row.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let game = after(start(board.parse().unwrap(), empty), &jumps(played));
        let advice = proven(&mut coach, &game);
        assert_eq!([advice.at_least(), advice.fewest()], [fewest.parse::<u32>().unwrap(); 2], "{row}");
        assert_line_holds(game, &advice);
    }
}

#[test]
fn no_answer_claims_more_than_a_plain_search_finds() {
    let (mut dice, mut coach) = (Dice(2), Coach::new());
    let mut kinds = std::collections::HashSet::new();
    for _ in 0..300 {
        let game = small_position(&mut dice);
        let (perfect, fewest) = plain::best(game);
        kinds.insert((perfect, fewest.min(3)));
        loop {
            let Some(advice) = coach.advise(&game, &game, 50) else { continue };
            assert!((advice.at_least()..=advice.fewest()).contains(&fewest), "{game:?}");
            assert_ne!(advice.perfect(), Some(!perfect), "{game:?}");
            if advice.is_proven() {
                assert_eq!((advice.perfect(), advice.fewest()), (Some(perfect), fewest), "{game:?}");
                assert_line_holds(game, &advice);
                break;
            }
        }
    }
    assert_eq!(kinds.len(), 4, "perfect, one peg astray, two pegs and more should all occur");
}

#[test]
fn every_position_of_a_triangle_game_is_proven_in_one_short_step() {
    let mut coach = Coach::new();
    for game in plain::continuations(start(ClassicBoard::Triangle, "b3")) {
        assert!(coach.advise(&game, &game, 50_000).is_some_and(|advice| advice.is_proven()), "{game:?}");
    }
}

#[test]
fn answers_only_improve_with_work_and_along_their_line() {
    let (mut dice, mut coach) = (Dice(3), Coach::new());
    for _ in 0..12 {
        let mut game = any_start(&mut dice);
        let mut advice = first_answer(&mut coach, &game);
        for _ in 0..10 {
            let later = coach.advise(&game, &game, 20_000).unwrap();
            assert_no_worse(&later, &advice);
            advice = later;
        }
        while let Some(hint) = advice.hint() {
            assert_line_holds(game, &advice);
            game = after(game, &[hint]);
            let later = first_answer(&mut coach, &game);
            assert_no_worse(&later, &advice);
            advice = later;
        }
    }
}

#[test]
fn an_answer_survives_questions_about_other_boards() {
    let (mut coach, game) = (Coach::new(), ClassicBoard::Wiegleb.into());
    let advice = proven(&mut coach, &game);
    proven(&mut coach, &ClassicBoard::Triangle.into());
    assert_eq!(coach.advise(&game, &game, 1), Some(advice));
}

#[test]
fn the_size_of_the_steps_does_not_change_the_answer() {
    let game = ClassicBoard::Diamond.into();
    let mut coach = Coach::new();
    let stepwise = std::iter::repeat_with(|| coach.advise(&game, &game, 0)).flatten().find(Advice::is_proven);
    assert_eq!(stepwise, Some(proven(&mut Coach::new(), &game)));
}

#[test]
fn the_largest_board_has_a_first_answer_within_half_a_million_nodes() {
    let layout =
        Layout::custom(square().filter(|hole| hole.row() < 8 && hole.column() < 8).collect()).unwrap();
    let game = HiQ::with_empty(layout, hole("d4")).unwrap();
    assert_line_holds(game, &Coach::new().advise(&game, &game, 500_000).unwrap());
}

#[test]
fn the_class_proves_two_pegs_best_from_the_french_centre() {
    let advice = first_answer(&mut Coach::new(), &start(ClassicBoard::French, "d4"));
    assert_eq!((advice.at_least(), advice.perfect()), (2, Some(false)));
}

/// Conway's soldiers: no army behind a line can send a peg five rows beyond it.
#[test]
fn a_resource_count_rules_out_a_finish_that_is_too_far() {
    let layout = Layout::custom(square().filter(|hole| hole.column() < 7).collect()).unwrap();
    let army: Holes = layout.holes().iter().filter(|hole| hole.row() >= 5).collect();
    for finish in holes("a1 b1 c1 d1 e1 f1 g1").iter() {
        let game = HiQ::new(layout, army, Some(finish)).unwrap();
        assert_eq!(first_answer(&mut Coach::new(), &game).perfect(), Some(false), "{finish}");
    }
}

#[test]
fn an_open_question_is_not_called_proven() {
    let game = start(ClassicBoard::Diamond, "e1");
    let advice = Coach::new().advise(&game, &game, 200_000).unwrap();
    assert_eq!((advice.at_least(), advice.is_proven(), advice.perfect()), (1, false, None));
}
