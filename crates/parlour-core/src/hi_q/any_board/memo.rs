//! What a search remembers, in a fixed amount of memory.

/// An entry keeps its note in the top byte, which no board uses.
const NOTE_SHIFT: u32 = 120;

/// A cache of one byte for each position. It may forget a position, but never mistakes one for another.
pub(in crate::hi_q) struct Memo {
    /// The first of a pair keeps the position with more pegs, which took more work.
    pairs: Vec<[u128; 2]>,
}

impl Memo {
    /// A memo of `bytes` bytes, which must be a power of two.
    pub(in crate::hi_q) fn new(bytes: usize) -> Self {
        Self { pairs: vec![[0; 2]; bytes / size_of::<[u128; 2]>()] }
    }

    fn index(&self, pegs: u128) -> usize {
        (hash(pegs) >> 32) as usize & (self.pairs.len() - 1)
    }

    /// The note for `pegs`, or 0 if there is none.
    pub(in crate::hi_q) fn get(&self, pegs: u128) -> u8 {
        let found = self.pairs[self.index(pegs)].into_iter().find(|&entry| pegs_of(entry) == pegs);
        found.map_or(0, |entry| (entry >> NOTE_SHIFT) as u8)
    }

    pub(in crate::hi_q) fn set(&mut self, pegs: u128, note: u8) {
        let index = self.index(pegs);
        let [first, second] = self.pairs[index];
        let entry = pegs | u128::from(note) << NOTE_SHIFT;
        self.pairs[index] = if pegs_of(first) == pegs {
            [entry, second]
        } else if pegs.count_ones() < pegs_of(first).count_ones() {
            [first, entry]
        } else {
            [entry, first]
        };
    }
}

fn pegs_of(entry: u128) -> u128 {
    entry % (1 << NOTE_SHIFT)
}

/// A hash whose high half depends on every peg.
pub(in crate::hi_q) fn hash(pegs: u128) -> u64 {
    let folded = pegs as u64 ^ ((pegs >> 64) as u64).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    (folded ^ folded >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}
