//! The core crate, tested through its public items.

mod connect_four;
mod hi_q;
