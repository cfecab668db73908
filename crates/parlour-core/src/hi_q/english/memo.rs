//! What a search remembers, in a fixed amount of memory.

/// A position with a note in its top byte, which the board does not use.
pub(super) fn entry(pegs: u64, note: u8) -> u64 {
    pegs | u64::from(note) << 56
}

/// The position and the note of an [`entry`].
pub(super) fn split(entry: u64) -> (u64, u8) {
    (entry << 8 >> 8, (entry >> 56) as u8)
}

/// A cache of one byte for each position. It may forget a position, but never mistakes one for another.
pub(super) struct Memo {
    /// Pairs of entries. The first keeps the position with more pegs, which took more work.
    entries: Vec<u64>,
}

impl Memo {
    pub(super) fn new(bytes: usize) -> Self {
        Self { entries: vec![0; bytes / 16 * 2] }
    }

    #[cfg(feature = "generators")]
    pub(super) fn clear(&mut self) {
        self.entries.fill(0);
    }

    fn pair(&self, pegs: u64) -> usize {
        (((scatter(pegs) >> 32) * self.entries.len() as u64) >> 32) as usize & !1
    }

    /// The note for `pegs`, or 0 if there is none.
    pub(super) fn get(&self, pegs: u64) -> u8 {
        let pair = &self.entries[self.pair(pegs)..][..2];
        pair.iter().map(|&entry| split(entry)).find(|&(other, _)| other == pegs).map_or(0, |(_, note)| note)
    }

    pub(super) fn set(&mut self, pegs: u64, note: u8) {
        let first = self.pair(pegs);
        let (kept, _) = split(self.entries[first]);
        let entry = entry(pegs, note);
        if pegs.count_ones() < kept.count_ones() {
            self.entries[first + 1] = entry;
            return;
        }
        if kept != pegs && kept != 0 {
            self.entries[first + 1] = self.entries[first];
        }
        self.entries[first] = entry;
    }
}

/// A hash whose high bits depend on every peg.
pub(super) fn scatter(pegs: u64) -> u64 {
    (pegs ^ pegs >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}
