//! The core crate, tested through its public items.

mod connect_four;
mod dates;
mod hi_q;
