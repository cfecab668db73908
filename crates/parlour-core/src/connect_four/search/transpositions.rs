//! The table of positions already searched.

use super::Bounds;

/// The low bits of an entry hold three fields of six bits: the logarithm of the work, how far the low
/// bound has risen, and how far the high bound has fallen. So an empty entry says that nothing is known.
const DATA_BITS: u32 = 18;
const FIELD: u64 = 0x3F;
const KEY_BITS: u32 = 49;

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
    /// bit of the product, so no position is ever taken for another.
    fn locate(&self, key: u64) -> (usize, u64) {
        let hash = key.wrapping_mul(0x9E37_79B9_7F4A_7C15) << (64 - KEY_BITS);
        ((hash >> (64 - self.index_bits)) as usize, hash << self.index_bits >> DATA_BITS)
    }

    pub fn get(&self, key: u64) -> Bounds {
        let (index, tag) = self.locate(key);
        bounds(find(self.buckets[index], tag))
    }

    /// Adds what a search of `nodes` nodes proved.
    pub fn put(&mut self, key: u64, proved: Bounds, nodes: u64) {
        let (index, tag) = self.locate(key);
        let known = find(self.buckets[index], tag);
        let Bounds { low, high } = proved.and(bounds(known));
        let work = u64::from((nodes | 1).ilog2()).max(known & FIELD);
        let (risen, fallen) = ((low - Bounds::UNKNOWN.low) as u64, (Bounds::UNKNOWN.high - high) as u64);
        let entry = tag << DATA_BITS | fallen << 12 | risen << 6 | work;
        let [costly, latest] = &mut self.buckets[index];
        if *costly >> DATA_BITS == tag {
            *costly = entry;
        } else if work >= *costly & FIELD {
            *latest = std::mem::replace(costly, entry);
        } else {
            *latest = entry;
        }
    }
}

/// The entry with `tag`, or an empty one. Masks in place of branches let several look-ups overlap.
fn find(bucket: [u64; 2], tag: u64) -> u64 {
    let [costly, latest] = bucket.map(|entry| entry & u64::from(entry >> DATA_BITS == tag).wrapping_neg());
    costly | latest
}

fn bounds(entry: u64) -> Bounds {
    let field = |shift: u32| (entry >> shift & FIELD) as i32;
    Bounds { low: Bounds::UNKNOWN.low + field(6), high: Bounds::UNKNOWN.high - field(12) }
}
