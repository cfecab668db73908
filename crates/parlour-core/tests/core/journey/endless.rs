//! The levels that are made from their numbers. The lab measures how hard they are.

use parlour_core::Game;
use parlour_core::journey::{Journey, Level, LevelMaker, Move, Outcome, Recipe, Setup, Stage};

use super::{describe, digest, replay};

/// Two turns of the themes, and the very last level.
fn numbers() -> impl Iterator<Item = u32> {
    (61..=94).chain([Level::LAST])
}

/// Links name only the number, so another digest means that they would open another game.
#[test]
fn every_deal_is_won_with_three_stars_and_stays_the_same_for_ever() {
    let games = numbers().flat_map(|number| [(number, 1), (number, 2 + number % 7)]).map(|(number, deal)| {
        let setup = Setup::new(number, deal).unwrap();
        let [one, two, three] = setup.level().star_limits();
        assert!(one > two && two > three && setup.par_swaps().is_none(), "{number}");
        let (start, win) = (Journey::start(&setup), setup.proof().unwrap());
        let end = replay(start.clone(), win);
        assert_eq!(end.outcome(), Some(Outcome::Won { stars: 3 }), "{number}, deal {deal}");
        describe(&start) + &describe(&end)
    });
    assert_eq!(digest(&games.collect::<String>()), 0x57c04696);
}

#[test]
fn the_deals_of_a_level_differ_only_in_their_gems() {
    let [first, second] = [1, 2].map(|deal| Setup::new(75, deal).unwrap());
    assert_eq!(first.level(), second.level());
    assert_ne!(Journey::start(&first).board(), Journey::start(&second).board());
}

#[test]
fn only_dates_and_endless_numbers_are_made() {
    for (number, deal) in [(0, 1), (60, 1), (Level::LAST + 1, 1), (61, 0), (61, Setup::DEALS + 1)] {
        assert!(LevelMaker::new(Stage::Level { number, deal }).is_none(), "{number}, deal {deal}");
        assert_eq!(Setup::new(number, deal).is_some(), number == 60);
    }
}

#[test]
fn a_recipe_survives_its_text_and_a_damaged_one_is_refused() {
    let date = "2026-12-25".parse().unwrap();
    let text = LevelMaker::new(Stage::Day(date)).unwrap().finish().to_string();
    assert_eq!(Setup::from_recipe(Stage::Day(date), text.parse().unwrap()), Some(Setup::day(date)));
    for damaged in ["", "1 2 3", &text[..text.len() - 1]] {
        assert!(damaged.parse::<Recipe>().is_err(), "{damaged}");
    }
}

#[test]
fn the_modest_swap_is_allowed_and_never_the_hint() {
    let mut found = 0;
    for number in 1..=Level::COUNT {
        let mut game = Journey::start(&Setup::new(number, 1).unwrap());
        while let Some(modest) = game.modest_swap() {
            let mut hinted = game.clone();
            hinted.play(Move::Hint).unwrap();
            assert_ne!(hinted.hint(), Some(modest), "level {number}");
            game.play(Move::Swap(modest)).unwrap();
            found += 1;
        }
    }
    assert!(found > 500, "{found}");
}
