//! On the English board, this module must agree with `hi_q`.

use parlour_core::hi_q::{self, HiQ, Start};
use parlour_core::pegs::{Board, Coach, Hole, Jump, PegSolitaire, stranded};
use parlour_core::{Game, Round};

use super::{after, hole, holes, jumps, proven, start};
use crate::bots::Dice;

#[test]
fn the_coach_and_the_stranded_pegs_match_the_english_reference() {
    let mut coach = Coach::new();
    let mut checked = 0;
    for row in include_str!("../hi_q/positions.tsv").lines() {
        let [played, perfect, fewest, _, stuck] = row.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let game = after(Board::English.into(), &jumps(played));
        if game.pegs().count() <= 20 {
            let advice = proven(&mut coach, &game);
            assert_eq!(
                (advice.perfect(), advice.fewest()),
                (Some(perfect == "1"), fewest.parse().unwrap()),
                "{row}"
            );
            assert_eq!(stranded(&game, 1_000_000), holes(stuck), "{row}");
            checked += 1;
        }
    }
    assert!(checked >= 100, "only {checked} positions were checked");
}

#[test]
fn the_two_coaches_agree_on_scattered_pegs() {
    let (mut dice, mut coach, mut english) = (Dice(5), Coach::new(), hi_q::Coach::new());
    for _ in 0..60 {
        let start = Start::Custom(hi_q::Hole::all().filter(|_| dice.below(5) < 2).collect());
        let expected = english.advise(start, &HiQ::start(&start), u64::MAX).unwrap();
        let advice = proven(&mut coach, &start.into());
        assert_eq!(
            (advice.perfect(), advice.fewest()),
            (Some(expected.perfect()), expected.fewest()),
            "{start}"
        );
    }
}

#[test]
fn a_round_converts_there_and_back() {
    let mut dice = Dice(6);
    for &start in Start::NAMED {
        let mut round = Round::<HiQ>::new(start);
        while let Some(jump) = dice.pick(&round.game().moves()) {
            let game = PegSolitaire::from(*round.game());
            assert_eq!(game.moves(), round.game().moves().into_iter().map(Into::into).collect::<Vec<Jump>>());
            assert_eq!(HiQ::try_from(game).as_ref(), Ok(round.game()));
            let converted: Jump = jump.into();
            assert_eq!(converted.try_into(), Ok(jump));
            round.play(jump).unwrap();
        }
        round.undo();
        let converted = Round::<PegSolitaire>::from(&round);
        assert_eq!(*converted.game(), (*round.game()).into());
        assert_eq!(converted.history().len(), round.history().len());
        assert_eq!(Start::try_from(*converted.setup()), Ok(start));
    }
    assert_eq!(PegSolitaire::from(Start::Standard), Board::English.into());
    assert_eq!(Hole::from(hi_q::Hole::CENTRE), hole("d4"));
}

#[test]
fn what_hi_q_does_not_have_does_not_convert() {
    assert!(hi_q::Hole::try_from(hole("b2")).is_err());
    assert!(hi_q::Jump::try_from(jumps("c3-e5")[0]).is_err());
    assert!(HiQ::try_from(start(Board::French, "d4")).is_err());
    assert!(HiQ::try_from(start(Board::English, "c1")).is_err(), "it may finish anywhere");
}

#[test]
fn a_start_with_no_pegs_is_not_perfect() {
    let advice = proven(&mut Coach::new(), &Start::Custom(hi_q::Pegs::default()).into());
    assert_eq!((advice.perfect(), advice.fewest(), advice.hint()), (Some(false), 0, None));
}
