//! The level of each date.

use parlour_core::journey::{Journey, Obstacle, Outcome, Setup, Target};
use parlour_core::{Date, Game};

use super::{describe, digest, replay};

fn december() -> impl Iterator<Item = Date> {
    (1..=31).filter_map(|day| Date::new(2026, 12, day))
}

#[test]
fn each_day_is_won_in_par_for_three_stars_with_swaps_to_spare() {
    for date in december().chain([Date::new(1, 1, 1), Date::new(9999, 12, 31)].into_iter().flatten()) {
        let setup = Setup::day(date);
        let win = setup.par_swaps().unwrap();
        let game = replay(Journey::start(&setup), win);
        assert_eq!(game.outcome(), Some(Outcome::Won { stars: 3 }), "{date}");
        assert_eq!(setup.level().stars(game.swaps_used() + 1), 2, "{date}");
        assert!(game.swaps_used() >= 7 && game.swaps_left() >= 4, "{date}");
        assert_eq!(setup.stage().next_deal(), setup.stage());
    }
}

#[test]
fn a_week_has_each_theme() {
    let first_goal = |day| Journey::start(&Setup::day(Date::new(2026, 12, day).unwrap())).goals()[0].target;
    let [ice, crates, chains, moss] =
        [Obstacle::Ice, Obstacle::Crate, Obstacle::Chain, Obstacle::Moss].map(Target::Obstacle);
    assert!(matches!(first_goal(21), Target::Colour(_)));
    assert_eq!([22, 23, 24, 25, 26, 27].map(first_goal), [ice, crates, chains, Target::Keys, moss, crates]);
}

/// Links name only the date, so a failure here means that they would open another game.
#[test]
fn a_date_means_one_level_and_one_par_for_ever() {
    let games = december().map(Setup::day).map(|setup| {
        let start = Journey::start(&setup);
        describe(&start) + &describe(&replay(start, setup.par_swaps().unwrap()))
    });
    assert_eq!(digest(&games.collect::<String>()), 0x07da49e7);
}

/// Every 97th day for thirty years meets each weekday, and boards that were turned down.
#[test]
fn dates_far_apart_keep_their_levels() {
    let first = Date::new(2020, 1, 1).unwrap().days();
    let games = (0..113).map(|step| Setup::day(Date::from_days(first + 97 * step).unwrap())).map(|setup| {
        let start = Journey::start(&setup);
        describe(&start) + &describe(&replay(start, setup.par_swaps().unwrap()))
    });
    assert_eq!(digest(&games.collect::<String>()), 0x624a3dfe);
}
