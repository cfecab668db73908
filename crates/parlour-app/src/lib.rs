//! What Parlour's pages decide, with no browser in it.
//!
//! An [`App`] holds one page's model. It takes a [`Message`] and the time, changes itself, and returns
//! [`Effect`]s as data. The browser layer draws the model and runs the effects, so a whole game, two tabs
//! on one disk or a night passing is a native test that takes milliseconds.

// The browser layer is this crate's only user, and a sentence on every getter would bury those that matter.
#![allow(missing_docs)]

pub mod analysis;
pub mod connect_four;
pub mod days;
pub mod hi_q;
pub mod home;
pub mod input;
pub mod link;
pub mod match_three;
pub mod names;
pub mod session;
pub mod shell;
pub mod sound;
pub mod stored_games;
pub mod text;

mod app;
mod context;
mod device;
mod effect;
mod message;
mod navigation;
mod opening;
mod pace;
mod page;
mod timers;

pub use app::App;
pub use context::Context;
pub use device::{Device, Now};
pub use effect::{Celebration, Effect};
pub use message::{BrowserEvent, Message};
pub use navigation::{EntryState, Location, Route};
pub use pace::Pace;
pub use page::{Event, Help, Opening, Page, ShareLink};
pub use text::Text;
pub use timers::Timer;
