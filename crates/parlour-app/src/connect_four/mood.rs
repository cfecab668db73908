//! How the computer's face takes the game.

use parlour_core::Game;
use parlour_core::connect_four::{Colour, Outcome};

use super::GameRound;
use super::board::is_block;

/// A face reacts only to what has already happened on the board, so it never warns of a threat or tells who is winning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Thinking,
    /// It has just blocked the player's four.
    Pleased,
    /// The player has just blocked its four.
    Startled,
    Won,
    Lost,
}

impl Mood {
    pub fn of(round: &GameRound, computer: Colour) -> Self {
        let is_to_move = round.game().to_move() == computer;
        match round.game().outcome() {
            Some(Outcome::Win(winner)) if winner == computer => Self::Won,
            Some(Outcome::Win(_)) => Self::Lost,
            Some(Outcome::Draw) => Self::Calm,
            None if !is_to_move && was_block(round, 1) => Self::Pleased,
            // The computer replies too soon for its startled look to be seen, so the look stays until after the reply.
            None if was_block(round, if is_to_move { 1 } else { 2 }) => Self::Startled,
            None if is_to_move => Self::Thinking,
            None => Self::Calm,
        }
    }
}

fn was_block(round: &GameRound, moves_ago: usize) -> bool {
    round
        .place()
        .checked_sub(moves_ago)
        .is_some_and(|place| is_block(&round.game_at(place), round.played()[place]))
}
