//! The exact search: depth first, for each score in turn from the best, with a memo of lower bounds.
//!
//! It keeps its own stack, so that it can stop after any node and go on later without losing work.

use super::bits::{self, BitJump, CENTRE, Score};
use super::memo::Memo;
use super::pagoda::{Finishes, Totals};

/// The best score that a position can reach, and the first jump of a way there.
pub(super) type Solution = (Score, Option<BitJump>);

/// How far out each hole lies. Good play clears the outskirts first.
#[rustfmt::skip]
const REMOTENESS: [i8; 56] = [
    0, 0, 10, 9, 10, 0,  0, 0,
    0, 0,  5, 4,  5, 0,  0, 0,
    10, 5, 2, 1,  2, 5, 10, 0,
    9,  4, 1, 0,  1, 4,  9, 0,
    10, 5, 2, 1,  2, 5, 10, 0,
    0, 0,  5, 4,  5, 0,  0, 0,
    0, 0, 10, 9, 10, 0,  0, 0,
];

/// Higher for the jumps that are tried first. No two jumps are equal in it.
pub(super) fn priority(jump: BitJump) -> (i8, BitJump) {
    let [from, over, to] = [jump.from, jump.over(), jump.to].map(|hole| REMOTENESS[usize::from(hole.0)]);
    (from + over - to, jump)
}

/// A position on the path from the root.
struct Frame {
    pegs: u64,
    key: u64,
    totals: Totals,
    /// Where its jumps begin in [`Search::untried`].
    first_jump: usize,
    /// No jump tried so far, nor stopping here, scores better than this.
    bound: Score,
}

/// The search of one position.
pub(super) struct Search {
    root: u64,
    /// Every better score has been ruled out.
    target: Score,
    finishes: Finishes,
    path: Vec<Frame>,
    untried: Vec<BitJump>,
    root_jump: Option<BitJump>,
}

impl Search {
    /// Begins to search `root`, which is known to score no better than `target`.
    pub(super) fn new(root: u64, target: Score) -> Self {
        let finishes = Finishes::new(root, target);
        Self { root, target, finishes, path: Vec::new(), untried: Vec::new(), root_jump: None }
    }

    pub(super) fn root(&self) -> u64 {
        self.root
    }

    /// Tries at most `nodes` more jumps. `None` means that it needs more.
    pub(super) fn run(&mut self, memo: &mut Memo, nodes: &mut u64) -> Option<Solution> {
        if bits::in_play(self.root) == 0 {
            return Some((bits::score(self.root), None));
        }
        loop {
            match self.reaches_target(memo, nodes)? {
                Ok(()) => return Some((self.target, self.root_jump)),
                // In the centre's class, a last peg off the centre is on a tip. The two pegs before it could
                // have jumped into the centre instead, so a score of 1 is impossible and need not be searched.
                Err(1) if bits::class(self.root) == bits::class(CENTRE) => *self = Self::new(self.root, 2),
                Err(bound) => *self = Self::new(self.root, bound),
            }
        }
    }

    /// Whether the root can reach the target, and if not, a lower bound on its score.
    fn reaches_target(&mut self, memo: &mut Memo, nodes: &mut u64) -> Option<Result<(), Score>> {
        if self.path.is_empty() {
            self.enter(self.root, bits::canonical(self.root), Totals::of(self.root));
        }
        let mut bound = self.target + 1;
        while let Some(frame) = self.path.last_mut() {
            let Some(&jump) = self.untried[frame.first_jump..].last() else {
                bound = frame.bound;
                memo.set(frame.key, bound);
                self.path.pop();
                if let Some(parent) = self.path.last_mut() {
                    parent.bound = parent.bound.min(bound);
                }
                continue;
            };
            *nodes = nodes.checked_sub(1)?;
            self.untried.pop();
            if frame.pegs == self.root {
                self.root_jump = Some(jump);
            }
            let pegs = frame.pegs ^ jump.bits();
            if bits::score(pegs) <= self.target {
                return Some(Ok(()));
            }
            let totals = frame.totals.after(jump);
            if !self.finishes.within_reach(&totals) {
                frame.bound = self.target + 1;
                continue;
            }
            let key = bits::canonical(pegs);
            match memo.get(key) {
                known if known > self.target => frame.bound = frame.bound.min(known),
                _ => self.enter(pegs, key, totals),
            }
        }
        Some(Err(bound))
    }

    fn enter(&mut self, pegs: u64, key: u64, totals: Totals) {
        let first_jump = self.untried.len();
        bits::each_jump(pegs, |jump| self.untried.push(jump));
        self.untried[first_jump..].sort_unstable_by_key(|&jump| priority(jump));
        self.path.push(Frame { pegs, key, totals, first_jump, bound: bits::score(pegs) });
    }
}
