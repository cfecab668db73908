//! The records crate, tested through its public items.

mod backups;
mod damage;
mod formats;
mod full_disks;
mod later_releases;
mod lists;
mod play;
mod progress;
mod saves;
mod set_aside;
mod shelves;
mod streaks;
mod support;
mod variants;
