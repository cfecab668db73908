//! Uses every public item that was released in commit 557e267, as another crate would.
//!
//! Nothing here runs. It stops compiling if an item is removed or renamed, if a signature or a field's type changes, if
//! a type loses a trait, or if an exhaustive enum or struct gains a member. Add to these files when more is released,
//! and never change a line to make them compile.

#![allow(dead_code, reason = "compiling is the test")]
#![allow(clippy::single_match, reason = "each enum is checked in the same way")]

/// Compiles only if the type implements the traits.
macro_rules! implements {
    ($type:ty: $($traits:tt)+) => {
        const _: () = {
            const fn check<T: $($traits)+>() {}
            check::<$type>();
        };
    };
}

mod connect_four;
mod game;
mod hi_q;
mod match_three;
mod root;

use std::panic::{RefUnwindSafe, UnwindSafe};

/// The traits that a type has without saying so, and that a new private field can take away.
trait AutoTraits: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}

impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> AutoTraits for T {}

/// Compiles only if the value has this type.
fn is<T>(_: T) {}
