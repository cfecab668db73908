use std::fmt;

use super::{Hole, Jump, Pegs, Start};
use crate::link::{Fields, Linked};
use crate::{Game, ReadError};

/// A Hi-Q position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HiQ {
    pegs: Pegs,
}

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A peg jumped, and the peg that it jumped over left the board.
    Jumped(Jump),
}

/// Why a jump cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// This hole has no peg to jump with, or to jump over.
    NoPeg(Hole),
    /// The landing hole is taken.
    Taken(Hole),
}

/// What is left when no peg can jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// One peg, in the centre.
    Perfect,
    /// This many pegs; a single one is off the centre.
    Left(u32),
}

impl HiQ {
    /// The pegs on the board.
    pub fn pegs(&self) -> Pegs {
        self.pegs
    }

    /// The jumps that the peg in `from` can make.
    pub fn jumps_from(&self, from: Hole) -> impl Iterator<Item = Jump> {
        let (row, column) = (from.row(), from.column());
        [(row.wrapping_sub(2), column), (row, column.wrapping_sub(2)), (row, column + 2), (row + 2, column)]
            .into_iter()
            .filter_map(move |(row, column)| Jump::new(from, Hole::new(row, column)?))
            .filter(|&jump| self.check(jump).is_ok())
    }

    fn check(&self, jump: Jump) -> Result<(), Refusal> {
        match [jump.from(), jump.over()].into_iter().find(|&hole| !self.pegs.contains(hole)) {
            Some(empty) => Err(Refusal::NoPeg(empty)),
            None if self.pegs.contains(jump.to()) => Err(Refusal::Taken(jump.to())),
            None => Ok(()),
        }
    }
}

impl Game for HiQ {
    type Setup = Start;
    type Move = Jump;
    type Event = Event;
    type Refusal = Refusal;
    type Outcome = Outcome;

    fn start(start: &Start) -> Self {
        Self { pegs: start.pegs() }
    }

    fn moves(&self) -> Vec<Jump> {
        self.pegs.iter().flat_map(|hole| self.jumps_from(hole)).collect()
    }

    fn play(&mut self, jump: Jump) -> Result<Vec<Event>, Refusal> {
        self.check(jump)?;
        self.pegs.0 ^= jump.bits();
        Ok(vec![Event::Jumped(jump)])
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.pegs.0 == Hole::CENTRE.bit() {
            Some(Outcome::Perfect)
        } else {
            self.moves().is_empty().then(|| Outcome::Left(self.pegs.count()))
        }
    }
}

impl Linked<Start> for HiQ {
    const MOVE_SEPARATOR: Option<char> = Some(',');
    const READS_CHAINS: bool = true;

    fn read_setup(fields: &mut Fields) -> Result<Start, ReadError> {
        fields.take("start").map_or(Ok(Start::Standard), |start| start.parse())
    }

    fn write_setup(start: &Start) -> Vec<(&'static str, String)> {
        match start {
            Start::Standard => Vec::new(),
            other => vec![("start", other.to_string())],
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoPeg(hole) => write!(f, "{hole} has no peg"),
            Self::Taken(hole) => write!(f, "{hole} is not empty"),
        }
    }
}

impl std::error::Error for Refusal {}
