//! A binary arithmetic coder: an answer that was likely costs a small fraction of a bit.

/// Chances are counted in parts of this.
pub(super) const CERTAIN: u32 = 1 << 16;

/// The numbers that the answers so far leave open, less the leading bytes that they all share.
struct Interval {
    low: u32,
    high: u32,
}

impl Interval {
    const WHOLE: Self = Self { low: 0, high: u32::MAX };

    /// The last number that means yes. `chance` is below [`CERTAIN`].
    fn boundary(&self, chance: u32) -> u32 {
        self.low + (u64::from(self.high - self.low) * u64::from(chance) / u64::from(CERTAIN)) as u32
    }

    fn narrow(&mut self, boundary: u32, yes: bool, mut settle: impl FnMut(u8)) {
        if yes {
            self.high = boundary;
        } else {
            self.low = boundary + 1;
        }
        while self.low >> 24 == self.high >> 24 {
            settle((self.low >> 24) as u8);
            *self = Self { low: self.low << 8, high: self.high << 8 | 0xFF };
        }
    }
}

pub(super) struct Decoder {
    interval: Interval,
    number: u32,
    bytes: std::vec::IntoIter<u8>,
}

impl Decoder {
    /// Past the end of `bytes` it reads zeros.
    pub(super) fn new(bytes: Vec<u8>) -> Self {
        let mut bytes = bytes.into_iter();
        let number = u32::from_be_bytes([(); 4].map(|()| bytes.next().unwrap_or(0)));
        Self { interval: Interval::WHOLE, number, bytes }
    }

    pub(super) fn read(&mut self, chance: u32) -> bool {
        let boundary = self.interval.boundary(chance);
        let yes = self.number <= boundary;
        self.interval.narrow(boundary, yes, |_| {
            self.number = self.number << 8 | u32::from(self.bytes.next().unwrap_or(0));
        });
        yes
    }
}

#[cfg(any(test, feature = "generators"))]
pub(super) struct Encoder {
    interval: Interval,
    bytes: Vec<u8>,
}

#[cfg(any(test, feature = "generators"))]
impl Encoder {
    pub(super) fn new() -> Self {
        Self { interval: Interval::WHOLE, bytes: Vec::new() }
    }

    pub(super) fn write(&mut self, chance: u32, yes: bool) {
        self.interval.narrow(self.interval.boundary(chance), yes, |byte| self.bytes.push(byte));
    }

    pub(super) fn finish(mut self) -> Vec<u8> {
        self.bytes.extend(self.interval.low.to_be_bytes());
        self.bytes
    }
}

#[cfg(test)]
mod tests {
    use super::{CERTAIN, Decoder, Encoder};
    use crate::rng::Rng;

    #[test]
    fn answers_come_back_however_badly_they_were_predicted() {
        let mut rng = Rng::new(1);
        let chances = [0, 1, 300, CERTAIN / 2, CERTAIN - 1];
        let answers: Vec<_> = (0..50_000).map(|_| (rng.pick(&chances).unwrap(), rng.below(2) == 0)).collect();
        let mut encoder = Encoder::new();
        answers.iter().for_each(|&(chance, yes)| encoder.write(chance, yes));
        let mut decoder = Decoder::new(encoder.finish());
        assert!(answers.iter().all(|&(chance, yes)| decoder.read(chance) == yes));
    }
}
