//! The page's own decisions.

mod clock;
mod daily;
mod hints;
mod input;
pub mod journey;
mod pausing;
mod playback;
mod player;
mod puzzles;
mod results;
