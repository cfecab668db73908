//! Drills: an endless supply of positions in which one pattern decides. As with [`Puzzle`](super::Puzzle), a
//! seed must mean the same drill for ever, so only the generator and exact results decide.

mod names;
mod wins;

use std::fmt;

pub use self::names::{DrillPattern, DrillSide};
use self::wins::{made_threats, wins_by_pattern};
use super::bitboard::{each, first_column};
use super::position::Position;
use super::puzzle::{plausible_move, round_with_red_to_move};
use super::tactics::{ANY_LENGTH, Tactics};
use super::{Cell, Column, ConnectFour};
use crate::Round;
use crate::rng::Rng;

/// Mixed into the seed, so that these games differ from those of the puzzles with the same seed.
const STREAM: u64 = 0x200;
/// A win with this many tokens is quick enough to distract from the pattern.
const QUICK_WIN: u32 = 3;

/// One move for red to find.
///
/// In attack the right moves are those that win within [`DrillPattern::tokens`], and each does so by the
/// pattern. In defence they are those that leave black no such win, and every other move loses to the pattern.
#[derive(Clone, Debug, PartialEq)]
pub struct Drill {
    /// The game so far, with red to move.
    pub round: Round<ConnectFour>,
    /// All the right moves, from left to right.
    pub right: Vec<Column>,
    /// One for each right move of an attack, or for each wrong move of a defence.
    pub sequels: Vec<Sequel>,
}

/// How the pattern comes about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sequel {
    /// Red's move, and best play after it until the pattern is plain to see. For an odd or an even threat
    /// that is the end of the game.
    pub moves: Vec<Column>,
    /// The pattern's winning cells.
    pub threats: Vec<Cell>,
}

/// The search for a seed's drill. Some patterns are rare, so it goes one game at a time.
///
/// ```
/// use parlour_core::connect_four::{DrillPattern, DrillSearch, DrillSide};
///
/// let mut search = DrillSearch::new(DrillPattern::Double, DrillSide::Attack, 5);
/// let drill = std::iter::repeat_with(|| search.try_one_game()).flatten().next().unwrap();
/// assert!(drill.round.game().wins_within(drill.right[0], 2));
/// ```
pub struct DrillSearch {
    pattern: DrillPattern,
    side: DrillSide,
    rng: Rng,
    tactics: Tactics,
}

impl DrillSearch {
    /// A search that has played no game yet.
    pub fn new(pattern: DrillPattern, side: DrillSide, seed: u64) -> Self {
        let stream = STREAM + 2 * pattern as u64 + side as u64;
        Self { pattern, side, rng: Rng::new(Rng::new(seed).next() ^ stream), tactics: Tactics::new() }
    }

    /// Plays one more plausible game, and returns the drill if it turns up there.
    pub fn try_one_game(&mut self) -> Option<Drill> {
        let (fewest, most, foresight) = match self.pattern.tokens() {
            1 => (7, 24, 3),
            // Exact results are quick, and the filling of the board short, only late in a game.
            ANY_LENGTH => (25, 33, 3),
            tokens => (7, 26, tokens),
        };
        let earliest = fewest + self.rng.below(4) as i32;
        let (mut position, mut moves) = (Position::default(), Vec::new());
        while position.tokens <= most {
            if position.tokens >= earliest
                && let Some(drill) = self.drill_at(&position, &moves)
            {
                return Some(drill);
            }
            let column = plausible_move(&mut self.rng, &mut self.tactics, &position, foresight)?;
            position = position.after(position.landing(column)?);
            moves.push(column);
        }
        None
    }

    fn drill_at(&mut self, position: &Position, moves: &[Column]) -> Option<Drill> {
        let mut moves = moves.to_vec();
        let (right, sequels) = match self.side {
            _ if position.playable().count_ones() < 3 || !self.fits(position) => return None,
            DrillSide::Defence => self.defence(position)?,
            // No plausible move leaves a four open, so the last one has to be a slip.
            DrillSide::Attack if self.pattern.tokens() == 1 => {
                let slips = position.playable() & !position.safe_moves() & !position.urgent();
                let slip = self.rng.pick(&each(slips).collect::<Vec<_>>())?;
                moves.push(first_column(slip)?);
                self.attack(&position.after(slip))?
            }
            DrillSide::Attack => self.attack(position)?,
        };
        let right = each(right).filter_map(first_column).collect();
        Some(Drill { round: round_with_red_to_move(&moves), right, sequels })
    }

    /// The conditions that need no search.
    fn fits(&self, position: &Position) -> bool {
        let attacker = match self.side {
            DrillSide::Attack => *position,
            DrillSide::Defence => Position::new(position.theirs, position.mine),
        };
        let attacker_started = (position.tokens % 2 == 0) == (self.side == DrillSide::Attack);
        match self.pattern {
            DrillPattern::Four => position.urgent().count_ones() == 1,
            // A move that is forced would be found without seeing the pattern.
            _ if position.urgent() != 0 => false,
            DrillPattern::Odd | DrillPattern::Even => {
                attacker_started == (self.pattern == DrillPattern::Odd)
                    && each(attacker.playable()).any(|cell| made_threats(self.pattern, &attacker, cell) != 0)
            }
            _ => true,
        }
    }

    fn attack(&mut self, position: &Position) -> Option<(u64, Vec<Sequel>)> {
        let (right, sequels) = wins_by_pattern(&mut self.tactics, self.pattern, position)?;
        let most = if self.pattern.tokens() == 1 { 1 } else { 2 };
        (sequels.len() <= most && 2 * right.count_ones() <= position.playable().count_ones())
            .then_some((right, sequels))
    }

    fn defence(&mut self, position: &Position) -> Option<(u64, Vec<Sequel>)> {
        let (tactics, tokens) = (&mut self.tactics, self.pattern.tokens());
        let (mut right, mut sequels) = (0, Vec::new());
        if tactics.can_win(position, QUICK_WIN) {
            return None;
        }
        for cell in each(position.playable()) {
            let next = position.after(cell);
            if !tactics.can_win(&next, tokens) {
                right |= cell;
                continue;
            }
            let mut sequel = wins_by_pattern(tactics, self.pattern, &next)?.1.swap_remove(0);
            sequel.moves.insert(0, first_column(cell)?);
            sequels.push(sequel);
        }
        // Few cells lie under a threat, so that drill has more right moves than the others.
        let most = if self.pattern == DrillPattern::Under { 2 * sequels.len() } else { sequels.len() };
        let is_hard_to_guess = sequels.len() >= 2 && (1..=most).contains(&(right.count_ones() as usize));
        // A move that only puts the loss off a little must not be praised.
        let holds = |cell| !tactics.can_win(&position.after(cell), tokens + 2);
        (is_hard_to_guess && each(right).all(holds)).then_some((right, sequels))
    }
}

impl fmt::Debug for DrillSearch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DrillSearch").field("pattern", &self.pattern).finish_non_exhaustive()
    }
}
