use serde::{Deserialize, Serialize};

use crate::{Text, text};

/// How a day's game went, with no move in it. It is stored, so a variant or a field may be added but not changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DaySummary {
    /// Connect Four's puzzle, solved after `slips` wrong moves.
    Puzzle { win_in: u32, slips: u32, assisted: bool, ms: u32 },
    /// Match-3's timed game.
    Timed { score: u32, level: u32 },
    /// A level of Match-3's journey, won.
    Level { swaps: u32, par: u32, assisted: bool },
    /// Hi-Q's puzzle, finished with `pegs` left.
    Pegs { pegs: u32, centre: bool, assisted: bool, ms: u32 },
}

impl DaySummary {
    pub fn text(self) -> Text {
        match self {
            Self::Puzzle { win_in, assisted: true, ms, .. } => {
                text::c4_solved_with_hint(win_in, text::duration(ms))
            }
            Self::Puzzle { win_in, slips, ms, .. } => {
                text::c4_solved_unaided(win_in, text::duration(ms), slips)
            }
            Self::Timed { score, level } => text::match_three_summary(score, level),
            Self::Level { swaps, par, assisted: false } => text::day_level_won(swaps, par),
            Self::Level { swaps, par, assisted: true } => text::day_level_won_with_help(swaps, par),
            Self::Pegs { pegs, centre, assisted, ms } => match (centre, assisted) {
                (true, false) => text::peg_perfect_in(text::duration(ms)),
                (true, true) => text::peg_perfect_with_help(text::duration(ms)),
                (false, false) => text::peg_left_in(pegs, text::duration(ms)),
                (false, true) => text::peg_left_with_help(pegs, text::duration(ms)),
            },
        }
    }
}
