//! The address names the screen.
//!
//! A page says where it is with a [`Route`], and nothing else ever touches the address. Going somewhere adds a
//! history entry and stepping within a screen rewrites it, so Back, Forward and a reload all just open one.

mod address;
mod history;

pub use self::address::{Address, DialogAddress, Route};
pub(crate) use self::address::{
    CONTINUE, DAY_RESULT, DIALOG, SCREEN, continue_link, day_result_address, page_address,
};
pub(crate) use self::history::{Arrival, History, PageLocation};
