//! The table of positions already searched.

use super::Bounds;

/// The low bits of an entry hold three fields of six bits: the work, the low bound and the high bound.
const DATA_BITS: u32 = 18;
const FIELD: u64 = 0x3F;
const KEY_BITS: u32 = 49;
const SCORE_OFFSET: i32 = 32;

/// Buckets of two entries: the costliest result so far, and the latest.
pub struct Transpositions {
    buckets: Vec<[u64; 2]>,
    index_bits: u32,
}

impl Transpositions {
    /// A table of `16 << index_bits` bytes, which [`allocate`](Self::allocate) makes ready.
    pub fn new(index_bits: u32) -> Self {
        Self { buckets: Vec::new(), index_bits }
    }

    pub fn allocate(&mut self) {
        if self.buckets.is_empty() {
            self.buckets = vec![[0; 2]; 1 << self.index_bits];
        }
    }

    #[cfg(feature = "generators")]
    pub fn clear(&mut self) {
        self.allocate();
        self.buckets.fill([0; 2]);
    }

    /// The bucket and the tag of `key`. An odd multiplier permutes the keys, and the two parts cover every
    /// bit of the product, so no position is ever taken for another. No tag is 0, as an empty entry's is.
    fn locate(&self, key: u64) -> (usize, u64) {
        let hash = key.wrapping_mul(0x9E37_79B9_7F4A_7C15) << (64 - KEY_BITS);
        ((hash >> (64 - self.index_bits)) as usize, hash << self.index_bits >> DATA_BITS | 1)
    }

    pub fn get(&self, key: u64) -> Bounds {
        let (index, tag) = self.locate(key);
        let [costly, latest] = self.buckets[index];
        let entry = if costly >> DATA_BITS == tag { costly } else { latest };
        if entry >> DATA_BITS == tag { bounds(entry) } else { Bounds::UNKNOWN }
    }

    /// Adds what a search of `nodes` nodes proved.
    pub fn put(&mut self, key: u64, mut proved: Bounds, nodes: u64) {
        let (index, tag) = self.locate(key);
        let [costly, latest] = &mut self.buckets[index];
        let mut work = u64::from((nodes | 1).ilog2());
        for known in [*costly, *latest] {
            if known >> DATA_BITS == tag {
                proved = proved.and(bounds(known));
                work = work.max(known & FIELD);
            }
        }
        let field = |score: i32| (score + SCORE_OFFSET) as u64;
        let entry = tag << DATA_BITS | field(proved.high) << 12 | field(proved.low) << 6 | work;
        if *costly >> DATA_BITS == tag {
            *costly = entry;
        } else if work >= *costly & FIELD {
            *latest = std::mem::replace(costly, entry);
        } else {
            *latest = entry;
        }
    }
}

fn bounds(entry: u64) -> Bounds {
    let score = |shift: u32| (entry >> shift & FIELD) as i32 - SCORE_OFFSET;
    Bounds { low: score(6), high: score(12) }
}
