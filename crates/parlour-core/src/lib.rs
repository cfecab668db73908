//! Pure rules and exact solvers for Connect Four, Match-3 and Hi-Q.
//!
//! Nothing here touches a browser, a clock or ambient randomness: the same calls give the same answers
//! on every platform. Each game implements [`Game`], and a [`Round`] adds history and links to any of them.

pub mod connect_four;
pub mod hi_q;
pub mod match_three;

mod birthday;
mod date;
mod error;
mod game;
mod link;
mod rng;
mod round;
mod table;

pub use date::Date;
pub use error::ReadError;
pub use game::Game;
pub use round::Round;
