//! Puzzles made from a seed. A seed means the same puzzle for ever, so no choice made here may change.

use std::fmt;

use super::bits::{self, BOARD, BitJump, CENTRE};
use super::memo::Memo;
use super::pagoda::{Finishes, Totals};
use crate::hi_q::HiQ;
use crate::rng::Rng;

const MEMO_BYTES: usize = 256 << 10;

/// How hard a puzzle is. A first jump fails when the perfect finish is impossible after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Grade {
    /// 7 or 8 pegs. Some first jumps fail, but no more than half.
    Easy,
    /// 10 or 11 pegs. More than half of the first jumps fail, but fewer than three quarters.
    Medium,
    /// 12 or 13 pegs. At least three quarters of the first jumps fail.
    Hard,
}

impl Grade {
    /// The grades, from the easiest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The grade of a puzzle with so many first jumps. One in which none fails has no grade.
    fn of(all: usize, winning: usize) -> Option<Self> {
        match all - winning {
            0 => None,
            failing if failing <= winning => Some(Self::Easy),
            failing if failing < 3 * winning => Some(Self::Medium),
            _ => Some(Self::Hard),
        }
    }

    /// The fewest pegs, and the most winning jumps that any position on the way backwards may have. Left
    /// to chance, nearly every first jump of a large puzzle would win.
    fn recipe(self) -> (usize, usize) {
        match self {
            Self::Easy => (7, 4),
            Self::Medium => (10, 3),
            Self::Hard => (12, 2),
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
        })
    }
}

impl HiQ {
    /// A puzzle on the English board that can be played down to one peg in the centre. It depends only on `seed` and `grade`.
    pub fn puzzle(seed: u64, grade: Grade) -> Self {
        // Each grade has its own stream, so that the easy puzzle is not the end of the hard one.
        let mut rng = Rng::new(Rng::new(seed).next() ^ grade as u64);
        let mut judge = Judge { finishes: Finishes::new(CENTRE, 0), memo: Memo::new(MEMO_BYTES) };
        loop {
            if let Some(pegs) = play_backwards(grade, &mut rng, &mut judge)
                && Grade::of(bits::jumps(pegs).len(), judge.winning_jumps(pegs).count()) == Some(grade)
            {
                return Self::english_to_centre(bits::unpack(pegs));
            }
        }
    }
}

/// Takes random jumps back from the perfect finish. `None` if it runs out of them.
fn play_backwards(grade: Grade, rng: &mut Rng, judge: &mut Judge) -> Option<u64> {
    let (fewest_pegs, most_winning) = grade.recipe();
    (1..fewest_pegs + rng.below(2)).try_fold(CENTRE, |pegs, _| {
        // Taking a jump back is making one with the pegs and the empty holes exchanged.
        let mut steps_back = bits::jumps(BOARD ^ pegs);
        while !steps_back.is_empty() {
            let earlier = pegs ^ steps_back.swap_remove(rng.below(steps_back.len())).bits();
            if judge.winning_jumps(earlier).nth(most_winning).is_none() {
                return Some(earlier);
            }
        }
        None
    })
}

/// Tells small positions that win from those that do not. Unlike the exact search it remembers wins too,
/// because a puzzle grows out of positions that it has just judged.
struct Judge {
    finishes: Finishes,
    memo: Memo,
}

impl Judge {
    const LOST: u8 = 1;
    const WON: u8 = 2;

    fn winning_jumps(&mut self, pegs: u64) -> impl Iterator<Item = BitJump> {
        let totals = Totals::of(pegs);
        bits::jumps(pegs).into_iter().filter(move |&jump| self.wins(pegs ^ jump.bits(), totals.after(jump)))
    }

    fn wins(&mut self, pegs: u64, totals: Totals) -> bool {
        match self.memo.get(pegs) {
            Self::WON => true,
            Self::LOST => false,
            _ if !self.finishes.within_reach(&totals) => false,
            _ => {
                let mut won = pegs == CENTRE;
                bits::each_jump(pegs, |jump| won = won || self.wins(pegs ^ jump.bits(), totals.after(jump)));
                self.memo.set(pegs, if won { Self::WON } else { Self::LOST });
                won
            }
        }
    }
}
