//! The number of moves to beat, and the medals on the way to it.

use parlour_core::hi_q::Solution;
use parlour_records::FewestMoves;

use crate::{Text, text};

/// The moves of a start's shortest known solution. The page calls it par only if it is proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    pub moves: u32,
    pub is_proven: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Par {
    /// Known before any file has loaded. Bergholt found the moves in 1912, and Beasley proved them least.
    pub(super) const STANDARD: Self = Self { moves: 18, is_proven: true };

    pub(super) fn of(solution: &Solution) -> Self {
        Self { moves: solution.moves() as u32, is_proven: solution.is_shortest() }
    }

    /// Its label as a figure.
    pub fn name(self) -> Text {
        if self.is_proven { text::peg_par() } else { text::peg_to_beat() }
    }

    /// What its solution is called.
    pub fn solution_name(self) -> Text {
        if self.is_proven { text::peg_shortest() } else { text::peg_shortest_found() }
    }

    pub fn sentence(self) -> Text {
        if self.is_proven { text::peg_par_is(self.moves) } else { text::peg_shortest_known(self.moves) }
    }

    /// Whether anything shorter could exist.
    pub fn certainty(self) -> Text {
        if self.is_proven { text::peg_par_proven() } else { text::peg_par_unproven() }
    }

    /// The most moves that earn `medal`. Each medal lies a sixth of par from the next, and at least one move.
    pub fn moves_for(self, medal: Medal) -> u32 {
        self.moves + (Medal::Gold as u32 - medal as u32) * (self.moves / 6).max(1)
    }

    /// Hints follow the shortest line, so gold is only for a game without help.
    pub fn medal(self, moves: u32, is_assisted: bool) -> Option<Medal> {
        let is_earned =
            |&medal: &Medal| moves <= self.moves_for(medal) && !(is_assisted && medal == Medal::Gold);
        Medal::ALL.into_iter().rfind(is_earned)
    }

    pub fn best_medal(self, best: &FewestMoves) -> Option<Medal> {
        self.medal(best.moves, true).max(best.unassisted.and_then(|moves| self.medal(moves, false)))
    }

    /// What a perfect finish has earned, and what the next medal takes.
    pub(super) fn judge(self, moves: u32, is_assisted: bool) -> Text {
        let medal = self.medal(moves, is_assisted);
        let next = match medal {
            None => text::peg_bronze_takes(self.moves_for(Medal::Bronze)),
            Some(Medal::Bronze) => text::peg_silver_takes(self.moves_for(Medal::Silver)),
            Some(Medal::Silver) => text::peg_gold_takes(self.moves),
            Some(Medal::Gold) if moves < self.moves => text::peg_beat_known(),
            Some(Medal::Gold) => self.certainty(),
        };
        text::sentences(medal.map(|medal| text::peg_medal_won(medal.name())).into_iter().chain([next]))
    }
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub fn name(self) -> Text {
        match self {
            Self::Bronze => text::peg_bronze(),
            Self::Silver => text::peg_silver(),
            Self::Gold => text::peg_gold(),
        }
    }
}
