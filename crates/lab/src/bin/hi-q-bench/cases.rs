//! Seeded positions, and the hunt for the most costly ones.

use std::collections::HashSet;

use fastrand::Rng;
use parlour_core::hi_q::{HiQ, Hole, Start};
use parlour_core::{Game, Round};

/// A position, with the way to it.
pub type Case = Round<HiQ>;

/// Adds random jumps until `pegs` are left or the game ends.
fn play_down(mut case: Case, pegs: u32, rng: &mut Rng) -> Case {
    while case.game().pegs().count() > pegs
        && let Some(jump) = rng.choice(case.game().moves())
    {
        case.play(jump).expect("the jump is legal");
    }
    case
}

fn english_holes() -> impl Iterator<Item = Hole> {
    HiQ::from(Start::Standard).layout().holes().iter()
}

/// `pegs` on the English board, to finish in the centre, unless there are none.
fn scattered(pegs: impl Iterator<Item = Hole>) -> Option<Case> {
    let standard = HiQ::from(Start::Standard);
    HiQ::new(standard.layout(), pegs.collect(), standard.finish()).ok().map(Case::new)
}

/// Where positions come from.
#[derive(Clone, Copy)]
pub enum Source {
    /// Random play from a start, down to any number of pegs.
    Play(Start),
    /// Any number of pegs, anywhere.
    Scatter,
}

impl Source {
    pub fn draw(self, rng: &mut Rng) -> Case {
        match self {
            Self::Play(start) => play_down(Case::new(start), rng.u32(2..=start.pegs().count()), rng),
            Self::Scatter => {
                let mut holes: Vec<Hole> = english_holes().collect();
                rng.shuffle(&mut holes);
                scattered(holes.into_iter().take(rng.usize(2..=32))).expect("it has pegs")
            }
        }
    }

    /// A position much like `case`.
    fn vary(self, case: &Case, rng: &mut Rng) -> Case {
        let pegs = case.game().pegs();
        match self {
            Self::Play(start) => {
                // Leaving a jump out also drops those that depended on it.
                let left_out = rng.usize(..=case.place());
                let mut varied = Case::new(start);
                for (_, &jump) in case.played().iter().enumerate().filter(|&(index, _)| index != left_out) {
                    varied.play(jump).ok();
                }
                play_down(varied, pegs.count() + 1 - rng.u32(..=2), rng)
            }
            Self::Scatter => {
                let flipped = [(); 3].map(|()| rng.usize(..44));
                let holes = english_holes()
                    .enumerate()
                    .filter(|(index, hole)| pegs.contains(*hole) != flipped.contains(index));
                scattered(holes.map(|(_, hole)| hole)).unwrap_or_else(|| case.clone())
            }
        }
    }

    /// Varies the most costly of `found` again and again, and returns the most costly of all.
    pub fn hunt<Cost: Ord>(
        self,
        mut found: Vec<(Cost, Case)>,
        tries: usize,
        rng: &mut Rng,
        mut cost: impl FnMut(&Case) -> Cost,
    ) -> Vec<(Cost, Case)> {
        const KEPT: usize = 24;
        let mut seen: HashSet<HiQ> = found.iter().map(|(_, case)| *case.game()).collect();
        let keep_the_worst = |found: &mut Vec<(Cost, Case)>| {
            found.sort_by(|a, b| b.0.cmp(&a.0));
            found.truncate(KEPT);
        };
        keep_the_worst(&mut found);
        for _ in 0..tries {
            let case = self.vary(&found[rng.usize(..found.len())].1, rng);
            if seen.insert(*case.game()) {
                found.push((cost(&case), case));
                keep_the_worst(&mut found);
            }
        }
        found
    }
}
