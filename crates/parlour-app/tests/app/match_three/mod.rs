//! The page's own decisions.

mod player;
