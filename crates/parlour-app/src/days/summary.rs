use parlour_records::DaySummary;

use crate::{Text, text};

pub fn summary_text(summary: DaySummary) -> Text {
    match summary {
        DaySummary::Done => text::day_done(),
        DaySummary::Puzzle { win_in, assisted: true, ms, .. } => {
            text::C4SolvedWithHint { moves: win_in, time: text::duration(ms) }.text()
        }
        DaySummary::Puzzle { win_in, slips, ms, .. } => {
            text::C4SolvedUnaided { moves: win_in, time: text::duration(ms), slips }.text()
        }
        DaySummary::Timed { score, level } => text::MatchThreeSummary { points: score, level }.text(),
        DaySummary::Level { swaps, par, assisted: false } => text::DayLevelWon { swaps, par }.text(),
        DaySummary::Level { swaps, par, assisted: true } => text::DayLevelWonWithHelp { swaps, par }.text(),
        DaySummary::Pegs { pegs, centre, assisted, ms } => match (centre, assisted) {
            (true, false) => text::peg_perfect_in(text::duration(ms)),
            (true, true) => text::peg_perfect_with_help(text::duration(ms)),
            (false, false) => text::PegLeftIn { pegs, time: text::duration(ms) }.text(),
            (false, true) => text::PegLeftWithHelp { pegs, time: text::duration(ms) }.text(),
        },
    }
}

/// Three for a game without fault or help, and one for finishing at all.
pub(crate) fn stars(summary: DaySummary) -> Option<u32> {
    let (is_flawless, is_good) = match summary {
        DaySummary::Done | DaySummary::Timed { .. } => return None,
        DaySummary::Puzzle { slips, assisted, .. } => (slips == 0 && !assisted, !assisted),
        DaySummary::Level { swaps, par, assisted } => (swaps <= par && !assisted, !assisted),
        DaySummary::Pegs { pegs, centre, assisted, .. } => {
            (centre && !assisted, centre || pegs <= 2 && !assisted)
        }
    };
    Some(1 + u32::from(is_good) + u32::from(is_flawless))
}
