//! The exhaustive search: depth first, for any finish that beats the best one known.
//!
//! It keeps its own stack, so that it can stop after any node and go on later without losing work.

use super::Advice;
use crate::pegs::bounds::LonelyPegs;
use crate::pegs::layout::jump_towards;
use crate::pegs::memo::Memo;
use crate::pegs::score::score;
use crate::pegs::{Hole, Holes, Jump, PegSolitaire};

/// For each direction, the pegs that jump that way.
type Jumpers = [u128; 6];

/// A position on the path from the root.
struct Frame {
    pegs: u128,
    /// The jump that led here. The root has none.
    arrival: Option<Jump>,
    untried: Jumpers,
    /// The legal jumps that are known to lead to no better finish, and the one being tried.
    tried: Jumpers,
}

impl Frame {
    fn next_jump(&mut self) -> Option<Jump> {
        let direction = self.untried.iter().position(|&jumpers| jumpers != 0)?;
        let from = Holes(self.untried[direction]).iter().next()?;
        self.untried[direction] ^= from.bit();
        self.tried[direction] |= from.bit();
        Some(jump_towards(from, direction))
    }
}

pub(super) struct Exhaustive {
    root: PegSolitaire,
    path: Vec<Frame>,
    lonely: LonelyPegs,
}

impl Exhaustive {
    pub(super) fn new(root: PegSolitaire) -> Self {
        let untried = root.layout.jumpers(root.pegs.0, root.empty().0);
        let lonely = LonelyPegs::of(&root);
        Self { root, lonely, path: vec![Frame { pegs: root.pegs.0, arrival: None, untried, tried: [0; 6] }] }
    }

    /// The peg of the root that is hardest to reach, if any has no neighbour.
    pub(super) fn loneliest_peg(&self) -> Option<Hole> {
        self.lonely.loneliest()
    }

    /// Improves `advice` until it is proven or `nodes` are spent, one for each jump. `memo` has a lower
    /// bound for the score of each position that has been searched on this board, with this finishing hole.
    pub(super) fn run(&mut self, advice: &mut Advice, memo: &mut Memo, mut nodes: u64) {
        while nodes > 0 && !advice.is_proven() {
            let Some(frame) = self.path.last_mut() else { return advice.raise_bound(advice.found) };
            let Some(jump) = frame.next_jump() else {
                memo.set(frame.pegs, advice.found);
                self.path.pop();
                continue;
            };
            nodes -= 1;
            let game = PegSolitaire { pegs: Holes(frame.pegs ^ jump.bits()), ..self.root };
            // A jump that was legal before this one too commutes with it. If it has been tried there, all
            // that follows it here has been seen (a sleep set).
            let legal = game.layout.jumpers(game.pegs.0, game.empty().0);
            let tried: Jumpers = std::array::from_fn(|direction| legal[direction] & frame.tried[direction]);
            let untried: Jumpers = std::array::from_fn(|direction| legal[direction] ^ tried[direction]);
            if untried == [0; 6] {
                if score(&game) < advice.found {
                    advice.offer(self.path.iter().filter_map(|frame| frame.arrival).chain([jump]).collect());
                }
            } else if self.lonely.score(game.pegs) < advice.found && memo.get(game.pegs.0) < advice.found {
                self.path.push(Frame { pegs: game.pegs.0, arrival: Some(jump), untried, tried });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::Game;
    use crate::pegs::Board;
    use crate::pegs::score::Score;

    fn best(game: PegSolitaire, known: &mut HashMap<PegSolitaire, Score>) -> Score {
        if let Some(&score) = known.get(&game) {
            return score;
        }
        let onward = game.moves().into_iter().map(|jump| best(game.after(jump), known));
        let best = onward.fold(score(&game), Score::min);
        known.insert(game, best);
        best
    }

    /// In the coach, a beam has nearly always found the best line before this search begins.
    #[test]
    fn alone_and_with_a_crowded_memo_it_finds_the_best_finish() {
        let triangle = PegSolitaire::from(Board::Triangle);
        let names = [b"c3", b"d3", b"e3", b"c4", b"d4", b"e4", b"c5", b"d5", b"g4", b"d1", b"e7"];
        let with_lone_pegs = PegSolitaire {
            pegs: names.into_iter().map(|&name| Hole::named(name)).collect(),
            ..Board::French.into()
        };
        for start in
            [triangle, PegSolitaire { finish: Some(Hole::named(*b"c5")), ..triangle }, with_lone_pegs]
        {
            let mut known = HashMap::new();
            best(start, &mut known);
            let mut positions: Vec<_> = known.into_iter().collect();
            positions.sort_by_key(|(game, _)| game.pegs.0);
            let mut memo = Memo::new(4096);
            for (game, best) in positions {
                let (mut search, mut advice) = (Exhaustive::new(game), Advice::new(game));
                while !advice.is_proven() {
                    search.run(&mut advice, &mut memo, 7);
                }
                assert_eq!((advice.found, advice.bound), (best, best), "{game:?}");
            }
        }
    }
}
