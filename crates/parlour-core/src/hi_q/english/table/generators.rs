//! Support for the program that makes the table. Nothing here is stable.

use super::coder::Encoder;
use super::level::TableLevel;
use super::{FORMAT, LEVELS, Walk};
use crate::hi_q::english::bits::{self, Score};

/// Every position that can be reached from the standard start, up to symmetry, with its exact score.
///
/// It uses neither the coach's search nor its pagodas. It takes about 430 MiB.
pub struct Enumeration {
    levels: Vec<TableLevel>,
}

impl Enumeration {
    /// Lists the positions forwards and scores them backwards, with a line to `report` for each level.
    pub fn new(mut report: impl FnMut(&str)) -> Self {
        let mut levels = Vec::new();
        let mut level = TableLevel::first();
        for pegs in (1..=32).rev() {
            report(&format!("listed {} positions of {pegs} pegs", entries(&level).count()));
            let mut next = TableLevel::new();
            entries(&level).for_each(|(parent, _)| next.add_children(parent, 0));
            levels.push(std::mem::replace(&mut level, next));
        }
        let mut below = &level;
        for (level, pegs) in levels.iter_mut().rev().zip(1..) {
            for slot in 0..level.slots() {
                if let Some((position, _)) = level.at(slot) {
                    level.set_at(slot, best_score(position, below));
                }
            }
            report(&format!("scored the positions of {pegs} pegs"));
            below = level;
        }
        Self { levels }
    }

    /// How many positions there are.
    pub fn reachable(&self) -> usize {
        self.levels.iter().flat_map(entries).count()
    }

    /// How many of them can reach one peg in the centre.
    pub fn winning(&self) -> usize {
        self.levels.iter().flat_map(entries).filter(|&(_, score)| score == 0).count()
    }

    /// The text of `hi-q-table.js`.
    pub fn table_script(&self) -> String {
        let (mut walk, mut encoder, mut payload) = (Walk::new(), Encoder::new(), vec![FORMAT]);
        while walk.levels.len() < LEVELS {
            let level = &self.levels[walk.levels.len()];
            let checksum = walk.step(|position, score, chance| {
                let yes = level.get(position) == Some(score);
                encoder.write(chance, yes);
                yes
            });
            payload.extend(checksum.into_iter().flat_map(u32::to_le_bytes));
        }
        payload.extend(encoder.finish());
        crate::table::wrap("hi-q-table", &payload)
    }
}

fn entries(level: &TableLevel) -> impl Iterator<Item = (u64, Score)> {
    (0..level.slots()).filter_map(|slot| level.at(slot))
}

fn best_score(position: u64, below: &TableLevel) -> Score {
    let mut best = bits::score(position);
    bits::each_jump(position, |jump| {
        let child = below.get(bits::canonical(position ^ jump.bits()));
        best = best.min(child.expect("every child was listed"));
    });
    best
}
