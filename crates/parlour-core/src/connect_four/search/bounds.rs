/// What is known of a score: it lies in `low..=high`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub low: i32,
    pub high: i32,
}

impl Bounds {
    pub const UNKNOWN: Self = Self { low: -21, high: 21 };

    pub fn exact(score: i32) -> Self {
        Self { low: score, high: score }
    }

    /// What a search learnt that returned `bound` when asked for `target`.
    pub fn proved(bound: i32, target: i32) -> Self {
        if bound >= target {
            Self { low: bound, ..Self::UNKNOWN }
        } else {
            Self { high: bound, ..Self::UNKNOWN }
        }
    }

    pub fn is_exact(self) -> bool {
        self.low == self.high
    }

    /// Whether it is known who wins.
    pub fn is_decided(self) -> bool {
        self.low.signum() == self.high.signum()
    }

    /// The same knowledge from the opponent's side.
    pub fn flipped(self) -> Self {
        Self { low: -self.high, high: -self.low }
    }

    pub fn flipped_if(self, flips: bool) -> Self {
        if flips { self.flipped() } else { self }
    }

    pub fn and(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    /// The bound that tells whether the score reaches `target`, if one does.
    pub fn answer(self, target: i32) -> Option<i32> {
        if self.low >= target { Some(self.low) } else { (self.high < target).then_some(self.high) }
    }

    /// The open target that is nearest to asking who wins.
    pub fn closest_target(self) -> i32 {
        1.max(self.low + 1).min(self.high)
    }

    /// The target to try next. Large scores go first, because a quick win takes only a shallow search. Small
    /// ones all cost about the same, and are likelier the nearer they are to a draw.
    pub fn next_target(self) -> i32 {
        if self.low > -7 && self.high < 7 {
            return self.closest_target();
        }
        let middle = self.low + (self.high - self.low) / 2;
        1 + if middle <= 0 { middle.min(self.low / 2) } else { middle.max(self.high / 2) }
    }
}
