//! A game's slips, and the words for them. The review and "Your mistakes" both teach from these.

use parlour_core::connect_four::{
    Cell, Colour, Column, ConnectFour, ReasonKind, Slip, SlipKind, TOKENS_IN_SIGHT, WinningLine,
};

use super::GameRound;
use super::engine::ThreatPattern;
use crate::{Text, text};

/// A slip in a game.
#[derive(Clone)]
pub struct GameSlip {
    /// The game at the position before it.
    pub position: GameRound,
    pub played: Column,
    pub slip: Slip,
}

impl GameSlip {
    pub(crate) fn of(position: &GameRound, played: Column) -> Option<Self> {
        // What really followed is easier to recognise than another way to the same four.
        let reply = match position.history()[position.place()..] {
            [first, reply, ..] if first == played => Some(reply),
            _ => None,
        };
        Some(Self {
            slip: Slip::answered(position.game(), played, reply)?,
            position: position.clone(),
            played,
        })
    }

    /// The last slip of `player`, or of anyone, from the move with the index `first_move` on.
    pub(crate) fn last(game: &GameRound, first_move: usize, player: Option<Colour>) -> Option<Self> {
        let mut position = game.clone();
        (first_move..game.history().len()).rev().find_map(|move_index| {
            position.go_to(move_index);
            let is_players = player.is_none_or(|player| player == position.game().to_move());
            is_players.then(|| Self::of(&position, game.history()[move_index]))?
        })
    }

    pub(crate) fn move_index(&self) -> usize {
        self.position.place()
    }

    /// What a better move does. It names no column.
    pub(crate) fn what_to_look_for(&self) -> Text {
        match self.slip.could_win {
            true => text::c4_look_for_win(),
            false => {
                text::C4LookForDefence { opponent: self.opponent(), reason: self.slip.reason().kind }.text()
            }
        }
    }

    /// What the slip allowed or missed, in one sentence.
    pub(crate) fn consequence(&self) -> Text {
        let reason = self.slip.reason();
        match self.slip.kind {
            SlipKind::Allowed if reason.kind == ReasonKind::UnderThreat => {
                text::C4SlipUnder { opponent: self.opponent(), cell: reason.threats[0].to_string() }.text()
            }
            SlipKind::Allowed => ThreatPattern::of(reason).sentence(),
            SlipKind::Missed => text::c4_slip_missed(reason.kind),
        }
    }

    /// The forced four that one of the better moves begins, if the player had one.
    pub(crate) fn win_from(&self, better: Column) -> Option<WinningLine> {
        WinningLine::starting_with(self.position.game(), better, TOKENS_IN_SIGHT)
    }

    /// Why one of the better moves is right.
    pub(crate) fn why_better(&self, better: Column) -> Text {
        let (column, reason, opponent) = (better.letter(), self.slip.reason().kind, self.opponent());
        if let Some(win) = self.win_from(better) {
            text::C4BetterWins { column, reason: win.reason.kind }.text()
        } else if let Some(cell) = self.cell_given_away().filter(|_| reason != ReasonKind::UnderThreat) {
            text::C4BetterGivesNoStep { column, cell: cell.to_string(), opponent }.text()
        } else if self.slip.only_gains_time(self.position.game(), better) {
            text::C4BetterGainsTime { column, opponent }.text()
        } else {
            text::C4BetterHolds { column, reason }.text()
        }
    }

    /// The cell on top of the slip, if that is where the opponent's win begins.
    pub(crate) fn cell_given_away(&self) -> Option<Cell> {
        let below = self.position.game().landing(self.played)?;
        let is_on_top = self.slip.kind == SlipKind::Allowed && self.slip.line.moves[1] == self.played;
        Cell::new(self.played, below.row() + 1).filter(|_| is_on_top)
    }

    /// The pattern's tokens that were on the board before the slip.
    pub(crate) fn tokens_in_sight(&self) -> Vec<Cell> {
        tokens_on_board(self.position.game(), &self.slip.line)
    }

    fn opponent(&self) -> Text {
        text::c4_colour_as_name(self.position.game().to_move().other())
    }
}

/// Those tokens of a line's pattern that `game` has already.
pub(super) fn tokens_on_board(game: &ConnectFour, line: &WinningLine) -> Vec<Cell> {
    line.reason.tokens.iter().copied().filter(|&cell| game.token(cell).is_some()).collect()
}
