//! Settling a board, tick by tick: pieces slide round what blocks them, fall, and enter at the top.
//!
//! Every step takes a piece to a lower row, so a board always settles.

use super::bits::{self, Bits, STRIDE};
use super::dealer::Dealer;
use super::event::EventLog;
use super::{Board, Cell, Event, Fall, Piece, Step};

/// Settles `board` and returns the cells whose pieces moved. With no dealer, no gems enter.
pub(super) fn settle(board: &mut Board, mut dealer: Option<&mut Dealer>, log: &mut EventLog) -> Bits {
    let shape = board.shape;
    let mut tracks = Tracks { falls: Vec::new(), tick: 0, is_recording: log.is_recording() };
    let mut moved = 0;
    loop {
        tracks.tick += 1;
        // The pieces that have made their one step of this tick.
        let mut arrived = 0;
        // The side that goes first alternates, so that neither is drained.
        let diagonals =
            if tracks.tick % 2 == 1 { [STRIDE + 1, STRIDE - 1] } else { [STRIDE - 1, STRIDE + 1] };
        for step in diagonals {
            let sliding = sliding(board, step, arrived);
            arrived |= tracks.shift(board, sliding, |set| set << step);
        }
        let falling = falling(board, arrived);
        arrived |= tracks.shift(board, falling, |set| shape.below(set));
        if let Some(dealer) = &mut dealer {
            for cell in bits::cells(shape.entries & board.vacant()) {
                tracks.enter(board, cell, Piece::Gem(dealer.refill(cell.column())));
                arrived |= cell.bit();
            }
        }
        if arrived == 0 {
            break;
        }
        moved |= arrived;
    }
    if moved != 0 {
        log.add(|| Event::Fell(tracks.falls));
    }
    moved
}

/// The pieces above a gap, with all that rest on them.
fn falling(board: &Board, arrived: Bits) -> Bits {
    let free = board.movable() & !arrived;
    let (mut all, mut newest) = (0, board.vacant());
    while newest != 0 {
        newest = board.shape.above(newest) & free;
        all |= newest;
    }
    all
}

/// The resting pieces that are `step` bits before a gap which nothing can fill from straight above.
fn sliding(board: &Board, step: usize, arrived: Bits) -> Bits {
    let vacant = board.vacant();
    let (mut sheltered, mut newest) = (0, board.blocked());
    while newest != 0 {
        newest = board.shape.below(newest) & vacant;
        sheltered |= newest;
    }
    if sheltered == 0 {
        return 0;
    }
    let keys_at_exits = board.keys & board.shape.exits;
    sheltered >> step & board.movable() & !arrived & !keys_at_exits & !falling(board, 0)
}

/// Moves pieces, and notes the way that each has come.
struct Tracks {
    falls: Vec<Fall>,
    tick: u32,
    is_recording: bool,
}

impl Tracks {
    /// Moves the pieces in `set` to their `destination`, and returns where they are now.
    fn shift(&mut self, board: &mut Board, set: Bits, destination: impl Fn(Bits) -> Bits) -> Bits {
        if set == 0 {
            return 0;
        }
        if self.is_recording {
            for cell in bits::cells(set) {
                if let Some(piece) = board.piece(cell)
                    && !self.falls.iter().any(|fall| fall.to == cell)
                {
                    self.falls.push(Fall { piece, from: Some(cell), to: cell, steps: Vec::new() });
                }
            }
            for fall in self.falls.iter_mut().filter(|fall| fall.to.is_in(set)) {
                fall.to = bits::first(destination(fall.to.bit())).unwrap_or(fall.to);
                fall.steps.push(Step { tick: self.tick, cell: fall.to });
            }
        }
        board.shift(set, &destination);
        destination(set)
    }

    fn enter(&mut self, board: &mut Board, cell: Cell, piece: Piece) {
        board.put(cell, piece);
        if self.is_recording {
            self.falls.push(Fall {
                piece,
                from: None,
                to: cell,
                steps: vec![Step { tick: self.tick, cell }],
            });
        }
    }
}
