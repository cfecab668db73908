//! The records crate, tested through its public items.

mod backups;
mod crashes;
mod damage;
mod devices;
mod formats;
mod full_disks;
mod games;
mod interrupted_migration;
mod later_versions;
mod lists;
mod migration;
mod misfiled;
mod players;
mod removal;
mod room;
mod set_aside;
mod support;
