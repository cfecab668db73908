//! The idea of each group, as something that can be checked of a puzzle.

use parlour_core::Game;
use parlour_core::gem_puzzle::{Colour, Event, GemPuzzle, Place, Solver, Swap, WithPar};

/// What the ten puzzles of a group have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// It can be cleared one run at a time, with no cascade.
    Threes,
    /// A swap of the shortest line can be made at once, and then fails.
    Order,
    /// No line clears it without a swap that sets off two cascades in a row.
    Fall,
    /// No line clears it without a swap that makes runs of two colours.
    TwoRuns,
    /// A first swap clears four or more of a colour, and leaves too few of it.
    Save,
    /// Twice or more on the shortest line, another swap would empty a column and cut gems off.
    Bridge,
}

impl Idea {
    /// The ideas, in the order of their groups.
    pub const ALL: [Self; 6] =
        [Self::Threes, Self::Order, Self::Fall, Self::TwoRuns, Self::Save, Self::Bridge];

    /// The idea of the puzzle with this number, from 1.
    pub fn of_puzzle(number: u32) -> Self {
        Self::ALL[((number - 1) / WithPar::PER_GROUP) as usize]
    }

    /// Whether a puzzle that can be cleared has this idea.
    pub fn is_in(self, start: GemPuzzle, solver: &mut Solver) -> bool {
        match self {
            Self::Threes => clears_without(start, solver, |played| played.waves.len() > 1),
            Self::Order => {
                let line = shortest_line(start, solver);
                let is_needed_later = |early: &Played| {
                    line.iter().any(|later| later.swap == early.swap && later.waves[0] == early.waves[0])
                };
                each_swap(start).filter(is_needed_later).any(|early| !early.is_safe(solver))
            }
            Self::Fall => !clears_without(start, solver, |played| played.waves.len() >= 3),
            Self::TwoRuns => !clears_without(start, solver, |played| {
                played.waves[0]
                    .iter()
                    .any(|&(_, colour)| played.first_cleared(colour) < played.waves[0].len())
            }),
            Self::Save => each_swap(start).any(|played| {
                let mut stranded = played.after.stranded().into_iter();
                stranded.any(|gems| !gems.is_cut_off && played.first_cleared(gems.colour) >= 4)
            }),
            Self::Bridge => {
                let cuts_off = |played: Played| played.after.stranded().iter().any(|gems| gems.is_cut_off);
                let line = shortest_line(start, solver);
                line.iter().filter(|played| each_swap(played.before).any(cuts_off)).count() >= 2
            }
        }
    }
}

/// A swap, and all that came of it.
struct Played {
    before: GemPuzzle,
    swap: Swap,
    /// The gems that the swap cleared, and then those of each cascade.
    waves: Vec<Vec<(Place, Colour)>>,
    after: GemPuzzle,
}

impl Played {
    fn new(before: GemPuzzle, swap: Swap) -> Self {
        let mut after = before;
        let events = after.play(swap).expect("the rules offered this swap");
        let cleared = |event| if let Event::Cleared { gems, .. } = event { Some(gems) } else { None };
        Self { before, swap, waves: events.into_iter().filter_map(cleared).collect(), after }
    }

    fn first_cleared(&self, colour: Colour) -> usize {
        self.waves[0].iter().filter(|gem| gem.1 == colour).count()
    }

    fn is_safe(&self, solver: &mut Solver) -> bool {
        solver.solve(&self.after).fewest_swaps.is_some()
    }
}

fn each_swap(position: GemPuzzle) -> impl Iterator<Item = Played> {
    position.moves().into_iter().map(move |swap| Played::new(position, swap))
}

fn shortest_line(mut position: GemPuzzle, solver: &mut Solver) -> Vec<Played> {
    let next = || {
        let played = Played::new(position, solver.solve(&position).best_swap?);
        position = played.after;
        Some(played)
    };
    std::iter::from_fn(next).collect()
}

fn clears_without(position: GemPuzzle, solver: &mut Solver, is_barred: fn(&Played) -> bool) -> bool {
    position.gem_count() == 0
        || each_swap(position).any(|played| {
            !is_barred(&played) && played.is_safe(solver) && clears_without(played.after, solver, is_barred)
        })
}
