//! Which holes could ever be full or empty. It plays an easier game, in which a hole that has once been full
//! always counts as full, and one that has once been empty always counts as empty too.

use crate::hi_q::HiQ;

/// The holes that the easier game can fill and empty. The real game can do no more.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::hi_q::any_board) struct Reach {
    pub(in crate::hi_q::any_board) full: u128,
    pub(in crate::hi_q::any_board) empty: u128,
}

impl Reach {
    pub(in crate::hi_q::any_board) fn of(game: &HiQ) -> Self {
        let mut reach = Self { full: game.pegs.0, empty: game.empty().0 };
        loop {
            let before = reach;
            for (direction, jumpers) in game.layout.jumpers(reach.full, reach.empty).into_iter().enumerate() {
                // Directions come in opposite pairs, so what is behind a hole in one direction is ahead of it
                // in the other.
                let ahead = |steps| game.layout.behind(jumpers, steps)[direction ^ 1];
                reach.empty |= jumpers | ahead(1);
                reach.full |= ahead(2);
            }
            if reach == before {
                return reach;
            }
        }
    }
}
