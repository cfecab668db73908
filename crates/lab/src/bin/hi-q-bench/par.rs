//! The search for the fewest moves, at the most pegs for which the page uses it.

use fastrand::Rng;
use parlour_core::hi_q::{ClassicBoard, Coach, Grade, HiQ, Hole, Holes, Layout};

use super::{Bench, time};

const SAMPLES: u64 = 60;

pub fn add_rows(bench: &mut Bench) {
    let par = |start: HiQ| time(|| Coach::new().shortest(&start, None, u64::MAX));
    bench.row("par, hard puzzles", || (0..SAMPLES).map(|seed| par(HiQ::puzzle(seed, Grade::Hard))).collect());
    let square = (0..64).filter_map(|index| Hole::new(index / 8, index % 8)).collect();
    let classic = [ClassicBoard::English, ClassicBoard::French, ClassicBoard::Wiegleb];
    let layouts = classic.into_iter().map(|board| (board.to_string(), board.into()));
    for (name, layout) in layouts.chain(Layout::custom(square).map(|layout| ("8 by 8".to_owned(), layout))) {
        let mut rng = Rng::with_seed(16);
        let starts = std::iter::repeat_with(|| played_backwards(layout, &mut rng)).flatten();
        bench.row(&format!("par, 16 pegs, {name}"), || starts.take(SAMPLES as usize).map(par).collect());
    }
}

/// A start that can be brought down to one peg anywhere, unless the way back runs out of jumps.
fn played_backwards(layout: Layout, rng: &mut Rng) -> Option<HiQ> {
    let mut pegs = Holes::default().with(rng.choice(layout.holes().iter().collect::<Vec<_>>())?);
    while pegs.count() < Coach::MOST_PEGS_FOR_SHORTEST {
        let mut jumps = layout.jumps();
        jumps.retain(|jump| {
            pegs.contains(jump.to()) && !pegs.contains(jump.over()) && !pegs.contains(jump.from())
        });
        let jump = rng.choice(jumps)?;
        pegs = pegs.without(jump.to()).with(jump.over()).with(jump.from());
    }
    HiQ::new(layout, pegs, None).ok()
}
