//! Beam search, which finds good finishes quickly and proves nothing.
//!
//! It plays every jump from each of a limited number of positions, keeps the most compact of the results,
//! and repeats until no jump is left.

use super::memo::hash;
use super::rank::Ranker;
use super::score::score;
use crate::hi_q::{HiQ, Holes, Jump};

/// The last jump of the way to a position.
#[derive(Clone, Copy)]
struct LastJump {
    /// The index of the position before it, in the level above.
    parent: u16,
    jump: Jump,
}

struct Candidate {
    pegs: u128,
    rank: i32,
    step: LastJump,
}

impl Candidate {
    /// No two candidates are equal in this, so every platform keeps the same ones.
    fn order(&self) -> (i32, u16, Jump) {
        (self.rank, self.step.parent, self.step.jump)
    }
}

pub(super) struct Beam {
    root: HiQ,
    ranking: Ranker,
    width: usize,
    /// The positions that were kept after as many jumps as `steps` has levels.
    level: Vec<u128>,
    /// How many of them have had their jumps played.
    expanded: usize,
    candidates: Vec<Candidate>,
    /// Enough candidates rank below this, so no other need be looked at.
    cut_off: i32,
    /// The hashes of recent candidates. A clash costs at most a place in the beam.
    seen: Vec<u64>,
    steps: Vec<Vec<LastJump>>,
}

impl Beam {
    /// A search that keeps `width` positions at each level.
    pub(super) fn new(root: HiQ, ranking: Ranker, width: u16) -> Self {
        let width = usize::from(width);
        Self {
            root,
            ranking,
            width,
            level: vec![root.pegs.0],
            expanded: 0,
            candidates: Vec::new(),
            cut_off: i32::MAX,
            seen: vec![0; (8 * width).next_power_of_two()],
            steps: Vec::new(),
        }
    }

    /// Works until `nodes` are spent, one for each jump, or it has its best line.
    pub(super) fn run(&mut self, nodes: &mut u64) -> Option<Vec<Jump>> {
        while *nodes > 0 {
            if self.expanded < self.level.len() {
                *nodes = nodes.saturating_sub(self.expand_next().max(1));
            } else if self.candidates.is_empty() {
                return Some(self.best_line());
            } else {
                self.descend();
            }
        }
        None
    }

    /// Plays each jump of the next position, and returns how many there were.
    fn expand_next(&mut self) -> u64 {
        let (parent, pegs, layout) = (self.expanded as u16, self.level[self.expanded], self.root.layout);
        self.expanded += 1;
        let moments = self.ranking.moments(pegs);
        let mut jumps = 0;
        layout.each_jump(pegs, layout.holes().0 ^ pegs, |jump| {
            jumps += 1;
            let pegs = pegs ^ jump.bits();
            let rank = self.ranking.rank(pegs, self.ranking.after(moments, jump));
            if rank < self.cut_off && self.is_new(pegs) {
                self.candidates.push(Candidate { pegs, rank, step: LastJump { parent, jump } });
            }
        });
        if self.candidates.len() >= 2 * self.width {
            self.keep_the_best();
        }
        jumps
    }

    fn is_new(&mut self, pegs: u128) -> bool {
        let hash = hash(pegs);
        let index = (hash >> 32) as usize & (self.seen.len() - 1);
        std::mem::replace(&mut self.seen[index], hash) != hash
    }

    fn keep_the_best(&mut self) {
        if self.candidates.len() > self.width {
            self.cut_off = self.candidates.select_nth_unstable_by_key(self.width, Candidate::order).1.rank;
            self.candidates.truncate(self.width);
        }
    }

    fn descend(&mut self) {
        self.keep_the_best();
        // The best go first, so that the cut-off falls early.
        self.candidates.sort_unstable_by_key(Candidate::order);
        self.steps.push(self.candidates.iter().map(|candidate| candidate.step).collect());
        self.level = self.candidates.drain(..).map(|candidate| candidate.pegs).collect();
        self.expanded = 0;
        self.cut_off = i32::MAX;
    }

    fn best_line(&self) -> Vec<Jump> {
        let score_of = |&index: &usize| score(&HiQ { pegs: Holes(self.level[index]), ..self.root });
        let mut index = (0..self.level.len()).min_by_key(score_of).unwrap_or(0);
        let mut line = Vec::new();
        for level in self.steps.iter().rev() {
            line.push(level[index].jump);
            index = level[index].parent.into();
        }
        line.reverse();
        line
    }
}
