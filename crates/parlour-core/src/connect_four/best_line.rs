//! Perfect play from a position to the end of the game.

use super::bitboard::{column_cells, first_column};
use super::diagnosis::{how_it_is_won, winning_rows};
use super::position::{CELLS, Position};
use super::search::Search;
use super::{Column, ConnectFour, Reason, Verdict};
use crate::Game;

/// The order in which equally good moves are preferred, by the columns' indices.
const CENTRE_FIRST: [usize; 7] = [3, 2, 4, 1, 5, 0, 6];

/// The rest of a game in which the winner wins as soon, and the loser loses as late, as possible.
/// [`Engine::follow`](super::Engine::follow) works it out.
///
/// Among equal moves it takes the most central, and the loser blocks even in vain. So a position always has
/// the same line.
#[derive(Clone, Debug)]
pub struct BestLine {
    start: ConnectFour,
    moves: Vec<Column>,
    /// The position before each move.
    positions: Vec<Position>,
    /// The position after the last move, until the game is over.
    next: Option<Position>,
    /// The score of `next`, once it is known.
    score: Option<i32>,
    /// The moves of `next` that have been found to be worse than the best.
    worse: u64,
    reason: Option<Reason>,
    is_whole: bool,
    pub(super) slices: u64,
}

impl BestLine {
    /// A line from `game` that has no moves yet.
    pub fn new(game: &ConnectFour) -> Self {
        Self {
            start: *game,
            moves: Vec::new(),
            positions: Vec::new(),
            next: game.outcome().is_none().then(|| Position::of(game)),
            score: None,
            worse: 0,
            reason: None,
            is_whole: false,
            slices: 0,
        }
    }

    /// The moves found so far. More work only adds to them.
    pub fn moves(&self) -> &[Column] {
        &self.moves
    }

    /// What the line leads to for the side that starts it, once it is whole. A finished game has no verdict.
    pub fn verdict(&self) -> Option<Verdict> {
        if !self.is_whole {
            return None;
        }
        let last_cell = self.positions.last()?.landing(*self.moves.last()?)?;
        let winners_tokens = Some(self.moves.len().div_ceil(2) as u32);
        Some(if last_cell & self.positions.last()?.my_threats == 0 {
            Verdict::Draws
        } else if self.moves.len().is_multiple_of(2) {
            Verdict::Loses(winners_tokens)
        } else {
            Verdict::Wins(winners_tokens)
        })
    }

    /// How the winner wins, once the line is whole. There is none for a draw, or if no pattern fits.
    pub fn reason(&self) -> Option<&Reason> {
        self.reason.as_ref()
    }

    /// Adds the move that lands in `cell`.
    #[inline(never)]
    pub(super) fn push(&mut self, cell: u64) {
        let (Some(position), Some(column)) = (self.next, first_column(cell)) else { return };
        self.moves.push(column);
        self.positions.push(position);
        let is_last = cell & position.my_threats != 0 || position.tokens + 1 == CELLS;
        self.next = (!is_last).then(|| position.after(cell));
        self.score = self.score.map(|score| -score);
        self.worse = 0;
    }

    pub(super) fn follow(&mut self, search: &mut Search) -> Option<()> {
        while let Some(position) = self.next {
            let cell = self.best_move(search, &position)?;
            self.push(cell);
        }
        if !self.is_whole {
            let ends_in_four = self.positions.last().is_some_and(|last| last.winning_moves() != 0);
            if ends_in_four {
                let starter = self.start.to_move();
                let winner = if self.moves.len().is_multiple_of(2) { starter.other() } else { starter };
                self.reason = how_it_is_won(search, &self.positions, winner).ok()?;
            }
            self.is_whole = true;
        }
        Some(())
    }

    fn best_move(&mut self, search: &mut Search, position: &Position) -> Option<u64> {
        if position.winning_moves() != 0 {
            return Some(most_central(position.winning_moves()));
        }
        if position.safe_moves() == 0 {
            return Some(most_central(last_moves(position)));
        }
        let score = match self.score {
            Some(score) => score,
            None => *self.score.insert(search.score(position)?),
        };
        loop {
            let candidates = position.safe_moves() & !self.worse;
            let cell = most_central(candidates);
            if cell == candidates || search.test(&position.after(cell), 1 - score)?.high <= -score {
                return Some(cell);
            }
            self.worse |= cell;
        }
    }
}

/// Where to play when every move loses at once: a block, or else under the threat that has decided the game.
fn last_moves(position: &Position) -> u64 {
    if position.urgent() != 0 {
        return position.urgent();
    }
    match position.playable() & (position.their_threats & winning_rows(position)) >> 1 {
        0 => position.playable(),
        cells => cells,
    }
}

/// The most central of `cells`, which are in different columns.
#[inline(never)]
fn most_central(cells: u64) -> u64 {
    let in_column = |&index: &usize| cells & column_cells(Column::ALL[index]);
    CENTRE_FIRST.iter().map(in_column).find(|&cell| cell != 0).unwrap_or_default()
}
