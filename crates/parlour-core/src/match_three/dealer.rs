//! Everything that is left to chance: deals, refills and shuffles.
//!
//! The order of the draws is part of what a seed means, and tests pin it.

use super::{Board, Colour, Event, Pattern, Place, Rules, Spawn, Tile};
use crate::rng::Rng;

/// How many arrangements a shuffle tries before it gives the tiles new colours.
const SHUFFLE_TRIES: usize = 1_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Dealer {
    rng: Rng,
    rules: &'static Rules,
    /// Whether the level's first refill is still to come.
    owes_star: bool,
}

impl Dealer {
    pub(super) fn new(seed: u64, rules: &'static Rules) -> Self {
        Self { rng: Rng::new(seed), rules, owes_star: true }
    }

    /// A board for `level` with a move, no match and no star.
    pub(super) fn deal(&mut self, level: u32) -> Board {
        self.owes_star = true;
        let mut board = Board::BLANK;
        for tile in &mut board.0 {
            tile.pattern = self.pattern(level, 0);
        }
        self.paint(&mut board);
        board
    }

    /// Fills as many places at the top of each column as `gaps` says.
    pub(super) fn refill(&mut self, board: &mut Board, gaps: [usize; Place::SIDE], level: u32) -> Vec<Spawn> {
        let mut spawns = Vec::new();
        for place in Place::all().filter(|place| place.row() < gaps[place.column()]) {
            let tile = Tile::new(self.colour(), self.pattern(level, self.rules.star_per_mille));
            board.put(place, tile);
            spawns.push(Spawn { place, tile, rows_above: gaps[place.column()] - place.row() });
        }
        if std::mem::take(&mut self.owes_star) && !board.0.iter().any(|tile| tile.is_star()) {
            let chosen = self.rng.below(spawns.len());
            let spawn = &mut spawns[chosen];
            spawn.tile.pattern = Pattern::Star;
            board.put(spawn.place, spawn.tile);
        }
        spawns
    }

    /// Rearranges `board` so that it has a move and no match.
    pub(super) fn shuffle(&mut self, board: &mut Board) -> Event {
        let paths = (0..SHUFFLE_TRIES).find_map(|_| self.try_to_rearrange(board)).unwrap_or_else(|| {
            self.paint(board);
            Place::all().map(|place| (place, place)).collect()
        });
        Event::Shuffled { board: *board, paths }
    }

    /// Lays the tiles out in a random order, passing over any that would end a run. A plain shuffle
    /// would hardly ever be free of matches on a board of few colours.
    fn try_to_rearrange(&mut self, board: &mut Board) -> Option<Vec<(Place, Place)>> {
        let mut left: Vec<Place> = Place::all().collect();
        let mut arranged = Board::BLANK;
        let mut paths = Vec::new();
        for to in Place::all() {
            let start = self.rng.below(left.len());
            let fits = |&index: &usize| !arranged.would_end_run(to, board.tile(left[index]).colour);
            let from = left.swap_remove((start..left.len()).chain(0..start).find(fits)?);
            arranged.put(to, board.tile(from));
            paths.push((from, to));
        }
        arranged.has_move().then(|| {
            *board = arranged;
            paths
        })
    }

    /// Gives every tile a new colour, so that the board has a move and no match.
    fn paint(&mut self, board: &mut Board) {
        loop {
            for place in Place::all() {
                let mut colour = self.colour();
                while board.would_end_run(place, colour) {
                    colour = self.colour();
                }
                board.put(place, Tile { colour, ..board.tile(place) });
            }
            if board.has_move() {
                return;
            }
        }
    }

    fn colour(&mut self) -> Colour {
        Colour::ALL[self.rng.below(Colour::ALL.len())]
    }

    fn pattern(&mut self, level: u32, star_per_mille: usize) -> Pattern {
        let Some(roll) = self.rng.below(1000).checked_sub(star_per_mille) else { return Pattern::Star };
        self.rules.unlocked(level).get(roll / self.rules.pattern_per_mille).copied().unwrap_or(Pattern::Flat)
    }
}

#[cfg(test)]
mod tests {
    use super::{Board, Dealer, Pattern, Rules};

    #[test]
    fn tiles_that_no_arrangement_suits_get_new_colours_and_keep_their_patterns() {
        let mut board = Board::BLANK;
        board.0[9].pattern = Pattern::Star;
        let patterns = board.0.map(|tile| tile.pattern);
        Dealer::new(1, Rules::first()).shuffle(&mut board);
        assert!(board.has_move() && !board.has_match());
        assert_eq!(board.0.map(|tile| tile.pattern), patterns);
    }
}
