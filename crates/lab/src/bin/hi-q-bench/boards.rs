//! The rows for every board, each from any empty hole.

use fastrand::Rng;
use parlour_core::Game;
use parlour_core::hi_q::{Advice, ClassicBoard, Coach, HiQ, Hole, Layout};

use crate::{Bench, time};

const SAMPLES: usize = 100;
const NODES_PER_STEP: u64 = 10_000;
const STRANDED_NODES: u64 = 20_000;
/// Positions with no more pegs than this should be proven within a second.
const FEW_PEGS: u32 = 20;

pub fn add_rows(bench: &mut Bench) {
    let square = (0..64).filter_map(|index| Hole::new(index / 8, index % 8)).collect();
    let square = Layout::custom(square).expect("64 holes are allowed");
    for layout in ClassicBoard::ALL.iter().map(|&board| board.into()).chain([square]) {
        let name = layout.board().map_or("8 by 8".to_owned(), |board| board.to_string());
        let holes = layout.holes().count();
        let few = FEW_PEGS.min(holes * 2 / 3);
        let mut row = |task: &str, draw: &dyn Fn(&mut Rng) -> HiQ, work: fn(&HiQ)| {
            bench.row(&format!("boards, {name}, {task}"), || {
                let mut rng = Rng::with_seed(33);
                (0..SAMPLES).map(|_| draw(&mut rng)).map(|game| time(|| work(&game))).collect()
            });
        };
        let any_time = |rng: &mut Rng| played(layout, rng.u32(2..holes), rng);
        row("first answer", &any_time, |game| advise_until(game, |_| true));
        row("proof, played", &|rng| played(layout, few, rng), |game| advise_until(game, Advice::is_proven));
        row("proof, scattered", &|rng| scattered(layout, few, rng), |game| {
            advise_until(game, Advice::is_proven)
        });
        row("stranded", &any_time, |game| {
            std::hint::black_box(game.stranded(STRANDED_NODES));
        });
    }
}

/// A new coach, which has to find its memory too, works until its advice is good `enough`.
fn advise_until(game: &HiQ, enough: fn(&Advice) -> bool) {
    let mut coach = Coach::new();
    while !coach.advise(game, game, NODES_PER_STEP).as_ref().is_some_and(enough) {}
}

fn shuffled_holes(layout: Layout, rng: &mut Rng) -> Vec<Hole> {
    let mut holes: Vec<Hole> = layout.holes().iter().collect();
    rng.shuffle(&mut holes);
    holes
}

/// Random play from any empty hole, until `pegs` are left or the game ends.
fn played(layout: Layout, pegs: u32, rng: &mut Rng) -> HiQ {
    let empty = shuffled_holes(layout, rng)[0];
    let mut game = HiQ::with_empty(layout, empty).expect("the hole is on the board");
    while game.pegs().count() > pegs
        && let Some(jump) = rng.choice(game.moves())
    {
        game.play(jump).expect("the jump is legal");
    }
    game
}

/// `pegs` pegs anywhere, and half of the time a finishing hole.
fn scattered(layout: Layout, pegs: u32, rng: &mut Rng) -> HiQ {
    let finish = rng.bool().then(|| shuffled_holes(layout, rng)[0]);
    let pegs = shuffled_holes(layout, rng).into_iter().take(pegs as usize).collect();
    HiQ::new(layout, pegs, finish).expect("the pegs are on the board")
}
