//! The core crate, tested through its public items.

#[path = "../../examples/match_three_balance/bots.rs"]
mod bots;
mod command_line;
mod connect_four;
mod dates;
mod gem_puzzle;
mod hi_q;
mod journey;
mod links;
mod match_three;
mod properties;
mod seeds;
