//! A search with no cleverness, through the rules alone, to judge the real ones by.

use std::collections::HashSet;

use parlour_core::Game;
use parlour_core::hi_q::{HiQ, Holes, Outcome};

use super::after;

pub fn continuations(game: HiQ) -> HashSet<HiQ> {
    let (mut seen, mut waiting) = (HashSet::from([game]), vec![game]);
    while let Some(game) = waiting.pop() {
        let next = game.moves().into_iter().map(|jump| after(game, &[jump]));
        waiting.extend(next.filter(|&next| seen.insert(next)));
    }
    seen
}

/// Whether the perfect finish can be reached, and the fewest pegs that can.
pub fn best(game: HiQ) -> (bool, u32) {
    let all = continuations(game);
    let perfect = all.iter().any(|end| end.outcome() == Some(Outcome::Perfect));
    (perfect, all.iter().map(|end| end.pegs().count()).min().unwrap())
}

/// The pegs whose holes are never empty.
pub fn stranded(game: HiQ) -> Holes {
    let all = continuations(game);
    game.pegs().iter().filter(|&peg| all.iter().all(|later| later.pegs().contains(peg))).collect()
}
