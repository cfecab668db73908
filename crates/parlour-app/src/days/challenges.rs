//! Which puzzles a date has. Links name only the date, so nothing here may change.

use parlour_core::Date;
use parlour_core::connect_four::Puzzle;
use parlour_core::hi_q::{Grade, HiQ};
use parlour_records::GameId;

use crate::link::Link;

/// The link to the game of a date. Match-3's is a level of the journey, though its `daily` links still open.
pub(crate) fn link(game: GameId, date: Date) -> Link {
    Link::new().with(if game == GameId::MatchThree { "level" } else { "daily" }, date)
}

/// The length of Connect Four's puzzle, which grows from Monday to Sunday.
pub(crate) fn win_in(date: Date) -> u32 {
    [2, 3, 3, 3, 4, 4, 5][usize::from(date.weekday())]
}

pub(crate) fn connect_four_puzzle(date: Date) -> Puzzle {
    Puzzle::new(date.seed(), win_in(date))
}

/// The grade of Hi-Q's puzzle, from 1: easy on Monday and Tuesday, hard at the weekend.
pub(crate) fn peg_grade(date: Date) -> u8 {
    [1, 1, 2, 2, 2, 3, 3][usize::from(date.weekday())]
}

pub(crate) fn hi_q_start(date: Date) -> HiQ {
    HiQ::puzzle(date.seed(), Grade::ALL[usize::from(peg_grade(date)) - 1])
}
