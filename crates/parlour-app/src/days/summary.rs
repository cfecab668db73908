use parlour_records::DaySummary;

use crate::{Text, text};

pub fn summary_text(summary: DaySummary) -> Text {
    match summary {
        DaySummary::Done => text::day_done(),
        DaySummary::Puzzle { win_in, assisted: true, ms, .. } => {
            text::c4_solved_with_hint(win_in, text::duration(ms))
        }
        DaySummary::Puzzle { win_in, slips, ms, .. } => {
            text::c4_solved_unaided(win_in, text::duration(ms), slips)
        }
        DaySummary::Timed { score, level } => text::match_three_summary(score, level),
        DaySummary::Level { swaps, par, assisted: false } => text::day_level_won(swaps, par),
        DaySummary::Level { swaps, par, assisted: true } => text::day_level_won_with_help(swaps, par),
        DaySummary::Pegs { pegs, centre, assisted, ms } => match (centre, assisted) {
            (true, false) => text::peg_perfect_in(text::duration(ms)),
            (true, true) => text::peg_perfect_with_help(text::duration(ms)),
            (false, false) => text::peg_left_in(pegs, text::duration(ms)),
            (false, true) => text::peg_left_with_help(pegs, text::duration(ms)),
        },
    }
}
