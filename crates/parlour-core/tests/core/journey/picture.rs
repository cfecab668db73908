//! The game as a page that knows no rules would hold it. Each event must fit what is there.

use std::collections::{BTreeMap, BTreeSet};

use parlour_core::Game;
use parlour_core::journey::{Cell, Event, Fall, Goal, Journey, Obstacle, Outcome, Piece, Swap};

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    cells: BTreeSet<Cell>,
    pieces: BTreeMap<Cell, Piece>,
    /// The hits left, by cell and by the obstacle's index in `Obstacle::ALL`.
    obstacles: BTreeMap<(Cell, usize), u32>,
    goals: Vec<Goal>,
    score: u32,
    swaps_left: u32,
    hint: Option<Swap>,
    outcome: Option<Outcome>,
}

fn key(cell: Cell, obstacle: Obstacle) -> (Cell, usize) {
    (cell, Obstacle::ALL.iter().position(|&known| known == obstacle).unwrap())
}

impl Picture {
    pub fn of(game: &Journey) -> Self {
        let board = game.board();
        let obstacles = board.cells().flat_map(|cell| {
            Obstacle::ALL.iter().map(move |&obstacle| (key(cell, obstacle), board.hits_left(cell, obstacle)))
        });
        Self {
            cells: board.cells().collect(),
            pieces: board.cells().filter_map(|cell| Some((cell, board.piece(cell)?))).collect(),
            obstacles: obstacles.filter(|&(_, hits)| hits > 0).collect(),
            goals: game.goals(),
            score: game.score(),
            swaps_left: game.swaps_left(),
            hint: game.hint(),
            outcome: game.outcome(),
        }
    }

    pub fn apply(&mut self, event: &Event) {
        assert_eq!(self.outcome, None, "{event:?} came after the end");
        match event {
            Event::Swapped { from, to, .. } => {
                let (moved, other) = (self.lift(*from), self.lift(*to));
                self.put(*to, moved);
                self.put(*from, other);
                self.swaps_left -= 1;
                self.hint = None;
            }
            Event::Matched { colour, cells, .. } => {
                assert!(
                    cells.len() >= 3 && cells.iter().all(|cell| self.pieces[cell].colour() == Some(*colour))
                );
            }
            Event::Fired { cell, cells, .. } => {
                assert!(!matches!(self.pieces[cell], Piece::Gem(_) | Piece::Key), "{event:?}");
                assert!(cells.iter().all(|cell| self.cells.contains(cell)));
            }
            Event::Transformed(specials) => specials.iter().for_each(|new| {
                assert_eq!(Some(self.lift(new.cell)), new.piece.colour().map(Piece::Gem));
                self.put(new.cell, new.piece);
            }),
            Event::Cleared { pieces, hits, points, .. } => {
                for gone in pieces {
                    assert_eq!(self.lift(gone.cell), gone.piece);
                    assert_ne!(gone.piece, Piece::Key);
                }
                for hit in hits {
                    assert_eq!(self.obstacles.remove(&key(hit.cell, hit.obstacle)), Some(hit.hits_left + 1));
                    if hit.hits_left > 0 {
                        self.obstacles.insert(key(hit.cell, hit.obstacle), hit.hits_left);
                    }
                }
                self.score += points;
            }
            Event::Made { cell, piece, from, .. } => {
                assert!(from.len() >= 4 && from.contains(cell));
                self.put(*cell, *piece);
            }
            Event::Fell(falls) => self.fall(falls),
            Event::KeyCollected { cell, points, .. } => {
                assert_eq!((self.lift(*cell), self.next_down(*cell)), (Piece::Key, None));
                self.score += points;
            }
            Event::GoalsChanged(goals) => self.goals = goals.clone(),
            Event::MossSpread { from, to, .. } => {
                assert!(from.is_next_to(*to) && self.has(*from, Obstacle::Moss));
                assert!(matches!(self.lift(*to), Piece::Gem(_)));
                self.obstacles.insert(key(*to, Obstacle::Moss), 1);
            }
            Event::Shuffled(moves) => {
                for moved in moves {
                    assert_eq!(
                        std::mem::discriminant(&self.lift(moved.from)),
                        std::mem::discriminant(&moved.piece)
                    );
                }
                moves.iter().for_each(|moved| self.put(moved.to, moved.piece));
            }
            Event::FinaleBegan { swaps_left, points, .. } => {
                assert!(*swaps_left == self.swaps_left && self.goals.iter().all(|goal| goal.left == 0));
                self.score += points;
            }
            Event::Hinted(swap) => self.hint = Some(*swap),
            Event::Ended(outcome) => (self.outcome, self.hint) = (Some(*outcome), None),
        }
    }

