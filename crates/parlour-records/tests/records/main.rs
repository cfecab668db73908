//! The records crate, tested through its public items.

mod backups;
mod damage;
mod formats;
mod full_disks;
mod lists;
mod play;
mod saves;
mod streaks;
mod support;
