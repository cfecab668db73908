//! A board: its shape, and what is in each cell.

use super::bits::{self, Bits};
use super::shape::Shape;
use super::{Cell, Colour, Event, Line, Obstacle, Piece};

/// What is in every cell. A cell that no gem can reach, such as one shut in by crates, is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(super) shape: Shape,
    /// The pieces of each colour, with its blasters, bombs and chained gems.
    pub(super) colours: [Bits; 6],
    pub(super) row_blasters: Bits,
    pub(super) column_blasters: Bits,
    pub(super) bombs: Bits,
    pub(super) prisms: Bits,
    pub(super) keys: Bits,
    /// The cells with at least one layer, and those with two.
    pub(super) ice: [Bits; 2],
    /// The crates that need at least one, two and three more hits.
    pub(super) crates: [Bits; 3],
    pub(super) chains: Bits,
    pub(super) moss: Bits,
}

impl Board {
    /// The cells, row by row. Holes in the board's shape are left out.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        bits::cells(self.shape.cells)
    }

    /// Whether `cell` is part of the board.
    pub fn has(&self, cell: Cell) -> bool {
        cell.is_in(self.shape.cells)
    }

    /// How many rows it spans.
    pub fn rows(&self) -> usize {
        self.cells().map(|cell| cell.row() + 1).max().unwrap_or(0)
    }

    /// How many columns it spans.
    pub fn columns(&self) -> usize {
        self.cells().map(|cell| cell.column() + 1).max().unwrap_or(0)
    }

    /// Whether `cell` is the lowest of its column, where a key leaves the board.
    pub fn is_exit(&self, cell: Cell) -> bool {
        cell.is_in(self.shape.exits)
    }

    /// The piece in `cell`.
    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        match Colour::ALL.into_iter().find(|&colour| cell.is_in(self.of_colour(colour))) {
            Some(colour) if cell.is_in(self.row_blasters) => Some(Piece::Blaster(colour, Line::Row)),
            Some(colour) if cell.is_in(self.column_blasters) => Some(Piece::Blaster(colour, Line::Column)),
            Some(colour) if cell.is_in(self.bombs) => Some(Piece::Bomb(colour)),
            Some(colour) => Some(Piece::Gem(colour)),
            None if cell.is_in(self.prisms) => Some(Piece::Prism),
            None if cell.is_in(self.keys) => Some(Piece::Key),
            None => None,
        }
    }

    /// How many more hits `obstacle` takes in `cell`; 0 if it is not there.
    pub fn hits_left(&self, cell: Cell, obstacle: Obstacle) -> u32 {
        self.layers(obstacle).iter().map(|&layer| u32::from(cell.is_in(layer))).sum()
    }

    /// Makes the change that `event` describes, so that a copy of the board can follow an animation.
    pub fn apply(&mut self, event: &Event) {
        match event {
            Event::Swapped { from, to } => self.swap(*from, *to),
            Event::Transformed(pieces) => pieces.iter().for_each(|new| self.put(new.cell, new.piece)),
            Event::Cleared { pieces, hits, .. } => {
                pieces.iter().for_each(|gone| self.remove(gone.cell.bit()));
                hits.iter().for_each(|hit| self.damage(hit.obstacle, hit.cell.bit()));
            }
            Event::Made { cell, piece, .. } => self.put(*cell, *piece),
            Event::Fell(falls) => {
                falls.iter().filter_map(|fall| fall.from).for_each(|from| self.remove(from.bit()));
                falls.iter().for_each(|fall| self.put(fall.to, fall.piece));
            }
            Event::KeyCollected { cell, .. } => self.remove(cell.bit()),
            Event::MossSpread { to, .. } => self.cover_with_moss(*to),
            Event::Shuffled(moves) => moves.iter().for_each(|moved| self.put(moved.to, moved.piece)),
            Event::Matched { .. }
            | Event::Fired { .. }
            | Event::GoalsChanged(_)
            | Event::FinaleBegan { .. }
            | Event::Hinted(_)
            | Event::Ended(_) => {}
        }
    }

    pub(super) fn empty(cells: Bits) -> Self {
        Self {
            shape: Shape::new(cells),
            colours: [0; 6],
            row_blasters: 0,
            column_blasters: 0,
            bombs: 0,
            prisms: 0,
            keys: 0,
            ice: [0; 2],
            crates: [0; 3],
            chains: 0,
            moss: 0,
        }
    }

    pub(super) fn of_colour(&self, colour: Colour) -> Bits {
        self.colours[colour as usize]
    }

    pub(super) fn coloured(&self) -> Bits {
        self.colours.iter().fold(0, |all, colour| all | colour)
    }

    pub(super) fn specials(&self) -> Bits {
        self.row_blasters | self.column_blasters | self.bombs | self.prisms
    }

    /// The gems that are neither special nor chained.
    pub(super) fn plain_gems(&self) -> Bits {
        self.coloured() & !self.specials() & !self.chains
    }

    /// The pieces that can fall and be swapped.
    pub(super) fn movable(&self) -> Bits {
        (self.coloured() | self.prisms | self.keys) & !self.chains
    }

    /// The cells that nothing can fall into or through.
    pub(super) fn blocked(&self) -> Bits {
        self.crates[0] | self.chains | self.moss
    }

    pub(super) fn vacant(&self) -> Bits {
        self.shape.cells & !self.movable() & !self.blocked()
    }

    /// The cells in which `obstacle` needs at least one more hit, at least two, and so on.
    pub(super) fn layers(&self, obstacle: Obstacle) -> &[Bits] {
        match obstacle {
            Obstacle::Ice => &self.ice,
            Obstacle::Crate => &self.crates,
            Obstacle::Chain => std::slice::from_ref(&self.chains),
            Obstacle::Moss => std::slice::from_ref(&self.moss),
        }
    }

    fn layers_mut(&mut self, obstacle: Obstacle) -> &mut [Bits] {
        match obstacle {
            Obstacle::Ice => &mut self.ice,
            Obstacle::Crate => &mut self.crates,
            Obstacle::Chain => std::slice::from_mut(&mut self.chains),
            Obstacle::Moss => std::slice::from_mut(&mut self.moss),
        }
    }

    pub(super) fn add(&mut self, obstacle: Obstacle, hits: usize, set: Bits) {
        self.layers_mut(obstacle).iter_mut().take(hits).for_each(|layer| *layer |= set);
    }

    /// Takes the top layer off `obstacle` in each cell of `set`.
    pub(super) fn damage(&mut self, obstacle: Obstacle, mut set: Bits) {
        for layer in self.layers_mut(obstacle).iter_mut().rev() {
            let taken = *layer & set;
            *layer ^= taken;
            set ^= taken;
        }
    }

    pub(super) fn cover_with_moss(&mut self, cell: Cell) {
        self.remove(cell.bit());
        self.moss |= cell.bit();
    }

    /// Replaces whatever piece is in `cell`.
    pub(super) fn put(&mut self, cell: Cell, piece: Piece) {
        let bit = cell.bit();
        self.remove(bit);
        if let Some(colour) = piece.colour() {
            self.colours[colour as usize] |= bit;
        }
        match piece {
            Piece::Gem(_) => {}
            Piece::Blaster(_, Line::Row) => self.row_blasters |= bit,
            Piece::Blaster(_, Line::Column) => self.column_blasters |= bit,
            Piece::Bomb(_) => self.bombs |= bit,
            Piece::Prism => self.prisms |= bit,
            Piece::Key => self.keys |= bit,
        }
    }

    pub(super) fn remove(&mut self, set: Bits) {
        self.change_pieces(|pieces| pieces & !set);
    }

    pub(super) fn swap(&mut self, one: Cell, other: Cell) {
        let both = one.bit() | other.bit();
        self.change_pieces(
            |pieces| if [0, both].contains(&(pieces & both)) { pieces } else { pieces ^ both },
        );
    }

    /// Moves the pieces in `set` to where `destination` maps them.
    pub(super) fn shift(&mut self, set: Bits, destination: impl Fn(Bits) -> Bits) {
        self.change_pieces(|pieces| pieces & !set | destination(pieces & set));
    }

    fn change_pieces(&mut self, change: impl Fn(Bits) -> Bits) {
        let kinds = [
            &mut self.row_blasters,
            &mut self.column_blasters,
            &mut self.bombs,
            &mut self.prisms,
            &mut self.keys,
        ];
        self.colours.iter_mut().for_each(|pieces| *pieces = change(*pieces));
        kinds.into_iter().for_each(|pieces| *pieces = change(*pieces));
    }
}
