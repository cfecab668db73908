//! Conversions between the English board's own types, in [`hi_q`], and those for any board.

use super::{Board, Hole, Holes, Jump, PegSolitaire};
use crate::hi_q::{self, HiQ, Start};
use crate::{Game, Round};

impl From<hi_q::Hole> for Hole {
    fn from(hole: hi_q::Hole) -> Self {
        Self::at(hole.row(), hole.column())
    }
}

impl From<hi_q::Pegs> for Holes {
    fn from(pegs: hi_q::Pegs) -> Self {
        pegs.iter().map(Hole::from).collect()
    }
}

impl From<hi_q::Jump> for Jump {
    fn from(jump: hi_q::Jump) -> Self {
        Self { from: jump.from().into(), to: jump.to().into() }
    }
}

impl From<Start> for PegSolitaire {
    /// The same pegs on the English board, to finish in the centre.
    fn from(start: Start) -> Self {
        Self { pegs: start.pegs().into(), ..Board::English.into() }
    }
}

impl From<HiQ> for PegSolitaire {
    /// The same pegs on the English board, to finish in the centre.
    fn from(game: HiQ) -> Self {
        Start::Custom(game.pegs()).into()
    }
}

impl From<&Round<HiQ>> for Round<PegSolitaire> {
    /// The same start, history and place.
    fn from(round: &Round<HiQ>) -> Self {
        let mut converted = Self::new((*round.setup()).into());
        for &jump in round.history() {
            let replayed = converted.play(jump.into());
            debug_assert!(replayed.is_ok(), "the English board has the same rules in both modules");
        }
        converted.go_to(round.place());
        converted
    }
}

/// A hole, jump or position that Hi-Q's English board, with its finish in the centre, does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NotHiQ;

impl std::fmt::Display for NotHiQ {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("it is not on the English board with its finish in the centre")
    }
}

impl std::error::Error for NotHiQ {}

impl TryFrom<Hole> for hi_q::Hole {
    type Error = NotHiQ;

    fn try_from(hole: Hole) -> Result<Self, NotHiQ> {
        Self::new(hole.row(), hole.column()).ok_or(NotHiQ)
    }
}

impl TryFrom<Jump> for hi_q::Jump {
    type Error = NotHiQ;

    fn try_from(jump: Jump) -> Result<Self, NotHiQ> {
        Self::new(jump.from().try_into()?, jump.to().try_into()?).ok_or(NotHiQ)
    }
}

impl TryFrom<PegSolitaire> for Start {
    type Error = NotHiQ;

    /// A start with a name is given by that name.
    fn try_from(game: PegSolitaire) -> Result<Self, NotHiQ> {
        if game.layout.board() != Some(Board::English) || game.finish != Some(hi_q::Hole::CENTRE.into()) {
            return Err(NotHiQ);
        }
        let pegs = game.pegs.iter().map(hi_q::Hole::try_from).collect::<Result<_, _>>()?;
        Ok(Self::NAMED.iter().copied().find(|named| named.pegs() == pegs).unwrap_or(Self::Custom(pegs)))
    }
}

impl TryFrom<PegSolitaire> for HiQ {
    type Error = NotHiQ;

    fn try_from(game: PegSolitaire) -> Result<Self, NotHiQ> {
        Ok(Self::start(&game.try_into()?))
    }
}
