//! Finding every swap that a board allows.

use super::bits::{self, Bits, STRIDE};
use super::{Board, Cell, Refusal, Swap};

/// The allowed swaps, each kept as its upper or left cell.
#[derive(Clone, Copy)]
pub(super) struct Swaps {
    rightward: Bits,
    downward: Bits,
}

impl Swaps {
    pub fn on(board: &Board) -> Self {
        let movable = board.movable();
        let (specials, gems) = (board.specials(), board.coloured() & movable);
        let firing = |step: usize| {
            specials & specials >> step | board.prisms & gems >> step | gems & board.prisms >> step
        };
        let mut swaps = Self { rightward: firing(1), downward: firing(STRIDE) };
        for colour in board.colours {
            // Each set holds the cells that have gems of this colour on the side that it names.
            let (left, right, above, below) = (colour << 1, colour >> 1, colour << STRIDE, colour >> STRIDE);
            let (two_left, two_right) = (left & left << 1, right & right >> 1);
            let (two_above, two_below) = (above & above << STRIDE, below & below >> STRIDE);
            let completes_row = two_left | two_right | left & right;
            let completes_column = two_above | two_below | above & below;
            swaps.rightward |=
                colour & (two_right | completes_column) >> 1 | right & (two_left | completes_column);
            swaps.downward |=
                colour & (two_below | completes_row) >> STRIDE | below & (two_above | completes_row);
        }
        swaps.rightward &= movable & movable >> 1;
        swaps.downward &= movable & movable >> STRIDE;
        swaps
    }

    pub fn is_empty(self) -> bool {
        self.rightward | self.downward == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Swap> {
        let toward =
            |set, step: usize| bits::cells(set).map(move |from| Swap { from, to: Cell(from.0 + step as u8) });
        toward(self.rightward, 1).chain(toward(self.downward, STRIDE))
    }
}

/// Says why `swap` is not allowed on `board`, if it is not.
pub(super) fn check(board: &Board, Swap { from, to }: Swap) -> Result<(), Refusal> {
    let both = from.bit() | to.bit();
    let swaps = Swaps::on(board);
    let allowed = if from.row() == to.row() { swaps.rightward } else { swaps.downward };
    if !from.is_next_to(to) {
        Err(Refusal::NotNeighbours)
    } else if both & board.chains != 0 {
        Err(Refusal::Chained)
    } else if both & !board.movable() != 0 {
        Err(Refusal::NoPiece)
    } else if !from.min(to).is_in(allowed) {
        Err(Refusal::NoMatch)
    } else {
        Ok(())
    }
}
