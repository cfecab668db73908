//! Games between friends. Each friend has a browser of their own.

mod background;
mod by_link;
mod fair_play;
mod format;
mod home;
mod live;
mod lossy;
mod network;
mod steps;
