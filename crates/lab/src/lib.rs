//! What the generators and benchmarks in `bin/` share.

pub mod connect_four;
pub mod gem_puzzles;
pub mod journey;

use std::process::ExitCode;

/// Ends a program, with the cause if it failed.
pub fn finish(result: Result<(), String>) -> ExitCode {
    result.map_or_else(
        |cause| {
            eprintln!("{cause}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
