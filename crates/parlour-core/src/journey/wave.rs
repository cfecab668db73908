//! One wave of a cascade: matches and blasts mark cells, and then all of those are hit together.

use super::bits::{self, Bits};
use super::event::EventLog;
use super::{Blast, Board, Cell, Colour, Event, Hit, Obstacle, Piece, Placed, Swap, blast, matching};

const PIECE_POINTS: u32 = 10;
const OBSTACLE_POINTS: u32 = 20;
const SPECIAL_POINTS: u32 = 50;
/// A wave's points are multiplied by its number, up to this.
const HIGHEST_MULTIPLIER: u32 = 5;

#[derive(Default)]
pub(super) struct Wave {
    /// The cells that a match or a blast has reached.
    reached: Bits,
    /// The gems that a match or a prism takes. Only these also hit crates and moss next to them.
    matched: Bits,
    /// The specials that have gone off.
    fired: Bits,
    earned: Vec<NewSpecial>,
}

/// A special that appears once the wave has cleared, so that the wave's own blasts spare it.
struct NewSpecial {
    cell: Cell,
    piece: Piece,
    from: Bits,
}

/// What a wave took off the board.
pub(super) struct Yield {
    /// How many pieces of each colour.
    pub colours: [u32; 6],
    pub points: u32,
}

impl Wave {
    /// The wave of the matches on `board`, which the pieces in `moved` have just made.
    pub fn of_matches(board: &Board, moved: Bits, log: &mut EventLog) -> Self {
        let mut wave = Self::default();
        matching::for_each_match(board, |found| {
            let cells = found.cells();
            log.add(|| Event::Matched { colour: found.colour, cells: bits::cells(cells).collect() });
            wave.reached |= cells;
            wave.matched |= cells;
            if let Some(piece) = found.special()
                && let Some(cell) = found.cell_of_special(moved, board.chains)
            {
                wave.earned.push(NewSpecial { cell, piece, from: cells });
            }
        });
        wave
    }

    /// The first wave after the pieces of `swap` have changed places.
    pub fn of_swap(board: &mut Board, Swap { from, to }: Swap, log: &mut EventLog) -> Self {
        let both = from.bit() | to.bit();
        let pieces = board.piece(from).zip(board.piece(to));
        let Some(blast) = pieces.and_then(|(one, other)| blast::of_swap(one, other)) else {
            return Self::of_matches(board, both, log);
        };
        let is_lone_prism_in_from = matches!(blast, Blast::Prism(_)) && from.is_in(board.prisms);
        let mut wave = Self { reached: both, fired: both, ..Self::default() };
        wave.fire(board, if is_lone_prism_in_from { from } else { to }, blast, 0, log);
        match blast {
            Blast::PrismBlasters(colour) => {
                transform(board, board.of_colour(colour), blast::blaster_in, log);
            }
            Blast::PrismBombs(colour) => {
                transform(board, board.of_colour(colour), |_, colour| Piece::Bomb(colour), log);
            }
            _ => {}
        }
        wave
    }

    /// The wave in which every special on `board` goes off.
    pub fn of_all_specials(board: &Board) -> Self {
        Self { reached: board.specials(), ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.reached == 0
    }

    /// Sets off the specials that were reached, clears the cells, and leaves the specials that were earned.
    pub fn clear(mut self, board: &mut Board, number: u32, log: &mut EventLog) -> Yield {
        self.fire_reached_specials(board, log);
        let before = *board;
        let uncovered = self.reached & !board.blocked();
        let removed = uncovered & board.movable() & !board.keys;
        let shaken = self.reached | bits::neighbours(self.matched);
        let damage = [
            (Obstacle::Ice, uncovered & board.ice[0]),
            (Obstacle::Crate, shaken & board.crates[0]),
            (Obstacle::Chain, self.reached & board.chains),
            (Obstacle::Moss, shaken & board.moss),
        ];
        board.remove(removed);
        let mut points = PIECE_POINTS * removed.count_ones() + SPECIAL_POINTS * self.earned.len() as u32;
        for (obstacle, cells) in damage {
            board.damage(obstacle, cells);
            points += OBSTACLE_POINTS * cells.count_ones();
        }
        points *= number.min(HIGHEST_MULTIPLIER);
        log.add(|| Event::Cleared {
            wave: number,
            pieces: placed(&before, removed),
            hits: damage.into_iter().flat_map(|(obstacle, cells)| hits(board, obstacle, cells)).collect(),
            points,
        });
        for NewSpecial { cell, piece, from } in self.earned {
            board.put(cell, piece);
            log.add(|| Event::Made { cell, piece, from: bits::cells(from).collect() });
        }
        Yield { colours: before.colours.map(|colour| (colour & removed).count_ones()), points }
    }

    fn fire_reached_specials(&mut self, board: &Board, log: &mut EventLog) {
        let mut depth = u32::from(self.fired != 0);
        while let waiting @ 1.. = self.reached & board.specials() & !self.fired {
            self.fired |= waiting;
            for cell in bits::cells(waiting) {
                self.fire(board, cell, blast::of_special(board, cell, self.reached), depth, log);
            }
            depth += 1;
        }
    }

    fn fire(&mut self, board: &Board, cell: Cell, blast: Blast, depth: u32, log: &mut EventLog) {
        let cells = blast::reach(blast, cell, board);
        self.reached |= cells;
        if matches!(blast, Blast::Prism(_)) {
            self.matched |= cells;
        }
        log.add(|| Event::Fired { cell, blast, cells: bits::cells(cells).collect(), depth });
    }
}

/// Turns each plain gem in `set` into the `special` for its cell and colour.
pub(super) fn transform(
    board: &mut Board,
    set: Bits,
    special: fn(Cell, Colour) -> Piece,
    log: &mut EventLog,
) {
    let gems = set & board.plain_gems();
    for colour in Colour::ALL {
        bits::cells(gems & board.of_colour(colour)).for_each(|cell| board.put(cell, special(cell, colour)));
    }
    if gems != 0 {
        log.add(|| Event::Transformed(placed(board, gems)));
    }
}

fn placed(board: &Board, set: Bits) -> Vec<Placed> {
    bits::cells(set).filter_map(|cell| Some(Placed { cell, piece: board.piece(cell)? })).collect()
}

fn hits(board: &Board, obstacle: Obstacle, set: Bits) -> impl Iterator<Item = Hit> {
    bits::cells(set).map(move |cell| Hit { cell, obstacle, hits_left: board.hits_left(cell, obstacle) })
}
