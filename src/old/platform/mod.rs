//! The only callers of the browser's APIs. Each wrapper turns a failure into a value, never a panic.

pub mod address;
pub mod audio;
pub mod clock;
pub mod dom;
pub mod events;
pub mod files;
pub mod mailbox;
pub mod storage;
pub mod text;
pub mod worker;

/// A seed that is short enough to read out in a link.
pub fn random_seed() -> u32 {
    (random() % 1_000_000_000) as u32
}

/// A name that no other game has.
pub fn random_id() -> String {
    format!("{:016x}", random())
}

fn random() -> u64 {
    getrandom::u64().unwrap_or_else(|_| clock::wall_time())
}
