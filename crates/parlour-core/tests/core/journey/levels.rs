//! The sixty levels and their proofs.

use std::collections::HashSet;
use std::fmt::Write as _;

use parlour_core::Game;
use parlour_core::journey::{
    Blast, Event, Journey, Level, Move, Obstacle, Outcome, Piece, Proofs, Setup, Stage,
};

use super::{describe, digest, replay};

fn script() -> String {
    std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/match-3-levels.js")).unwrap()
}

fn deals(number: u32) -> impl Iterator<Item = Setup> {
    (1..=Setup::DEALS).map(move |deal| Setup::new(number, deal).unwrap())
}

#[test]
fn every_deal_has_a_proof_that_wins_three_stars() {
    let proofs = Proofs::read(&script()).unwrap();
    for setup in (1..=Level::COUNT).flat_map(deals) {
        let game = replay(Journey::start(&setup), proofs.win(&setup).unwrap());
        assert_eq!(game.outcome(), Some(Outcome::Won { stars: 3 }), "{:?}", setup.stage());
    }
}

#[test]
fn a_damaged_table_of_proofs_is_refused() {
    let other_table = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/hi-q-table.js");
    let refusal = |text: &str| Proofs::read(text).unwrap_err().to_string();
    assert_eq!(refusal(&script()[..500]), "the table is damaged");
    assert_eq!(refusal(&std::fs::read_to_string(other_table).unwrap()), "the table is for other levels");
}

/// Saves name a level by its number, so a failure here means that stored games would replay differently.
#[test]
fn released_levels_and_their_rules_never_change() {
    let mut digests = String::new();
    for number in 1..=Level::COUNT {
        let mut games = String::new();
        for setup in deals(number) {
            let mut game = Journey::start(&setup);
            games += &describe(&game);
            game.play(Move::Hint).unwrap();
            game.play(Move::Swap(game.hint().unwrap())).unwrap();
            while let Some(&swap) = game.moves().last() {
                game.play(swap).unwrap();
            }
            games += &describe(&game);
        }
        writeln!(digests, "{number}\t{:08x}", digest(&games)).unwrap();
    }
    assert_eq!(digests, include_str!("../fixtures/journey-levels.tsv"));
}

#[test]
fn the_deals_of_a_level_differ_and_come_round_again() {
    let boards: HashSet<_> =
        (1..=Level::COUNT).flat_map(deals).map(|deal| *Journey::start(&deal).board()).collect();
    assert_eq!(boards.len() as u32, Level::COUNT * Setup::DEALS);
    let next = |deal| Setup::new(7, deal).unwrap().stage().next_deal();
    assert_eq!([next(1), next(Setup::DEALS)], [2, 1].map(|deal| Stage::Level { number: 7, deal }));
    assert_eq!(
        [Setup::new(0, 1), Setup::new(Level::LAST + 1, 1), Setup::new(1, 0), Setup::new(1, 9)],
        [const { None }; 4]
    );
}

fn hits(event: &Event, obstacle: Obstacle) -> bool {
    matches!(event, Event::Cleared { wave: 1, hits, .. } if hits.iter().any(|hit| hit.obstacle == obstacle))
}

#[test]
fn each_lesson_shows_its_idea_on_every_deal() {
    type Shows = fn(&Event) -> bool;
    let lessons: [(u32, Shows); 10] = [
        (1, |event| matches!(event, Event::Made { piece: Piece::Blaster(..), .. })),
        (2, |event| matches!(event, Event::Made { piece: Piece::Bomb(_), .. })),
        (3, |event| matches!(event, Event::Made { piece: Piece::Prism, .. })),
        (4, |event| matches!(event, Event::Fired { blast: Blast::Cross, .. })),
        (5, |event| matches!(event, Event::Fired { blast: Blast::WideCross, .. })),
        (11, |event| hits(event, Obstacle::Ice)),
        (21, |event| hits(event, Obstacle::Crate)),
        (31, |event| hits(event, Obstacle::Chain)),
        (41, |event| matches!(event, Event::KeyCollected { .. })),
        (51, |event| hits(event, Obstacle::Moss)),
    ];
    for (number, shows_idea) in lessons {
        for setup in deals(number) {
            let events = Journey::start(&setup).play(Move::Swap(setup.level().lesson().unwrap())).unwrap();
            assert!(events.iter().any(shows_idea), "{:?}", setup.stage());
        }
    }
}

#[test]
fn no_idea_comes_before_the_level_that_teaches_it() {
    let first_with = |has: &dyn Fn(&Journey) -> bool| {
        (1..=Level::COUNT).find(|&number| has(&Journey::start(&Setup::new(number, 1).unwrap())))
    };
    let obstacles = [Obstacle::Ice, Obstacle::Crate, Obstacle::Chain, Obstacle::Moss].map(|obstacle| {
        first_with(&|game| game.board().cells().any(|cell| game.board().hits_left(cell, obstacle) > 0))
    });
    assert_eq!(obstacles, [11, 21, 31, 51].map(Some));
    let has_key =
        |game: &Journey| game.board().cells().any(|cell| game.board().piece(cell) == Some(Piece::Key));
    assert_eq!(first_with(&has_key), Some(41));
}
