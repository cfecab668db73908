//! Connect Four's model. Moves are written as in links: columns 1 to 7.

mod coach;
mod computer;
mod double_presses;
mod drills;
mod entry;
mod finale;
mod friend;
mod hints;
mod lesson_data;
mod lessons;
mod opponents;
mod own_mistakes;
mod perfect;
mod puzzles;
mod quick;
mod rated_puzzles;
mod review;
mod review_teaching;
mod road;
pub mod steps;
mod test_game;
mod two_players;
