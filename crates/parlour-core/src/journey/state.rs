//! A game in progress: swaps left, hints and the outcome.

use super::event::EventLog;
use super::position::Position;
use super::swaps::{self, Swaps};
use super::{Board, Event, Goal, Level, Move, Refusal, Setup, Swap, search};
use crate::Game;

const HINTS: u32 = 3;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// Every goal was met.
    Won {
        /// From 1 to 3: see [`Level::stars`].
        stars: u32,
    },
    /// The swaps ran out. Every practice game ends so.
    OutOfSwaps,
    /// So few gems were left free that no shuffle gave a swap.
    Stuck,
    /// The player gave up.
    Stopped,
}

/// One level being played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Journey {
    level: Level,
    position: Position,
    swaps_used: u32,
    hints_left: u32,
    hint: Option<Swap>,
    outcome: Option<Outcome>,
}

impl Journey {
    /// A game of any level, such as one being designed. Unlike a [`Setup`], it has no link and no proof.
    pub fn deal(level: &Level, seed: u64) -> Self {
        let position = Position::deal(level, seed);
        let outcome = Swaps::on(&position.board).is_empty().then_some(Outcome::Stuck);
        Self { level: level.clone(), position, swaps_used: 0, hints_left: HINTS, hint: None, outcome }
    }

    /// The level that is played.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The settled board.
    pub fn board(&self) -> &Board {
        &self.position.board
    }

    /// The goals as they now stand, in the level's order. There are at most four.
    pub fn goals(&self) -> Vec<Goal> {
        self.position.goals.iter().collect()
    }

    /// The points so far.
    pub fn score(&self) -> u32 {
        self.position.score
    }

    /// How many swaps have been played.
    pub fn swaps_used(&self) -> u32 {
        self.swaps_used
    }

    /// How many swaps are left. The finale does not change it.
    pub fn swaps_left(&self) -> u32 {
        self.level.swaps() - self.swaps_used
    }

    /// How many hints can still be spent.
    pub fn hints_left(&self) -> u32 {
        self.hints_left
    }

    /// The hint that is showing. It stays until the next accepted swap.
    pub fn hint(&self) -> Option<Swap> {
        self.hint
    }

    /// An allowed swap that is worse than the one a hint would give, if there is one. It costs no hint.
    pub fn modest_swap(&self) -> Option<Swap> {
        search::modest_swap(&self.position).filter(|_| self.outcome.is_none())
    }

    fn swap(&mut self, swap: Swap, log: &mut EventLog) -> Result<(), Refusal> {
        swaps::check(self.board(), swap)?;
        self.hint = None;
        self.swaps_used += 1;
        self.position.play(swap, log);
        if self.position.goals.are_met() {
            self.position.finale(self.swaps_left(), log);
            self.end(Outcome::Won { stars: self.level.stars(self.swaps_used) }, log);
        } else if self.swaps_left() == 0 {
            self.end(Outcome::OutOfSwaps, log);
        } else if !self.position.shuffle_if_stuck(log) {
            self.end(Outcome::Stuck, log);
        }
        Ok(())
    }

    fn show_hint(&mut self, log: &mut EventLog) -> Result<(), Refusal> {
        if self.hint.is_none() {
            self.hints_left = self.hints_left.checked_sub(1).ok_or(Refusal::NoHintsLeft)?;
            self.hint = search::hint(&self.position);
        }
        if let Some(swap) = self.hint {
            log.add(|| Event::Hinted(swap));
        }
        Ok(())
    }

    fn end(&mut self, outcome: Outcome, log: &mut EventLog) {
        self.hint = None;
        self.outcome = Some(outcome);
        log.add(|| Event::Ended(outcome));
    }
}

impl Game for Journey {
    type Setup = Setup;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type Outcome = Outcome;

    fn start(setup: &Setup) -> Self {
        Self::deal(setup.level(), setup.seed())
    }

    /// Each allowed swap once, from its upper or left cell. The reverse is allowed too.
    fn moves(&self) -> Vec<Move> {
        match self.outcome {
            Some(_) => Vec::new(),
            None => Swaps::on(self.board()).iter().map(Move::Swap).collect(),
        }
    }

    fn play(&mut self, chosen: Move) -> Result<Vec<Event>, Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::GameOver);
        }
        let mut log = EventLog::recording();
        match chosen {
            Move::Swap(swap) => self.swap(swap, &mut log)?,
            Move::Hint => self.show_hint(&mut log)?,
            Move::Stop => self.end(Outcome::Stopped, &mut log),
        }
        Ok(log.into_events())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }
}
