//! The rules, which are the same on every board.

use std::fmt;

use super::{BoardFault, ClassicBoard, Hole, Holes, Jump, Layout};
use crate::Game;

const ENGLISH_CENTRE: Hole = Hole::at(3, 3);

/// A position: a board, its pegs, and perhaps a hole in which the last peg should finish.
///
/// Any position can start a game, so this type is also its own set-up. A [`Start`](super::Start) and a
/// [`ClassicBoard`] convert into one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HiQ {
    pub(super) layout: Layout,
    pub(super) pegs: Holes,
    pub(super) finish: Option<Hole>,
}

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A peg jumped, and the peg that it jumped over left the board.
    Jumped(Jump),
}

/// Why a jump cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The board has no hole here.
    NoHole(Hole),
    /// The jump is diagonal, and the board is not the triangle.
    Diagonal,
    /// This hole has no peg to jump with, or to jump over.
    NoPeg(Hole),
    /// The landing hole is taken.
    Taken(Hole),
}

/// What is left when no peg can jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// One peg, in the finishing hole if there is one.
    Perfect,
    /// This many pegs; a single one has missed the finishing hole.
    Left(u32),
}

impl HiQ {
    /// Any position. Without a finishing hole, the goal is one peg anywhere.
    ///
    /// # Errors
    /// There must be a peg, and the pegs and the finishing hole must be on the board.
    pub fn new(layout: Layout, pegs: Holes, finish: Option<Hole>) -> Result<Self, BoardFault> {
        if pegs.count() == 0 {
            return Err(BoardFault::NoPegs);
        }
        layout.require(pegs.iter().chain(finish))?;
        Ok(Self { layout, pegs, finish })
    }

    /// A board that is full but for `empty`. The standard game, on the English board with its centre
    /// empty, should finish in the centre; every other may finish anywhere.
    ///
    /// # Errors
    /// `empty` must be on the board, and not its only hole.
    pub fn with_empty(layout: Layout, empty: Hole) -> Result<Self, BoardFault> {
        layout.require([empty])?;
        let pegs = layout.holes().without(empty);
        Self::new(layout, pegs, usual_finish(layout, pegs))
    }

    /// `pegs` must be holes of the English board, and at least one.
    pub(super) fn english_to_centre(pegs: Holes) -> Self {
        Self { layout: ClassicBoard::English.into(), pegs, finish: Some(ENGLISH_CENTRE) }
    }

    /// Whether it is on the English board and should finish in the centre, like the standard game, the
    /// named starts and the puzzles.
    pub fn is_english_to_centre(&self) -> bool {
        self.layout.board() == Some(ClassicBoard::English) && self.finish == Some(ENGLISH_CENTRE)
    }

    /// The board.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// The holes that hold pegs.
    pub fn pegs(&self) -> Holes {
        self.pegs
    }

    /// The hole in which the last peg should finish, if it matters.
    pub fn finish(&self) -> Option<Hole> {
        self.finish
    }

    /// The empty hole, if there is exactly one.
    pub fn only_empty(&self) -> Option<Hole> {
        let empty = self.empty();
        if empty.count() == 1 { empty.iter().next() } else { None }
    }

    /// The jumps that the peg in `from` can make.
    pub fn jumps_from(&self, from: Hole) -> impl Iterator<Item = Jump> + use<> {
        self.moves().into_iter().filter(move |jump| jump.from() == from)
    }

    pub(super) fn empty(&self) -> Holes {
        Holes(self.layout.holes().0 ^ self.pegs.0)
    }

    /// The position after a jump that is known to be legal.
    pub(super) fn after(self, jump: Jump) -> Self {
        Self { pegs: Holes(self.pegs.0 ^ jump.bits()), ..self }
    }

    pub(super) fn is_perfect(&self) -> bool {
        self.pegs.count() == 1 && self.finish.is_none_or(|finish| self.pegs.contains(finish))
    }

    fn check(&self, jump: Jump) -> Result<(), Refusal> {
        let (from, over, to) = (jump.from(), jump.over(), jump.to());
        if let Some(missing) = [from, to, over].into_iter().find(|&hole| !self.layout.holes().contains(hole))
        {
            return Err(Refusal::NoHole(missing));
        }
        let is_diagonal = from.row() != to.row() && from.column() != to.column();
        if is_diagonal && self.layout.board() != Some(ClassicBoard::Triangle) {
            return Err(Refusal::Diagonal);
        }
        match [from, over].into_iter().find(|&hole| !self.pegs.contains(hole)) {
            Some(empty) => Err(Refusal::NoPeg(empty)),
            None if self.pegs.contains(to) => Err(Refusal::Taken(to)),
            None => Ok(()),
        }
    }
}

/// The finishing hole of a start that names none.
pub(super) fn usual_finish(layout: Layout, pegs: Holes) -> Option<Hole> {
    let is_standard =
        layout.board() == Some(ClassicBoard::English) && pegs == layout.holes().without(ENGLISH_CENTRE);
    is_standard.then_some(ENGLISH_CENTRE)
}

impl From<ClassicBoard> for HiQ {
    /// The board, full but for its default empty hole.
    fn from(board: ClassicBoard) -> Self {
        let layout = Layout::from(board);
        let pegs = layout.holes().without(board.default_empty());
        Self { layout, pegs, finish: usual_finish(layout, pegs) }
    }
}

impl Game for HiQ {
    type Setup = Self;
    type Move = Jump;
    type Event = Event;
    type Refusal = Refusal;
    type Outcome = Outcome;

    fn start(setup: &Self) -> Self {
        *setup
    }

    fn moves(&self) -> Vec<Jump> {
        self.layout.jumps_between(self.pegs.0, self.empty().0)
    }

    fn play(&mut self, jump: Jump) -> Result<Vec<Event>, Refusal> {
        self.check(jump)?;
        *self = self.after(jump);
        Ok(vec![Event::Jumped(jump)])
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.is_perfect() {
            Some(Outcome::Perfect)
        } else {
            self.moves().is_empty().then(|| Outcome::Left(self.pegs.count()))
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoHole(hole) => write!(f, "this board has no hole {hole}"),
            Self::Diagonal => write!(f, "this board has no diagonal jumps"),
            Self::NoPeg(hole) => write!(f, "{hole} has no peg"),
            Self::Taken(hole) => write!(f, "{hole} is not empty"),
        }
    }
}

impl std::error::Error for Refusal {}
