//! Everything that a game draws from its seed.

use super::bits::{self, Bits};
use super::swaps::Swaps;
use super::{Board, Cell, Colour, Moved, matching};
use crate::rng::Rng;

/// How often a deal or a shuffle is tried before falling back on another method.
const ATTEMPTS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Dealer {
    colours: &'static [Colour],
    /// Each column has a stream of its own, so its nth new gem depends on the seed and on nothing else.
    refills: [Rng; Cell::SIDE],
    /// For the opening board, shuffles, moss and the finale.
    chance: Rng,
}

impl Dealer {
    pub fn new(seed: u64, colours: &'static [Colour]) -> Self {
        let mut seeds = Rng::new(seed);
        Self {
            colours,
            refills: std::array::from_fn(|_| Rng::new(seeds.next())),
            chance: Rng::new(seeds.next()),
        }
    }

    pub fn refill(&mut self, column: usize) -> Colour {
        self.colours[self.refills[column].below(self.colours.len())]
    }

    pub fn pick(&mut self, set: Bits) -> Option<Cell> {
        bits::cells(set).nth(self.chance.below(set.count_ones() as usize))
    }

    /// `drawn` with a gem in each of its `open` cells, no match and, if it can be found, a swap.
    pub fn deal(&mut self, drawn: &Board, open: Bits) -> Board {
        let mut board = *drawn;
        for _ in 0..ATTEMPTS {
            board = *drawn;
            for cell in bits::cells(open) {
                let colour = self.colour_without_match(&board, cell);
                board.colours[colour as usize] |= cell.bit();
            }
            if !Swaps::on(&board).is_empty() {
                break;
            }
        }
        board
    }

    /// Rearranges `board` so that it has a swap and no match, or leaves it and returns `None`.
    pub fn shuffle(&mut self, board: &mut Board) -> Option<Vec<Moved>> {
        (0..2 * ATTEMPTS).find_map(|attempt| {
            let (shuffled, moves) = self.rearrange(board, attempt >= ATTEMPTS)?;
            if Swaps::on(&shuffled).is_empty() {
                return None;
            }
            *board = shuffled;
            Some(moves)
        })
    }

    fn rearrange(&mut self, old: &Board, may_recolour: bool) -> Option<(Board, Vec<Moved>)> {
        let cells = old.movable() & !old.keys;
        let mut board = *old;
        board.remove(cells);
        let mut unplaced = cells;
        let mut moves = Vec::new();
        for to in bits::cells(cells) {
            let matching =
                Colour::ALL.into_iter().filter(|&colour| matching::would_match(&board, to, colour));
            let unsuitable = matching.fold(0, |all, colour| all | old.of_colour(colour));
            let from = self.pick(if may_recolour { unplaced } else { unplaced & !unsuitable })?;
            let mut piece = old.piece(from)?;
            if may_recolour {
                piece = piece.with_colour(self.colour_without_match(&board, to));
            }
            unplaced &= !from.bit();
            board.put(to, piece);
            moves.push(Moved { from, to, piece });
        }
        Some((board, moves))
    }

    fn colour_without_match(&mut self, board: &Board, cell: Cell) -> Colour {
        let mut choices = self.colours.to_vec();
        choices.retain(|&colour| !matching::would_match(board, cell, colour));
        // A cell has four sides, so at most four colours are ruled out, and then purple is not among them.
        self.chance.pick(&choices).unwrap_or(Colour::Purple)
    }
}
