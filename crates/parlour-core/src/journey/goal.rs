//! What a level asks for, and how much of it is left.

use super::{Board, Colour, Obstacle};

/// What a goal counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    /// Pieces of this colour to collect.
    Colour(Colour),
    /// Cells to free of this obstacle, which is all that have it.
    Obstacle(Obstacle),
    /// Keys to bring to the bottom, which is all of them.
    Keys,
}

/// One thing that must be done to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    /// What it counts.
    pub target: Target,
    /// How many were left at the start.
    pub total: u32,
    /// How many are left now. Moss can grow beyond its total.
    pub left: u32,
}

impl Goal {
    pub(super) fn collect(colour: Colour, total: u32) -> Self {
        Self { target: Target::Colour(colour), total, left: total }
    }

    /// The goal of clearing all of `target` that is on `board`.
    pub(super) fn clear(target: Target, board: &Board) -> Self {
        let total = Self { target, total: 0, left: 0 }.after(board, [0; 6]).left;
        Self { target, total, left: total }
    }

    fn after(self, board: &Board, collected: [u32; 6]) -> Self {
        let left = match self.target {
            Target::Colour(colour) => self.left.saturating_sub(collected[colour as usize]),
            Target::Obstacle(obstacle) => board.layers(obstacle)[0].count_ones(),
            Target::Keys => board.keys.count_ones(),
        };
        Self { left, ..self }
    }
}

/// The goals of one game, in an array so that a search can copy them cheaply.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Goals([Option<Goal>; Self::MOST]);

impl Goals {
    pub const MOST: usize = 4;

    pub fn new(goals: &[Goal]) -> Self {
        Self(std::array::from_fn(|index| goals.get(index).copied()))
    }

    pub fn iter(&self) -> impl Iterator<Item = Goal> {
        self.0.iter().flatten().copied()
    }

    /// A practice board has no goals, and so is never won.
    pub fn are_met(&self) -> bool {
        self.0[0].is_some() && self.iter().all(|goal| goal.left == 0)
    }

    /// The goals once `board` stands and so many more pieces of each colour are `collected`.
    pub fn after(self, board: &Board, collected: [u32; 6]) -> Self {
        Self(self.0.map(|goal| goal.map(|goal| goal.after(board, collected))))
    }
}
