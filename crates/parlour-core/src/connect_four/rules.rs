use std::fmt;

use super::bitboard::{BOARD, STEPS, each, four_starts};
use super::{Cell, Colour, Column};
use crate::link::{Fields, Linked};
use crate::{Game, ReadError};

const TOKENS_EACH: u32 = 21;

/// A Connect Four position. Its set-up is the colour that moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ConnectFour {
    red: u64,
    black: u64,
    to_move: Colour,
}

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A token of this colour came to rest in this cell.
    Dropped(Colour, Cell),
}

/// Why a token cannot be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The column has no free cell.
    ColumnFull(Column),
    /// The game has ended.
    GameOver,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This colour has four in a row.
    Win(Colour),
    /// The board is full and nobody has four in a row.
    Draw,
}

impl ConnectFour {
    /// Whose turn it is.
    pub fn to_move(&self) -> Colour {
        self.to_move
    }

    /// The token in `cell`.
    pub fn token(&self, cell: Cell) -> Option<Colour> {
        [Colour::Red, Colour::Black].into_iter().find(|&colour| self.tokens(colour) & cell.bit() != 0)
    }

    /// The lowest free cell of `column`.
    pub fn landing(&self, column: Column) -> Option<Cell> {
        (0..Cell::ROWS).filter_map(|row| Cell::new(column, row)).find(|&cell| self.token(cell).is_none())
    }

    /// How many of its 21 tokens `colour` has not played.
    pub fn tokens_left(&self, colour: Colour) -> u32 {
        TOKENS_EACH - self.tokens(colour).count_ones()
    }

    /// How many tokens of `colour` touch in its longest straight line.
    pub fn longest_line(&self, colour: Colour) -> u32 {
        let tokens = self.tokens(colour);
        (1..=7).take_while(|&length| STEPS.iter().any(|&step| line_starts(tokens, step, length) != 0)).count()
            as u32
    }

    /// How many more tokens `colour` needs in its best line of four that holds none of the opponent's.
    /// It is 0 for a winner, and `None` when the opponent has a token in every line.
    pub fn short_of_four(&self, colour: Colour) -> Option<u32> {
        let unblocked = BOARD & !self.tokens(colour.other());
        let lines = STEPS.into_iter().flat_map(|step| {
            each(four_starts(unblocked, step))
                .map(move |start| (0..4).fold(0, |line, distance| line | start << (step * distance)))
        });
        lines.map(|line: u64| (line & !self.tokens(colour)).count_ones()).min()
    }

    /// Every cell that is part of a line of four or more.
    pub fn winning_cells(&self) -> Vec<Cell> {
        let lit = fours(self.red) | fours(self.black);
        Cell::all().filter(|cell| lit & cell.bit() != 0).collect()
    }

    /// The tokens of `colour` as a bitboard; see [`Cell::bit`].
    pub(super) fn tokens(&self, colour: Colour) -> u64 {
        match colour {
            Colour::Red => self.red,
            Colour::Black => self.black,
        }
    }
}

/// The tokens from which `length` of them stand in a line in one direction.
fn line_starts(tokens: u64, step: u32, length: u32) -> u64 {
    (1..length).fold(tokens, |starts, distance| starts & (tokens >> (step * distance)))
}

fn fours(tokens: u64) -> u64 {
    STEPS.iter().fold(0, |lit, &step| {
        let starts = line_starts(tokens, step, 4);
        (0..4).fold(lit, |lit, distance| lit | starts << (step * distance))
    })
}

impl Game for ConnectFour {
    type Setup = Colour;
    type Move = Column;
    type Event = Event;
    type Refusal = Refusal;
    type Outcome = Outcome;

    fn start(first: &Colour) -> Self {
        Self { red: 0, black: 0, to_move: *first }
    }

    fn moves(&self) -> Vec<Column> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        Column::ALL.into_iter().filter(|&column| self.landing(column).is_some()).collect()
    }

    fn play(&mut self, column: Column) -> Result<Vec<Event>, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        let cell = self.landing(column).ok_or(Refusal::ColumnFull(column))?;
        let mover = self.to_move;
        match mover {
            Colour::Red => self.red |= cell.bit(),
            Colour::Black => self.black |= cell.bit(),
        }
        self.to_move = mover.other();
        Ok(vec![Event::Dropped(mover, cell)])
    }

    fn outcome(&self) -> Option<Outcome> {
        let last_mover = self.to_move.other();
        if fours(self.tokens(last_mover)) != 0 {
            Some(Outcome::Win(last_mover))
        } else {
            (self.tokens_left(self.to_move) == 0).then_some(Outcome::Draw)
        }
    }
}

impl Linked<Colour> for ConnectFour {
    const MOVE_SEPARATOR: Option<char> = None;

    fn read_setup(fields: &mut Fields) -> Result<Colour, ReadError> {
        match fields.take("first").as_deref() {
            None | Some("red") => Ok(Colour::Red),
            Some("black") => Ok(Colour::Black),
            Some(other) => Err(ReadError::not_a_choice("first", &["red", "black"], other)),
        }
    }

    fn write_setup(first: &Colour) -> Vec<(&'static str, String)> {
        match first {
            Colour::Red => Vec::new(),
            Colour::Black => vec![("first", first.to_string())],
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ColumnFull(column) => write!(f, "column {} is full", column.letter()),
            Self::GameOver => f.write_str("the game is already over"),
        }
    }
}

impl std::error::Error for Refusal {}
