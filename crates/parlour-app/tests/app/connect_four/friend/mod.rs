//! Games between friends. Each friend has a browser of their own.

mod by_link;
mod format;
mod home;
mod live;
mod lossy;
mod network;
mod steps;
