use parlour_records::{List, Mark};

use super::Start;
use crate::{Context, Text, text};

/// The dialog that offers the classic starts and the puzzles.
pub struct Picker {
    pub starts: Vec<StartChoice>,
}

pub struct StartChoice {
    pub start: Start,
    pub title: Text,
    /// The player's best finish, or else how many pegs it has.
    pub record: Text,
}

impl Picker {
    pub(super) fn read(cx: &mut Context) -> Self {
        Self { starts: Start::NAMED.iter().map(|&start| StartChoice::read(cx, start)).collect() }
    }
}

impl StartChoice {
    fn read(cx: &mut Context, start: Start) -> Self {
        let record = match cx.store.entries(List::Pegs(start)).first().map(|entry| &entry.mark) {
            Some(&Mark::Pegs { centre: true, ms, .. }) => text::peg_perfect_in(text::duration(ms)),
            Some(&Mark::Pegs { pegs, .. }) => text::peg_best_left(pegs),
            _ => text::peg_count(start.pegs().count()),
        };
        Self { start, title: text::peg_start_title(start.to_string()), record }
    }
}
