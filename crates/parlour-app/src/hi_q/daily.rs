//! Which puzzle a date has. Links name only the date, so nothing here may change.

use parlour_core::Date;
use parlour_core::hi_q::{Grade, HiQ};

/// The puzzle's grade, from 1: easy on Monday and Tuesday, hard at the weekend.
pub(crate) fn grade(date: Date) -> u8 {
    [1, 1, 2, 2, 2, 3, 3][usize::from(date.weekday())]
}

pub(crate) fn start(date: Date) -> HiQ {
    HiQ::puzzle(date.seed(), Grade::ALL[usize::from(grade(date)) - 1])
}
