//! The solvers' worker, and a page's line to it.

mod client;
mod protocol;
mod server;

pub use client::{Heard, Signal, Solver};
pub use protocol::{Advice, Answer, Columns, Question};
pub use server::serve;

/// The tables in `assets/`.
pub const CONNECT_FOUR_BOOK: &str = "connect-four-book";
pub const HI_Q_TABLE: &str = "hi-q-table";
