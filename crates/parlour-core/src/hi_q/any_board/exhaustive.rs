//! The exhaustive search: depth first, for any finish that beats the best one known.
//!
//! It keeps its own stack, so that it can stop after any node and go on later without losing work.

use super::BestLine;
use super::bounds::LonelyPegs;
use super::memo::Memo;
use super::score::score;
use crate::hi_q::layout::jump_towards;
use crate::hi_q::{HiQ, Hole, Holes, Jump};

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
    root: HiQ,
    path: Vec<Frame>,
    lonely: LonelyPegs,
}

impl Exhaustive {
    pub(super) fn new(root: HiQ) -> Self {
        let untried = root.layout.jumpers(root.pegs.0, root.empty().0);
        let lonely = LonelyPegs::of(&root);
        Self { root, lonely, path: vec![Frame { pegs: root.pegs.0, arrival: None, untried, tried: [0; 6] }] }
    }

    /// The peg of the root that is hardest to reach, if any has no neighbour.
    pub(super) fn loneliest_peg(&self) -> Option<Hole> {
        self.lonely.loneliest()
    }

    /// Improves `best` until it is proven or `nodes` are spent, one for each jump. `memo` has a lower
    /// bound for the score of each position that has been searched on this board, with this finishing hole.
    pub(super) fn run(&mut self, best: &mut BestLine, memo: &mut Memo, mut nodes: u64) {
        while nodes > 0 && !best.is_proven() {
            let Some(frame) = self.path.last_mut() else { return best.raise_bound(best.found) };
            let Some(jump) = frame.next_jump() else {
                memo.set(frame.pegs, best.found);
                self.path.pop();
                continue;
            };
            nodes -= 1;
            let game = HiQ { pegs: Holes(frame.pegs ^ jump.bits()), ..self.root };
            // Two jumps that are legal in either order reach the same position. So one that the parent has
            // tried already is skipped here (a sleep set).
            let legal = game.layout.jumpers(game.pegs.0, game.empty().0);
            let tried: Jumpers = std::array::from_fn(|direction| legal[direction] & frame.tried[direction]);
            let untried: Jumpers = std::array::from_fn(|direction| legal[direction] ^ tried[direction]);
            if untried == [0; 6] {
                if score(&game) < best.found {
                    best.offer(self.path.iter().filter_map(|frame| frame.arrival).chain([jump]).collect());
                }
            } else if self.lonely.score(game.pegs) < best.found && memo.get(game.pegs.0) < best.found {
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
    use crate::hi_q::ClassicBoard;
    use crate::hi_q::any_board::score::Score;

    fn best(game: HiQ, known: &mut HashMap<HiQ, Score>) -> Score {
        if let Some(&score) = known.get(&game) {
            return score;
        }
        let onward = game.moves().into_iter().map(|jump| best(game.after(jump), known));
        let best = onward.fold(score(&game), Score::min);
        known.insert(game, best);
        best
    }

    /// In real use, a beam has nearly always found the best line before this search begins.
    #[test]
    fn alone_and_with_a_crowded_memo_it_finds_the_best_finish() {
        let triangle = HiQ::from(ClassicBoard::Triangle);
        let names = [b"c3", b"d3", b"e3", b"c4", b"d4", b"e4", b"c5", b"d5", b"g4", b"d1", b"e7"];
        let with_lone_pegs = HiQ {
            pegs: names.into_iter().map(|&name| Hole::named(name)).collect(),
            ..ClassicBoard::French.into()
        };
        for start in [triangle, HiQ { finish: Some(Hole::named(*b"c5")), ..triangle }, with_lone_pegs] {
            let mut known = HashMap::new();
            best(start, &mut known);
            let mut positions: Vec<_> = known.into_iter().collect();
            positions.sort_by_key(|(game, _)| game.pegs.0);
            let mut memo = Memo::new(4096);
            for (game, best) in positions {
                let (mut search, mut line) = (Exhaustive::new(game), BestLine::new(game));
                while !line.is_proven() {
                    search.run(&mut line, &mut memo, 7);
                }
                assert_eq!((line.found, line.bound), (best, best), "{game:?}");
            }
        }
    }
}
