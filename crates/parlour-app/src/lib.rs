//! What Parlour's pages decide, with no browser in it.
//!
//! An [`App`] holds one page's model. It takes a [`Message`] and the time, changes itself, and returns
//! [`Effect`]s as data. The browser layer draws the model and runs the effects, so a whole game, two tabs
//! on one disk or a night passing is a native test that takes milliseconds.

// The browser layer is this crate's only user, and a sentence on every getter would bury those that matter.
#![allow(missing_docs)]

// The modules are in layers. Each imports only from those above it in this file, which `tests/app/sources.rs` checks.

// What every page is made of. None of it names a game.
pub mod text;

mod device;
mod history_entry;
pub mod link;
pub mod notices;
mod pace;
pub mod sound;
mod timers;
pub mod worker;

mod effect;

mod context;

pub mod names;

pub mod household;

pub mod days;
pub mod input;

mod event;
pub mod session;

pub mod analysis;
pub mod coaching;
mod navigation;

mod page;

// The games. None imports another.
pub mod connect_four;
pub mod hi_q;
pub mod match_three;

// The list of the games, and the page that shows them all.
pub mod games;

pub mod home;

// What runs any page. It knows the games only through their list.
mod opening;
pub mod paste;
mod switching;
pub mod your_games;

pub mod shell;

mod message;

mod first_use;

mod app;

pub use app::App;
pub use context::Context;
pub use device::{Device, Keeping, Now};
pub use effect::{Celebration, Effect, PageEffect};
pub use event::Event;
pub use history_entry::{HistoryEntry, HistoryState};
pub use message::{BrowserEvent, Message};
pub use navigation::Route;
pub use pace::Pace;
pub use page::{Help, Opening, Page, PageMessage, ShareLink, Upcoming};
pub use text::Text;
pub use timers::Timer;
