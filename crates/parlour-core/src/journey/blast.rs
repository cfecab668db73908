//! Which blast a special or a pair makes, and which cells it reaches.

use super::bits::{self, Bits};
use super::{Blast, Board, Cell, Colour, Line, Piece};

/// The blast of two pieces that are swapped with each other, if that alone sets them off.
pub(super) fn of_swap(one: Piece, other: Piece) -> Option<Blast> {
    use Piece::{Blaster, Bomb, Gem, Prism};
    match (one, other) {
        (Blaster(..), Blaster(..)) => Some(Blast::Cross),
        (Blaster(..), Bomb(_)) | (Bomb(_), Blaster(..)) => Some(Blast::WideCross),
        (Bomb(_), Bomb(_)) => Some(Blast::BigBomb),
        (Prism, Gem(colour)) | (Gem(colour), Prism) => Some(Blast::Prism(colour)),
        (Prism, Blaster(colour, _)) | (Blaster(colour, _), Prism) => Some(Blast::PrismBlasters(colour)),
        (Prism, Bomb(colour)) | (Bomb(colour), Prism) => Some(Blast::PrismBombs(colour)),
        (Prism, Prism) => Some(Blast::WholeBoard),
        _ => None,
    }
}

/// The blast of the special in `cell`. A prism takes the commonest colour that is not `already_hit`.
pub(super) fn of_special(board: &Board, cell: Cell, already_hit: Bits) -> Blast {
    if cell.is_in(board.row_blasters) {
        Blast::Row
    } else if cell.is_in(board.column_blasters) {
        Blast::Column
    } else if cell.is_in(board.bombs) {
        Blast::Bomb
    } else {
        let count = |&colour: &Colour| (board.of_colour(colour) & !already_hit).count_ones();
        Blast::Prism(Colour::ALL.into_iter().rev().max_by_key(count).unwrap_or(Colour::Red))
    }
}

/// The cells that `blast` reaches from `cell`. Neither holes nor obstacles stop it.
pub(super) fn reach(blast: Blast, cell: Cell, board: &Board) -> Bits {
    let cross = bits::row_of(cell) | bits::column_of(cell);
    let area = match blast {
        Blast::Row => bits::row_of(cell),
        Blast::Column => bits::column_of(cell),
        Blast::Bomb => bits::widened(cell.bit()),
        Blast::Cross => cross,
        Blast::WideCross => bits::widened(cross),
        Blast::BigBomb => bits::widened(bits::widened(cell.bit())),
        Blast::Prism(colour) | Blast::PrismBlasters(colour) | Blast::PrismBombs(colour) => {
            board.of_colour(colour)
        }
        Blast::WholeBoard => board.shape.cells,
    };
    area & board.shape.cells
}

/// A blaster that no match made. These lie like the squares of a chessboard, so that they spread well.
pub(super) fn blaster_in(cell: Cell, colour: Colour) -> Piece {
    let is_light_square = (cell.row() + cell.column()).is_multiple_of(2);
    Piece::Blaster(colour, if is_light_square { Line::Row } else { Line::Column })
}
