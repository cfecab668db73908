//! The mistakes that a player could have seen coming.

use super::position::Position;
use super::tactics::Tactics;
use super::{Column, ConnectFour, Reason, ReasonKind, TOKENS_IN_SIGHT, WinningLine};
use crate::Game;

/// A move that allowed a forced four within three tokens when another did not, or that passed up such a four.
///
/// ```
/// use parlour_core::Round;
/// use parlour_core::connect_four::{ConnectFour, ReasonKind, Slip};
///
/// let round = Round::<ConnectFour>::from_link("moves=334")?;
/// let slip = Slip::of(round.game(), "4".parse()?).ok_or("the move is sound")?;
/// assert_eq!(slip.reason().kind, ReasonKind::DoubleThreat);
/// assert_eq!(slip.better[0].letter(), 'E');
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    /// What went wrong.
    pub kind: SlipKind,
    /// The four that was allowed, in a line that begins with the slip, or else the four that was passed up.
    pub line: WinningLine,
    /// Whether the mover had a forced four. A slip may both pass one up and allow one.
    pub could_win: bool,
    /// Every move that is no slip, the most natural first.
    pub better: Vec<Column>,
}

/// Which of the two kinds of [`Slip`] it is. One that is both counts as allowing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlipKind {
    /// The opponent can now force a four.
    Allowed,
    /// The mover could have forced a four.
    Missed,
}

impl Slip {
    /// What is wrong with `played` in `game`. There is nothing if it is no slip, or is not legal.
    pub fn of(game: &ConnectFour, played: Column) -> Option<Self> {
        Self::answered(game, played, None)
    }

    /// The same, with the line that begins with `reply` if no other wins sooner.
    pub fn answered(game: &ConnectFour, played: Column, reply: Option<Column>) -> Option<Self> {
        let mut next = *game;
        next.play(played).ok()?;
        let (position, mut tactics) = (Position::of(game), Tactics::new());
        let cell = |column| position.landing(column).unwrap_or_default();
        let mut better = game.moves();
        let could_win = tactics.can_win(&position, TOKENS_IN_SIGHT);
        better.retain(|&column| match could_win {
            true => tactics.move_wins(&position, cell(column), TOKENS_IN_SIGHT),
            false => !tactics.can_win(&position.after(cell(column)), TOKENS_IN_SIGHT),
        });
        if better.is_empty() || better.contains(&played) {
            return None;
        }
        let (kind, mut line) = match WinningLine::quickest(&next, TOKENS_IN_SIGHT) {
            Some(quickest) => {
                let tokens = quickest.moves.len().div_ceil(2) as u32;
                let as_played = reply.and_then(|reply| WinningLine::starting_with(&next, reply, tokens));
                (SlipKind::Allowed, as_played.unwrap_or(quickest).after(&[played]))
            }
            None => (SlipKind::Missed, WinningLine::quickest(game, TOKENS_IN_SIGHT)?),
        };
        if kind == SlipKind::Allowed && line.moves.len() == 2 && position.urgent() & !cell(played) == 0 {
            line.reason.kind = ReasonKind::UnderThreat;
        }
        let mut slip = Self { kind, line, could_win, better: Vec::new() };
        let tokens_to_win =
            |column| (1..TOKENS_IN_SIGHT).take_while(|&n| could_win && !game.wins_within(column, n)).count();
        better.sort_by_key(|&column| {
            let from_centre = column.index().abs_diff(3);
            let takes_first_cell = slip.line.moves.get(1) == Some(&column);
            (
                tokens_to_win(column),
                !takes_first_cell,
                !slip.is_in_the_way(column),
                slip.only_gains_time(game, column),
                from_centre,
            )
        });
        slip.better = better;
        Some(slip)
    }

    /// Whether all that a better move does is to threaten a four of its own, which only puts the danger off.
    pub fn only_gains_time(&self, game: &ConnectFour, better: Column) -> bool {
        let position = Position::of(game);
        let threatens = position.landing(better).is_some_and(|cell| position.after(cell).urgent() != 0);
        threatens && !self.could_win && !self.is_in_the_way(better)
    }

    /// Whether a move is in a column that the opponent's line needs.
    fn is_in_the_way(&self, column: Column) -> bool {
        let is_threat = self.reason().threats.iter().any(|cell| cell.column() == column);
        self.kind == SlipKind::Allowed && (self.line.moves[1] == column || is_threat)
    }

    /// The pattern that was allowed or missed.
    pub fn reason(&self) -> &Reason {
        &self.line.reason
    }
}
