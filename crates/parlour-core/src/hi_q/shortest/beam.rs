//! A beam search by moves, for starts that are too large for the exact search. It runs ahead of time.
//!
//! After each move it keeps the best positions of each number of pegs apart. In one heap, those that have taken
//! many pegs too soon would crowd out those that are setting up a long chain.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

use super::bound::MoveBound;
use super::chains::Chains;
use crate::hi_q::any_board::hash;
use crate::hi_q::hole::{INDICES, STRIDE};
use crate::hi_q::{HiQ, Hole, Holes, Jump};

/// How wide a beam is, and what it prefers.
#[derive(Clone, Copy, Debug)]
pub struct BeamSettings {
    /// How many positions it keeps for each number of moves and of pegs.
    pub width: usize,
    /// What each move costs that a position is proven to need. A peg costs its squared distance from the middle.
    pub move_cost: i32,
    /// What each spare unit of the resource count is worth.
    pub resource_worth: i32,
    /// What a peg costs that has no neighbour, not even on a diagonal.
    pub lonely_cost: i32,
}

/// What a beam search found.
#[derive(Clone, Debug)]
pub struct Found {
    /// The shortest perfect finish that it met within the limit.
    pub line: Option<Vec<Jump>>,
    /// Whether the beam had room for every position, so that nothing shorter exists.
    pub is_exhaustive: bool,
}

#[derive(Clone, Copy)]
struct BeamNode {
    pegs: u128,
    /// Its place in the level before.
    parent: u32,
    cost: i32,
}

/// The best positions with one number of pegs.
#[derive(Clone)]
struct BestPositions {
    nodes: Vec<BeamNode>,
    /// Once it has overflowed, the cost from which it takes no more.
    too_costly: i32,
}

impl BestPositions {
    fn trim(&mut self, width: usize) {
        if self.nodes.len() > width {
            self.too_costly = self.nodes.select_nth_unstable_by_key(width, |node| node.cost).1.cost;
            self.nodes.truncate(width);
        }
    }
}

/// Looks for a perfect finish of at most `most_moves` moves.
pub fn search_by_beam(start: &HiQ, most_moves: usize, settings: BeamSettings) -> Found {
    let (chains, bound, measure) = (Chains::new(start.layout), MoveBound::new(start), Measure::new(start));
    let mut levels = vec![vec![BeamNode { pegs: start.pegs.0, parent: 0, cost: 0 }]];
    let mut seen: HashSet<u64, BuildHasherDefault<KeyHasher>> = HashSet::default();
    let mut is_exhaustive = true;
    for moves in 1..=most_moves {
        let mut heaps =
            vec![BestPositions { nodes: Vec::new(), too_costly: i32::MAX }; start.pegs.count() as usize];
        for (parent, node) in (0..).zip(&levels[moves - 1]) {
            chains.each_move(node.pegs, &mut |pegs| {
                let needed = bound.of(pegs);
                if moves + usize::from(needed) > most_moves {
                    return;
                }
                let heap = &mut heaps[pegs.count_ones() as usize];
                let cost = measure.spread(pegs) + settings.move_cost * i32::from(needed)
                    - settings.resource_worth * bound.resources(pegs)
                    + settings.lonely_cost * lonely_pegs(pegs);
                if cost < heap.too_costly && seen.insert(measure.key(pegs)) {
                    heap.nodes.push(BeamNode { pegs, parent, cost });
                    if heap.nodes.len() / 2 > settings.width {
                        heap.trim(settings.width);
                    }
                }
            });
        }
        if let Some(&last) = heaps[1].nodes.first() {
            let earlier = levels.iter().rev().scan(last, |node, level| {
                *node = level[node.parent as usize];
                Some(node.pegs)
            });
            let mut positions: Vec<u128> = std::iter::once(last.pegs).chain(earlier).collect();
            positions.reverse();
            return Found { line: Some(chains.line_through(&positions, None)), is_exhaustive };
        }
        heaps.iter_mut().for_each(|heap| heap.trim(settings.width));
        is_exhaustive &= heaps.iter().all(|heap| heap.too_costly == i32::MAX);
        levels.push(heaps.into_iter().flat_map(|heap| heap.nodes).collect());
    }
    Found { line: None, is_exhaustive }
}

fn lonely_pegs(pegs: u128) -> i32 {
    let beside = pegs << 1 | pegs >> 1;
    let row = beside | pegs;
    (pegs & !(beside | row << STRIDE | row >> STRIDE)).count_ones() as i32
}

/// A set of holes is looked up a byte at a time.
const BYTES: usize = INDICES.div_ceil(8);

/// Sums over the pegs of a position.
struct Measure {
    spread: Vec<[i64; 256]>,
    /// For each symmetry of the start, the image of the pegs with one bit for each hole of the board.
    images: Vec<Vec<[i64; 256]>>,
}

impl Measure {
    fn new(start: &HiQ) -> Self {
        let holes = start.layout.holes();
        let middle =
            |along: fn(Hole) -> usize| holes.iter().map(along).sum::<usize>() / holes.count() as usize;
        let (row, column) = (middle(Hole::row), middle(Hole::column));
        let distance =
            |hole: Hole| (hole.row().abs_diff(row).pow(2) + hole.column().abs_diff(column).pow(2)) as i64;
        let number = |hole: Hole| (holes.0 & (hole.bit() - 1)).count_ones();
        let images = start.symmetries_onto(start).into_iter();
        Self {
            spread: sums(holes, distance),
            images: images.map(|symmetry| sums(holes, |hole| 1 << number(symmetry.apply(hole)))).collect(),
        }
    }

    fn spread(&self, pegs: u128) -> i32 {
        look_up(&self.spread, pegs) as i32
    }

    /// A number that only the position's mirror images share.
    fn key(&self, pegs: u128) -> u64 {
        self.images.iter().map(|image| look_up(image, pegs) as u64).fold(u64::MAX, u64::min)
    }
}

fn sums(holes: Holes, worth: impl Fn(Hole) -> i64) -> Vec<[i64; 256]> {
    let sum =
        |byte: usize, bits: usize| Holes((bits as u128) << (8 * byte) & holes.0).iter().map(&worth).sum();
    (0..BYTES).map(|byte| std::array::from_fn(|bits| sum(byte, bits))).collect()
}

#[inline]
fn look_up(sums: &[[i64; 256]], pegs: u128) -> i64 {
    sums[..BYTES]
        .iter()
        .zip(pegs.to_le_bytes())
        .fold(0, |total, (sums, byte)| total.wrapping_add(sums[usize::from(byte)]))
}

/// The standard hasher would take most of the search's time.
#[derive(Default)]
struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, key: u64) {
        let mixed = hash(u128::from(self.0 ^ key));
        self.0 = mixed ^ mixed >> 32;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
