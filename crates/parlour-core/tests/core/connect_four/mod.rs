//! Connect Four. The plain searches here know only the rules, and check the engine's shortcuts.

mod book;
mod defence_puzzles;
mod drills;
mod engine;
mod levels;
mod mistakes;
mod puzzles;
mod reasons;
mod rules;
mod slips;
mod won_games;

use std::collections::HashMap;

use parlour_core::connect_four::{BestLine, Colour, Column, ConnectFour, Engine, Outcome};
use parlour_core::{Game, Round};

fn game(moves: &str) -> ConnectFour {
    *Round::<ConnectFour>::from_link(&format!("moves={moves}")).unwrap().game()
}

fn column(digit: u32) -> Column {
    digit.to_string().parse().unwrap()
}

fn after(game: &ConnectFour, column: Column) -> ConnectFour {
    let mut next = *game;
    next.play(column).unwrap();
    next
}

fn best_line(engine: &mut Engine, game: &ConnectFour) -> BestLine {
    let mut line = BestLine::new(game);
    assert!(engine.follow(&mut line, u64::MAX));
    line
}

fn wins_at_once(game: &ConnectFour, column: Column) -> bool {
    matches!(after(game, column).outcome(), Some(Outcome::Win(_)))
}

/// A position of `tokens` tokens from a seeded game in which nobody allowed a win in one.
fn seeded_position(seed: u64, tokens: u32) -> ConnectFour {
    let mut state = seed;
    'games: loop {
        let mut game = ConnectFour::start(if seed.is_multiple_of(2) { &Colour::Red } else { &Colour::Black });
        for _ in 0..tokens {
            let mut next: Vec<_> = game.moves().into_iter().map(|column| after(&game, column)).collect();
            next.retain(|next| !next.moves().into_iter().any(|column| wins_at_once(next, column)));
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            if next.is_empty() {
                continue 'games;
            }
            game = next[(state >> 33) as usize % next.len()];
        }
        return game;
    }
}

fn minimax(game: &ConnectFour, seen: &mut HashMap<ConnectFour, i32>) -> i32 {
    if let Some(&score) = seen.get(game) {
        return score;
    }
    let score = match game.outcome() {
        Some(Outcome::Win(winner)) => -1 - game.tokens_left(winner) as i32,
        Some(Outcome::Draw) => 0,
        None => game.moves().into_iter().map(|column| -minimax(&after(game, column), seen)).max().unwrap(),
    };
    seen.insert(*game, score);
    score
}

/// Whether `column` wins with at most `tokens` tokens against every defence.
fn forces_a_win(game: &ConnectFour, column: Column, tokens: u32) -> bool {
    let next = after(game, column);
    if next.outcome().is_some() || tokens <= 1 {
        return tokens > 0 && wins_at_once(game, column);
    }
    next.moves().into_iter().map(|defence| after(&next, defence)).all(|defended| {
        defended.moves().into_iter().any(|column| forces_a_win(&defended, column, tokens - 1))
    })
}
