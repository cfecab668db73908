//! Several devices' backups, merged in every order.

use std::collections::BTreeSet;

use fastrand::Rng;
use parlour_core::Date;
use parlour_core::hi_q::Start;
use parlour_records::*;

use crate::support::*;

/// What was played on any device, counted without a store.
#[derive(Default)]
struct Count {
    wins: BTreeSet<String>,
    days: BTreeSet<Date>,
    puzzles: BTreeSet<u32>,
    stars: [u32; 5],
}

/// Ids and times are few, so that devices often hold versions of the same thing, and ties.
fn device(rng: &mut Rng, count: &mut Count) -> String {
    let mut store = new_store();
    for _ in 0..50 {
        let (id, when) = (rng.u8(..30).to_string(), rng.u64(1..9) * WEEK / 2);
        match rng.u8(..12) {
            0 => drop(play(&mut store, finished(rng.u8(..4)), when)),
            1 => drop(play(&mut store, underway(rng.u8(..4), &"4455"[..rng.usize(1..5)]), when)),
            2 | 3 => drop(play(&mut store, friend_match("match", &"4455"[..rng.usize(1..5)]), when)),
            4 => rng.choice(games(&mut store)).iter().for_each(|record| store.remove_game(record)),
            5 => store.submit(List::TwoPlayer, entry(id, when, Score::Win { ms: rng.u32(..9) })),
            6 => {
                let result = if rng.bool() { ComputerResult::Won } else { ComputerResult::Lost };
                count.wins.extend((result == ComputerResult::Won).then(|| id.clone()));
                store.add_progress(ComputerGame { id, level: 1, result, when });
            }
            7 => {
                // These lie on both sides of a new year, where the table is parted.
                let date = Date::from_days(rng.i32(20_450..20_458)).unwrap();
                let result =
                    DayResult { summary: DaySummary::Done, merit: rng.u32(..3), is_late: rng.bool(), when };
                count.days.insert(date);
                store.add_progress(Day::new(GameId::HiQ, date).finished(result));
                store.add_progress(Streak { id: Some(date), days: rng.u32(1..4) });
            }
            8 => {
                let id = PuzzleName { is_defence: false, length: 2, seed: rng.u32(..6) };
                let result = [None, Some(PuzzleOutcome::Missed), Some(PuzzleOutcome::Solved)][rng.usize(..3)];
                count.puzzles.extend(result.map(|_| id.seed));
                store.add_progress(PuzzleAttempt {
                    id,
                    result,
                    when,
                    is_finished: rng.bool(),
                    rating_before: None,
                });
            }
            9 => {
                let (level, stars) = (rng.usize(..5), rng.u32(..=3));
                count.stars[level] = count.stars[level].max(stars);
                store.add_progress(LevelProgress {
                    id: JourneyLevel::Number(level as u32),
                    stars,
                    losses: rng.u32(..3),
                });
            }
            10 => store.set_current_game(GameId::ConnectFour, Some(&id), when),
            _ => (0..4).for_each(|_| {
                // A game has one finish here. A better one that has dropped off the chart is gone for good.
                let number = rng.u32(..40);
                let (id, pegs) = (number.to_string(), 1 + number % 3);
                store.add_progress(PegAttempt { id, start: Start::Standard, pegs, is_perfect: false, when });
            }),
        }
    }
    store.export()
}

#[test]
fn backups_merge_to_the_same_in_any_order_twice_and_totals_equal_a_plain_count() {
    for seed in 0..30 {
        let (mut rng, mut count) = (Rng::with_seed(seed), Count::default());
        let backups = [(); 3].map(|()| device(&mut rng, &mut count));
        let mut results = BTreeSet::new();
        for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
            let mut store = new_store();
            order.iter().for_each(|&index| assert!(store.import(&backups[index]).unwrap().is_kept));
            results.insert(store.export());
        }
        assert_eq!(results.len(), 1, "seed {seed}");

        let mut store = new_store();
        store.import(results.first().unwrap()).unwrap();
        assert!(backups.iter().all(|backup| !store.import(backup).unwrap().changed), "seed {seed}");
        let wins =
            store.progress::<ComputerGame>().iter().filter(|game| game.result == ComputerResult::Won).count();
        let puzzles =
            store.progress::<PuzzleAttempt>().iter().filter(|attempt| attempt.result.is_some()).count();
        let stars: u32 = store.progress::<LevelProgress>().iter().map(|level| level.stars).sum();
        assert_eq!(
            (wins, store.progress::<Day>().len(), puzzles, stars),
            (count.wins.len(), count.days.len(), count.puzzles.len(), count.stars.iter().sum()),
            "seed {seed}"
        );
    }
}

#[test]
fn solved_drills_add_up_to_half_a_set_in_any_order() {
    use parlour_core::connect_four::{DrillPattern, DrillSide};

    for seeds in [[9, 4, 4, 7, 1], [1, 7, 9, 4, 1]] {
        let mut store = new_store();
        for seed in seeds {
            let (mut other, side) = (new_store(), DrillSide::Attack);
            other.add_progress(DrillProgress::of(DrillName { pattern: DrillPattern::Odd, side, seed }));
            store.import(&other.export()).unwrap();
        }
        let expected = DrillProgress { attack: vec![1, 4, 7], ..DrillProgress::new(DrillPattern::Odd) };
        assert_eq!(store.progress::<DrillProgress>(), [expected]);
    }
}