    /// Fails if three gems are in a line, a key is at the bottom, or any piece could still enter a gap.
    pub fn assert_settled(&self) {
        for &cell in &self.cells {
            let (row, column) = (cell.row(), cell.column());
            let colour = |row, column| self.pieces.get(&Cell::new(row, column)?)?.colour();
            for (down, right) in [(0, 1), (1, 0)] {
                let line = [0, 1, 2].map(|step| colour(row + step * down, column + step * right));
                assert!(line[0].is_none() || line != [line[0]; 3], "a match starts at {cell}");
            }
            assert!(self.pieces.get(&cell) != Some(&Piece::Key) || self.next_down(cell).is_some());
            if self.is_vacant(cell) {
                let above = (0..row)
                    .rev()
                    .filter_map(|row| Cell::new(row, column))
                    .find(|cell| self.cells.contains(cell));
                let above = above.unwrap_or_else(|| panic!("no gem entered {cell}"));
                let diagonals = [column.wrapping_sub(1), column + 1].map(|column| Cell::new(row - 1, column));
                for source in diagonals.into_iter().flatten().chain([above]) {
                    assert!(!self.can_move(source), "{source} could fill {cell}");
                }
            }
        }
    }

    /// Moves the pieces tick by tick, so that none passes through another or through an obstacle.
    fn fall(&mut self, falls: &[Fall]) {
        let mut places: Vec<Option<Cell>> = falls.iter().map(|fall| fall.from).collect();
        let last_tick = falls.iter().map(|fall| fall.steps.last().unwrap().tick).max().unwrap();
        for tick in 1..=last_tick {
            let mut landings = Vec::new();
            for (fall, place) in falls.iter().zip(&mut places) {
                let Some(step) = fall.steps.iter().find(|step| step.tick == tick) else { continue };
                match place.replace(step.cell) {
                    Some(from) => {
                        let is_diagonal = step.cell.row() == from.row() + 1
                            && step.cell.column().abs_diff(from.column()) == 1;
                        assert!(is_diagonal || self.next_down(from) == Some(step.cell), "{fall:?}");
                        assert_eq!(self.lift(from), fall.piece);
                    }
                    None => {
                        assert!(self.cells.range(..step.cell).all(|cell| cell.column() != step.cell.column()))
                    }
                }
                landings.push((step.cell, fall.piece));
            }
            landings.into_iter().for_each(|(cell, piece)| self.put(cell, piece));
        }
        assert!(falls.iter().zip(places).all(|(fall, place)| place == Some(fall.to)));
    }

    fn next_down(&self, from: Cell) -> Option<Cell> {
        self.cells.range(from..).skip(1).copied().find(|cell| cell.column() == from.column())
    }

    fn has(&self, cell: Cell, obstacle: Obstacle) -> bool {
        self.obstacles.contains_key(&key(cell, obstacle))
    }

    fn can_move(&self, cell: Cell) -> bool {
        self.pieces.contains_key(&cell) && !self.has(cell, Obstacle::Chain)
    }

    fn is_vacant(&self, cell: Cell) -> bool {
        !self.pieces.contains_key(&cell)
            && !self.has(cell, Obstacle::Crate)
            && !self.has(cell, Obstacle::Moss)
    }

    fn lift(&mut self, cell: Cell) -> Piece {
        assert!(self.can_move(cell), "{cell} has nothing that can move");
        self.pieces.remove(&cell).unwrap()
    }

    fn put(&mut self, cell: Cell, piece: Piece) {
        assert!(self.cells.contains(&cell) && self.is_vacant(cell), "{cell} is not free");
        self.pieces.insert(cell, piece);
    }
}
