use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use crate::link::Linked;
use crate::{ReadError, ReadErrorKind};

/// The rules of one game. The trait is sealed, because it rests on this crate's private format of links.
pub trait Game: Clone + Debug + PartialEq + Linked<Self::Setup> {
    /// Everything that is decided before the first move.
    type Setup: Clone + Debug + PartialEq;
    /// One move. Its text form is the one that links and saves use.
    type Move: Copy + Debug + PartialEq + Display + FromStr<Err = ReadError>;
    /// One step of the script that [`play`](Self::play) returns.
    type Event: Clone + Debug + PartialEq;
    /// Why a move is not allowed.
    type Refusal: Error + PartialEq + Into<ReadErrorKind>;
    /// How a game ended.
    type Outcome: Debug + PartialEq;

    /// The position before the first move.
    fn start(setup: &Self::Setup) -> Self;

    /// The moves that change the board now. There are none once the game is over.
    fn moves(&self) -> Vec<Self::Move>;

    /// Commits a move at once and returns what happened, in order.
    ///
    /// # Errors
    /// A refused move changes nothing.
    fn play(&mut self, chosen: Self::Move) -> Result<Vec<Self::Event>, Self::Refusal>;

    /// How the game ended, or `None` while it goes on.
    fn outcome(&self) -> Option<Self::Outcome>;
}
