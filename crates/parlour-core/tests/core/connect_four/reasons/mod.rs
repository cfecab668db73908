//! Threats, best lines and the reasons that they give.

mod best_lines;
mod board;
mod checker;
mod threats;

use std::collections::HashSet;

use parlour_core::Game;
use parlour_core::connect_four::{
    Analysis, Colour, Column, ConnectFour, Engine, Explanation, Level, ReasonKind,
};

use self::board::above;
use self::checker::check;
use super::book::engine_with_book;
use super::{after, best_line, column, game};

fn explain(engine: &mut Engine, game: &ConnectFour, column: Column) -> Explanation {
    let mut explanation = Explanation::new(game, column).unwrap();
    assert!(engine.explain(&mut explanation, u64::MAX));
    explanation
}

/// The positions of a seeded game between two imperfect levels, from 16 tokens on, where searches are quick.
fn late_positions(seed: u64) -> Vec<ConnectFour> {
    let mut game = ConnectFour::start(if seed.is_multiple_of(2) { &Colour::Red } else { &Colour::Black });
    let level = [Level::Casual, Level::Skilled, Level::Skilled][seed as usize % 3];
    let mut positions = Vec::new();
    while let Some(column) = level.quick_reply(&game, seed) {
        positions.push(game);
        game = after(&game, column);
    }
    positions.into_iter().skip(16).collect()
}

#[test]
fn a_plain_checker_confirms_every_reason_for_every_move() {
    let (mut engine, mut kinds) = (Engine::compact(), HashSet::new());
    let (mut blunders, mut named) = (0, 0);
    for game in (0..30).flat_map(late_positions) {
        let mut analysis = Analysis::new(&game);
        engine.refine(&mut analysis, u64::MAX);
        let best = best_line(&mut engine, &game);
        assert_eq!(best.verdict(), analysis.verdict(best.moves()[0]));
        assert_eq!(engine.score(&game), -engine.score(&after(&game, best.moves()[0])));
        if let Some(reason) = best.reason() {
            assert_eq!(check(&game, best.moves(), reason), Ok(()), "{game:?} {reason:?}");
        }
        for column in game.moves() {
            let explanation = explain(&mut engine, &game, column);
            let played = explanation.played();
            let [before, now] = [engine.score(&game), -engine.score(&after(&game, column))];
            assert_eq!(played.verdict(), analysis.verdict(column));
            assert_eq!(explanation.is_blunder(), now.signum() < before.signum());
            blunders += u32::from(explanation.is_blunder());
            if let Some(reason) = played.reason() {
                assert_eq!(check(&game, played.moves(), reason), Ok(()), "{game:?} {column} {reason:?}");
            }
            let Some(reason) = explanation.reason() else { continue };
            assert!(now < before, "a best move is blamed");
            named += u32::from(explanation.is_blunder());
            kinds.insert(reason.kind);
            if reason.kind == ReasonKind::WastedThreat {
                assert_eq!(check(&game, best.moves(), reason), Ok(()));
                assert_eq!(game.landing(column).and_then(above), Some(reason.threats[0]));
                assert!(
                    played.moves()[1] == column
                        && best.reason().unwrap().threats.contains(&reason.threats[0])
                );
            } else {
                let line = if reason.colour == game.to_move() { &best } else { played };
                assert_eq!(line.reason(), Some(reason));
            }
        }
    }
    assert_eq!(kinds.len(), 8, "{kinds:?}");
    assert!(blunders > 300 && named * 10 >= blunders * 9, "{named} of {blunders}");
}

#[test]
fn the_checker_confirms_the_reasons_for_early_blunders_too() {
    let (mut engine, mut checked) = (engine_with_book(), 0);
    for seed in 0..8 {
        let (mut game, level) = (game(""), Level::ALL[seed as usize % 4]);
        while let Some(column) = level.quick_reply(&game, seed) {
            let next = after(&game, column);
            if engine.score(&game).signum() != -engine.score(&next).signum() {
                let explanation = explain(&mut engine, &game, column);
                for line in [explanation.best(), explanation.played()] {
                    let Some(reason) = line.reason() else { continue };
                    assert_eq!(check(&game, line.moves(), reason), Ok(()), "{game:?} {column} {reason:?}");
                    checked += 1;
                }
            }
            game = next;
        }
    }
    assert!(checked >= 20, "{checked}");
}

#[test]
fn the_checker_refuses_a_reason_that_has_been_tampered_with() {
    use ReasonKind::{DoubleThreat, EvenThreat, ForcingMoves, Four, OddThreat, StackedThreats, UnderThreat};
    let (mut engine, mut tried) = (Engine::compact(), 0);
    for game in (0..6).flat_map(late_positions) {
        let line = best_line(&mut engine, &game);
        let Some(reason) = line.reason() else { continue };
        let mut forgeries = vec![reason.clone(); 3];
        forgeries[0].colour = reason.colour.other();
        forgeries[1].tokens.pop();
        forgeries[2].shows_after += 1;
        for kind in [Four, UnderThreat, DoubleThreat, StackedThreats, ForcingMoves, OddThreat, EvenThreat] {
            let mut forgery = reason.clone();
            forgery.kind = kind;
            forgeries.push(forgery);
        }
        for forgery in forgeries.iter().filter(|&forgery| forgery != reason) {
            assert!(check(&game, line.moves(), forgery).is_err(), "{forgery:?} passes for {reason:?}");
            tried += 1;
        }
    }
    assert!(tried > 100);
}

#[test]
fn each_kind_has_its_sentence() {
    let mut engine = engine_with_book();
    for (moves, played, sentence) in [
        ("171717", 4, "red’s D loses in 1, where A wins in 1: red can make four at A4"),
        ("17171", 4, "black’s D loses in 1, where A loses in 17: after 1 token, red can make four at A4"),
        (
            "2422455",
            3,
            "black’s C loses in 1, where F wins in 2: after 1 token, black has played under red’s threat at C2",
        ),
        (
            "445",
            4,
            "black’s D loses in 2, where C wins in 19: after 2 tokens, red has a double threat at B1 and F1",
        ),
        (
            "65555545662213",
            1,
            "red’s A loses in 10, where C wins in 2: with C, after 1 token, red has stacked threats at D2 and D3",
        ),
        (
            "455544444523",
            1,
            "red’s A draws, where B wins in 3: with B, after 1 token, red has begun a run of forcing moves \
            that threaten C2, A1 and E5",
        ),
        (
            "4444443555533333525626766626772221",
            1,
            "red’s A draws, where G wins in 3: red plays under its own threat at A3, so black can block it",
        ),
        (
            "2555554231",
            2,
            "red’s B draws, where C wins in 13: with C, after 1 token, red has an odd threat at D3, \
            and black runs out of safe moves",
        ),
        (
            "4645644",
            1,
            "black’s A loses in 12, where E wins in 17: with E, after 1 token, black has an even threat at C4, \
            and red runs out of safe moves",
        ),
        ("", 4, "red’s D wins in 21, and no move is better"),
    ] {
        assert_eq!(explain(&mut engine, &game(moves), column(played)).to_string(), sentence);
    }
}
