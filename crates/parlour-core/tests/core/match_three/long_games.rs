//! Whole games, with every step checked against a plain second reading of the rules.

use std::collections::BTreeSet;

use parlour_core::Game;
use parlour_core::match_three::{Event, MatchThree, Move, Pattern, Place, Setup};

use super::{Picture, apply, index, picture};
use crate::bots::{Bot, Dice};

/// The eight places of the row (`step` 1) or column (`step` 8) through `place`.
fn line(place: usize, step: usize) -> [usize; 8] {
    let first = if step == 1 { place / 8 * 8 } else { place % 8 };
    std::array::from_fn(|offset| first + offset * step)
}

/// Each place that is in a run, with the step of that run.
fn runs(picture: &Picture) -> BTreeSet<(usize, usize)> {
    let mut found = BTreeSet::new();
    for (diagonal, step) in (0..8).flat_map(|n| [(n * 9, 1), (n * 9, 8)]) {
        let colour = |place: usize| picture[place].expect("no place is empty").colour();
        let line = line(diagonal, step);
        for run in line.chunk_by(|&a, &b| colour(a) == colour(b)).filter(|run| run.len() >= 3) {
            found.extend(run.iter().map(|&place| (place, step)));
        }
    }
    found
}

fn is_star(picture: &Picture, place: usize) -> bool {
    picture[place].is_some_and(|tile| tile.pattern() == Pattern::Star)
}

fn doomed(picture: &Picture) -> BTreeSet<usize> {
    let runs = runs(picture);
    let matched: BTreeSet<usize> = runs.iter().map(|&(place, _)| place).collect();
    let mut doomed = matched.clone();
    let mut firing: Vec<(usize, usize)> =
        runs.into_iter().filter(|&(place, _)| is_star(picture, place)).collect();
    while let Some((star, step)) = firing.pop() {
        for hit in line(star, step) {
            if doomed.insert(hit) && is_star(picture, hit) {
                firing.push((hit, 8 / step));
            }
        }
    }
    doomed
}

/// The board has no match, and the game offers exactly the swaps that make one, of which there are some.
pub(super) fn assert_settled(game: &MatchThree) {
    let picture = picture(game);
    assert!(runs(&picture).is_empty());
    let valid: Vec<Move> = Place::all()
        .flat_map(|from| Place::all().map(move |to| (from, to)))
        .filter(|&(from, to)| from < to && from.is_next_to(to))
        .filter(|&(from, to)| {
            let mut swapped = picture.clone();
            swapped.swap(index(from), index(to));
            !runs(&swapped).is_empty()
        })
        .map(|(from, to)| Move::Swap { from, to, at_ms: 0 })
        .collect();
    assert!(!valid.is_empty());
    assert_eq!(game.moves(), valid);
}

/// Plays `games` games to the end at random, and shows each swap to `watch`: before, script and after.
fn for_each_swap(games: u64, mut watch: impl FnMut(&MatchThree, &[Event], &MatchThree)) {
    for seed in 0..games {
        let mut game = MatchThree::start(&Setup::new(seed));
        let mut dice = Dice(seed);
        while let Some(swap) = dice.pick(&game.moves()) {
            let before = game.clone();
            let events = game.play(swap).unwrap();
            watch(&before, &events, &game);
        }
    }
}

#[test]
fn every_settled_board_has_no_match_and_a_move() {
    let mut shuffles = 0;
    for_each_swap(25, |before, events, _| {
        assert_settled(before);
        shuffles += events.iter().filter(|event| matches!(event, Event::Shuffled { .. })).count();
    });
    assert!(shuffles > 0, "the games should include a shuffle");
}

#[test]
fn every_wave_clears_and_scores_what_the_rules_say() {
    let mut longest = 0;
    for_each_swap(40, |before, events, after| {
        let mut shown = picture(before);
        let (mut waves, mut earned, mut time_bonus) = (0, 0, 0);
        for event in events {
            match event {
                Event::Cleared { wave, multiplier, tiles, points, .. } => {
                    waves += 1;
                    assert_eq!((*wave, *multiplier), (waves, waves.min(5)));
                    assert!(tiles.iter().map(|tile| index(tile.place)).eq(doomed(&shown)));
                    for scored in tiles {
                        let rank = Pattern::ALL.iter().position(|&pattern| pattern == scored.tile.pattern());
                        assert_eq!(scored.points, (rank.unwrap() as u32 + 1) * 10 * multiplier);
                    }
                    assert_eq!(*points, tiles.iter().map(|tile| tile.points).sum());
                    earned += points;
                }
                Event::LevelCleared { bonus, .. } => time_bonus = *bonus,
                _ => {}
            }
            apply(&mut shown, event);
        }
        assert_eq!(after.score(), before.score() + earned + time_bonus);
        assert_eq!(time_bonus > 0, before.progress() + earned >= before.goal());
        if after.level() == before.level() {
            assert_eq!(after.progress(), before.progress() + earned);
            assert_eq!(after.deadline_ms(), before.deadline_ms().map(|deadline| deadline + 1_000));
        }
        longest = longest.max(waves);
    });
    assert!(longest > 5, "the games should include a cascade past the top multiplier");
}

#[test]
fn a_star_is_on_the_board_after_the_first_refill_of_each_level() {
    for_each_swap(20, |before, events, _| {
        if before.progress() == 0 {
            let refill = events.iter().position(|event| matches!(event, Event::Spawned(_))).unwrap();
            let mut shown = picture(before);
            events[..=refill].iter().for_each(|event| apply(&mut shown, event));
            assert!((0..64).any(|place| is_star(&shown, place)));
        }
    });
}

#[test]
fn patterns_come_at_their_odds_from_their_levels_on() {
    // For levels 1, 2, 3, 4 and the rest, how many tiles of each pattern there were.
    let (mut dealt, mut spawned) = ([[0_u32; 6]; 5], [[0_u32; 6]; 5]);
    for_each_swap(150, |before, events, _| {
        let level = before.level().min(5) as usize - 1;
        if before.progress() == 0 {
            Place::all().for_each(|place| dealt[level][before.tile(place).pattern() as usize] += 1);
            // This refill may hold the promised star, which is on top of the odds.
            return;
        }
        for event in events {
            let Event::Spawned(spawns) = event else { continue };
            spawns.iter().for_each(|spawn| spawned[level][spawn.tile.pattern() as usize] += 1);
        }
    });
    for (tallies, star_odds) in [(dealt, 0.0), (spawned, 0.015)] {
        for (level, tally) in tallies.into_iter().enumerate() {
            let total = f64::from(tally.iter().sum::<u32>());
            let unlocked = (1..=4).map(|pattern| (pattern, if pattern <= level { 0.15 } else { 0.0 }));
            for (pattern, odds) in unlocked.chain([(5, star_odds)]) {
                let four_deviations = 4.0 * (total * odds * (1.0 - odds)).sqrt();
                assert!(
                    (f64::from(tally[pattern]) - total * odds).abs() <= four_deviations,
                    "{level} {tally:?}"
                );
            }
        }
    }
}

#[test]
fn a_random_bot_at_five_seconds_a_move_nearly_always_passes_level_one() {
    let passed = (0..500).filter(|&seed| Bot::Random.play(seed, 5_000).level() > 1).count();
    assert!(passed >= 495, "{passed} of 500");
}

#[test]
fn a_greedy_bot_at_three_seconds_a_move_reaches_level_six_to_eight() {
    let on_target = (0..50).filter(|&seed| (6..=8).contains(&Bot::Greedy.play(seed, 3_000).level())).count();
    assert!(on_target >= 40, "{on_target} of 50");
}
