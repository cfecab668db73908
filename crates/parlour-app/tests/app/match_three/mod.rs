//! The page's own decisions.

mod clock;
mod daily;
mod hints;
mod input;
mod journey;
mod pausing;
mod playback;
mod player;
mod results;
