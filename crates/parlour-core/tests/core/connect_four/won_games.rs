//! The repertoire, and the won positions that it leads to.

use std::collections::{HashMap, HashSet};

use parlour_core::connect_four::{Colour, Column, ConnectFour, Engine, Repertoire, WonPosition};
use parlour_core::{Game, Round};

use super::{after, minimax, wins_at_once};

fn engine() -> Engine {
    let mut engine = Engine::compact();
    engine.load_book(include_str!("../../../../../assets/connect-four-book.js")).unwrap();
    engine
}

fn then(round: &Round<ConnectFour>, column: Column) -> Round<ConnectFour> {
    let mut next = round.clone();
    next.play(column).unwrap();
    next
}

/// Counts the moves to remember in every line of best defence, mirror images included, and checks that each wins.
fn to_remember(
    engine: &mut Engine,
    round: &Round<ConnectFour>,
    choose: fn(&mut Engine, &Round<ConnectFour>) -> Column,
) -> usize {
    let (game, column) = (round.game(), choose(engine, round));
    let next = then(round, column);
    let score = engine.score(next.game());
    assert!(score < 0, "{} does not win", next.to_link());
    let is_safe = |&column: &Column| {
        let next = after(game, column);
        !next.moves().into_iter().any(|reply| wins_at_once(&next, reply))
    };
    let is_habit =
        round.played().last() == Some(&column) || game.moves().into_iter().filter(is_safe).count() == 1;
    let mut count = usize::from(!is_habit);
    if next.place() < Repertoire::TOKENS {
        for defended in next.game().moves().into_iter().map(|defence| then(&next, defence)) {
            if engine.score(defended.game()) == -score {
                count += to_remember(engine, &defended, choose);
            }
        }
    }
    count
}

#[test]
fn the_repertoire_wins_every_line_and_leaves_less_to_remember_than_the_most_central_win() {
    let (mut engine, start) = (engine(), Round::new(Colour::Red));
    let repertoire =
        to_remember(&mut engine, &start, |engine, round| engine.recall(round, u64::MAX).unwrap());
    let central = to_remember(&mut engine, &start, |engine, round| {
        let wins =
            round.game().moves().into_iter().filter(|&column| engine.score(&after(round.game(), column)) < 0);
        wins.min_by_key(|column| column.index().abs_diff(3)).unwrap()
    });
    println!("moves to remember: {repertoire}, against {central}");
    assert!(repertoire < central);
}

#[test]
fn a_plain_search_confirms_that_the_endings_are_won_and_can_be_let_go() {
    let (mut engine, mut different) = (engine(), HashSet::new());
    for (seed, tokens_left) in (0..8).zip([6, 12].into_iter().cycle()) {
        let mut position = WonPosition::new(seed, tokens_left);
        while !engine.set_up(&mut position, 50_000) {}
        assert_eq!(position.moves().len(), 42 - tokens_left);
        let game = position
            .moves()
            .iter()
            .fold(ConnectFour::start(&Colour::Red), |game, &column| after(&game, column));
        let seen = &mut HashMap::new();
        assert_eq!(minimax(&game, seen), 1);
        assert!(game.moves().into_iter().any(|column| minimax(&after(&game, column), seen) >= 0));
        println!("{}", position.moves().iter().map(Column::to_string).collect::<String>());
        different.insert(game);
    }
    assert_eq!(different.len(), 8);
}
