//! What the smaller table costs, in nodes, which unlike times are the same on every machine. The games are
//! like the browser benchmark's: Perfect against a player who picks among the three best columns.

use fastrand::Rng;
use lab::connect_four::{engine_with_book, with_book};
use parlour_core::Game;
use parlour_core::connect_four::{Analysis, Colour, ConnectFour, Engine, Level};

use crate::spread;

/// As the pages' worker slices.
const SLICE: u64 = 50_000;

pub fn measure(games: u64) -> Result<String, String> {
    let positions = positions(&mut engine_with_book()?, games);
    let mut report = format!(
        "Nodes for all seven scores of {} positions.\n\n\
        | Engine | Median | 95th percentile | Most |\n| --- | ---: | ---: | ---: |\n",
        positions.len()
    );
    for (name, engine) in [("new", Engine::new()), ("compact", Engine::compact())] {
        let mut engine = with_book(engine)?;
        let nodes = positions.iter().map(|game| {
            let (before, mut analysis) = (engine.nodes(), Analysis::new(game));
            while !engine.refine(&mut analysis, SLICE) {}
            engine.nodes() - before
        });
        let [median, high, most] = spread(nodes.collect());
        report += &format!("| `Engine::{name}` | {median} | {high} | {most} |\n");
    }
    Ok(report)
}

fn positions(engine: &mut Engine, games: u64) -> Vec<ConnectFour> {
    let (mut rng, mut positions) = (Rng::with_seed(2026), Vec::new());
    for seed in 0..games {
        let perfect = if seed.is_multiple_of(2) { Colour::Red } else { Colour::Black };
        let mut game = ConnectFour::start(&Colour::Red);
        while game.outcome().is_none() {
            positions.push(game);
            let column = if game.to_move() == perfect {
                engine.reply(&game, Level::Perfect, seed, u64::MAX)
            } else {
                let mut columns = game.moves();
                columns.sort_by_cached_key(|&column| {
                    let mut next = game;
                    next.play(column).expect("the move is legal");
                    engine.score(&next)
                });
                columns.truncate(3);
                rng.choice(columns)
            };
            game.play(column.expect("the game is not over")).expect("the move is legal");
        }
    }
    positions
}
