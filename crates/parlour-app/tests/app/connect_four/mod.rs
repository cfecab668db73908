//! Connect Four's model. Moves are written as in links: columns 1 to 7.

mod computer;
mod double_presses;
mod entry;
mod finale;
mod friend;
mod puzzles;
mod quick;
mod review;
mod steps;
mod test_game;
mod two_players;
