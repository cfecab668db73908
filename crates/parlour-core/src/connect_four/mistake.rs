use std::fmt;

use super::bitboard::{each, first_column};
use super::position::Position;
use super::{Column, ConnectFour};
use crate::Game;

/// A tactical fault that a player can see on the board.
///
/// Its text is a clause that follows a name: “Alice *missed a win in column C*”. A double threat is two
/// winning cells that one token cannot stop, side by side or one above the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mistake {
    /// This column would have won at once.
    MissedWin(Column),
    /// The opponent was about to win in this column, and was not blocked.
    LeftFourOpen(Column),
    /// The token in this column lets the opponent win on top of it.
    PlayedUnderThreat(Column),
    /// The opponent can now make a double threat in this column.
    AllowedDoubleThreat(Column),
    /// This column would have made a double threat.
    MissedDoubleThreat(Column),
}

impl Mistake {
    /// What is plainly wrong with playing `played` in `game`. There is nothing if the move is sound or
    /// illegal, if no move would have done better, or if the cause lies deeper.
    pub fn of(game: &ConnectFour, played: Column) -> Option<Self> {
        let position = Position::of(game);
        let cell = position.landing(played)?;
        if game.outcome().is_some() || cell & position.my_threats != 0 {
            return None;
        }
        if let Some(column) = first_column(position.winning_moves()) {
            return Some(Self::MissedWin(column));
        }
        let safe = position.safe_moves();
        if safe == 0 {
            return None;
        }
        if cell & safe == 0 {
            return Some(
                first_column(position.urgent()).map_or(Self::PlayedUnderThreat(played), Self::LeftFourOpen),
            );
        }
        let allowed = |cell| double_threats(&position.after(cell));
        if allowed(cell) != 0 && each(safe).any(|other| allowed(other) == 0) {
            return first_column(allowed(cell)).map(Self::AllowedDoubleThreat);
        }
        let missed = double_threats(&position);
        first_column(missed).filter(|_| missed & cell == 0).map(Self::MissedDoubleThreat)
    }
}

/// The moves after which the opponent can neither win nor stop a win.
fn double_threats(position: &Position) -> u64 {
    let unanswerable = |&cell: &u64| {
        let next = position.after(cell);
        next.playable() != 0 && next.safe_moves() == 0
    };
    each(position.safe_moves()).filter(unanswerable).sum()
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (fault, column) = match *self {
            Self::MissedWin(column) => ("missed a win", column),
            Self::LeftFourOpen(column) => ("left a four open", column),
            Self::PlayedUnderThreat(column) => ("played under the opponent’s winning cell", column),
            Self::AllowedDoubleThreat(column) => ("allowed a double threat", column),
            Self::MissedDoubleThreat(column) => ("missed a double threat", column),
        };
        write!(f, "{fault} in column {}", column.letter())
    }
}
