use parlour_core::Game;
use parlour_core::hi_q::{Coach, HiQ, Outcome, Start};

use super::{Dice, advise, after, english, english_holes, plain, played, reference};

#[test]
fn search_alone_matches_the_reference() {
    let mut coach = Coach::new();
    for [jumps, perfect, fewest, winning, _] in reference().filter(|row| played(row[0]).pegs().count() <= 22)
    {
        let advice = advise(&mut coach, Start::Standard, &played(jumps));
        assert_eq!(
            (advice.perfect().unwrap(), advice.fewest()),
            (perfect == "1", fewest.parse().unwrap()),
            "{jumps}"
        );
        if let Some(hint) = advice.hint().filter(|_| advice.perfect().unwrap()) {
            assert!(winning.contains(&hint.to_string()), "{jumps}");
        }
    }
}

#[test]
fn advice_and_hints_match_a_plain_search() {
    let mut coach = Coach::new();
    for (start, game) in Dice(8).late_positions(600) {
        let advice = advise(&mut coach, start, &game);
        let best = plain::best(game);
        assert_eq!((advice.perfect().unwrap(), advice.fewest()), best, "{game:?}");
        match advice.hint() {
            Some(hint) => assert_eq!(plain::best(after(game, hint)), best, "{game:?}"),
            None => assert_eq!(game.moves(), []),
        }
    }
}

#[test]
fn hints_play_every_named_start_to_the_centre() {
    let mut coach = Coach::new();
    for &start in Start::NAMED {
        let mut game = HiQ::from(start);
        while let Some(hint) = advise(&mut coach, start, &game).hint() {
            game = after(game, hint);
        }
        assert_eq!(game.outcome(), Some(Outcome::Perfect), "{start}");
    }
}

#[test]
fn the_smallest_budget_still_gets_there() {
    let (mut hurried, mut patient) = (Coach::new(), Coach::new());
    let mut pauses = 0;
    for (start, game) in Dice(3).late_positions(60) {
        let advice = (0..1_000_000).find_map(|_| {
            let advice = hurried.advise(&start, &game, 0);
            pauses += u32::from(advice.is_none());
            advice
        });
        assert_eq!(advice, Some(advise(&mut patient, start, &game)));
    }
    assert!(pauses > 1000);
}

#[test]
fn an_abandoned_question_does_not_disturb_the_next() {
    let (mut interrupted, mut calm) = (Coach::new(), Coach::new());
    for (start, game) in Dice(4).late_positions(60) {
        assert_eq!(interrupted.advise(&Start::Arrow.into(), &HiQ::from(Start::Arrow), 5), None);
        assert_eq!(advise(&mut interrupted, start, &game), advise(&mut calm, start, &game));
    }
}

#[test]
fn a_full_board_is_already_over() {
    let game = english(english_holes());
    let advice = advise(&mut Coach::new(), game, &game);
    assert_eq!((advice.perfect(), advice.fewest(), advice.hint()), (Some(false), 33, None));
    assert_eq!(game.stranded(u64::MAX), game.pegs());
}
