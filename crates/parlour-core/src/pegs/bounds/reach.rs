//! An easier game, in which a hole that has ever been full, or ever empty, can serve as such for ever.

use crate::pegs::PegSolitaire;

/// The holes that the easier game can fill and empty. The real game can do no more.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::pegs) struct Reach {
    pub(in crate::pegs) full: u128,
    pub(in crate::pegs) empty: u128,
}

impl Reach {
    pub(in crate::pegs) fn of(game: &PegSolitaire) -> Self {
        let mut reach = Self { full: game.pegs.0, empty: game.empty().0 };
        loop {
            let before = reach;
            for (direction, jumpers) in game.layout.jumpers(reach.full, reach.empty).into_iter().enumerate() {
                // Directions come in pairs, and what is behind a hole one way is ahead of it the other.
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
