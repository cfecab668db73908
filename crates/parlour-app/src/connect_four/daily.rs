//! Which puzzle a date has. Links name only the date, so nothing here may change.

use parlour_core::Date;
use parlour_records::PuzzleName;

use super::GameRound;
use super::engine::MadePuzzle;

/// The puzzle's length, which grows from Monday to Sunday.
pub(crate) fn win_in(date: Date) -> u32 {
    [2, 3, 3, 3, 4, 4, 5][usize::from(date.weekday())]
}

pub(crate) fn puzzle_name(date: Date) -> PuzzleName {
    PuzzleName { is_defence: false, length: win_in(date), seed: date.seed() as u32 }
}

pub(crate) fn puzzle(date: Date) -> GameRound {
    MadePuzzle::make(puzzle_name(date)).round
}
