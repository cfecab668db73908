//! The moves of a position: every chain of jumps that one peg can make, however early it stops.

use crate::hi_q::hole::INDICES;
use crate::hi_q::layout::jump_towards;
use crate::hi_q::{Hole, Holes, Jump, Layout};

pub(super) struct Chains {
    layout: Layout,
    /// For each hole, the jumps from it.
    steps: [Vec<JumpBits>; INDICES],
}

struct JumpBits {
    jump: Jump,
    over: u128,
    /// The three holes that it changes.
    bits: u128,
    to: u128,
}

impl JumpBits {
    fn is_open(&self, pegs: u128) -> bool {
        pegs & (self.over | self.to) == self.over
    }
}

impl Chains {
    pub(super) fn new(layout: Layout) -> Self {
        let mut steps = std::array::from_fn(|_| Vec::new());
        for jump in layout.jumps() {
            let step = JumpBits { jump, over: jump.over().bit(), bits: jump.bits(), to: jump.to().bit() };
            steps[jump.from().index()].push(step);
        }
        Self { layout, steps }
    }

    /// Visits the position after each move. A chain that can be made in two orders is visited twice.
    #[inline]
    pub(super) fn each_move(&self, pegs: u128, visit: &mut impl FnMut(u128)) {
        for (direction, jumpers) in
            self.layout.jumpers(pegs, self.layout.holes().0 ^ pegs).into_iter().enumerate()
        {
            for from in Holes(jumpers).iter() {
                let jump = jump_towards(from, direction);
                visit(pegs ^ jump.bits());
                self.each_chain(pegs ^ jump.bits(), jump.to(), visit);
            }
        }
    }

    /// Visits the position after each chain of the peg in `from`.
    pub(super) fn each_chain(&self, pegs: u128, from: Hole, visit: &mut impl FnMut(u128)) {
        for step in self.steps[from.index()].iter().filter(|step| step.is_open(pegs)) {
            visit(pegs ^ step.bits);
            self.each_chain(pegs ^ step.bits, step.jump.to(), visit);
        }
    }

    /// The jumps that lead through `positions`, each of which is one move from the one before, or the same.
    /// The peg in `in_hand` makes the first move if it can.
    pub(super) fn line_through(&self, positions: &[u128], mut in_hand: Option<Hole>) -> Vec<Jump> {
        let mut line = Vec::new();
        for pair in positions.windows(2) {
            let mut movers = in_hand.take().into_iter().chain(Holes(pair[0]).iter());
            movers.any(|from| self.extend(&mut line, pair[0], from, pair[1]));
        }
        line
    }

    /// Adds the chain from `from` that turns `pegs` into `goal`, and returns whether there is one.
    fn extend(&self, line: &mut Vec<Jump>, pegs: u128, from: Hole, goal: u128) -> bool {
        pegs == goal
            || self.steps[from.index()].iter().filter(|step| step.is_open(pegs)).any(|step| {
                line.push(step.jump);
                let arrives = self.extend(line, pegs ^ step.bits, step.jump.to(), goal);
                line.truncate(line.len() - usize::from(!arrives));
                arrives
            })
    }
}
