//! The connection between a page and the solver in its worker, and the one cache of the solver's answers.

mod analyst;
mod connection;
mod protocol;
mod server;

use parlour_core::ReadError;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use self::analyst::{Analyst, News};
pub use self::server::{Server, Slice};

/// What runs in a page's worker. It searches in slices, so that it hears when the question has changed.
pub trait Solver: Default + 'static {
    type Question: Clone + PartialEq + Serialize + DeserializeOwned;
    type Answer: Serialize + DeserializeOwned;
    /// The name of its table in `assets/`, if it has one.
    const TABLE: Option<&'static str> = None;

    /// # Errors
    /// The table is damaged.
    fn load_table(&mut self, _text: &str) -> Result<(), ReadError> {
        Ok(())
    }

    /// A question that does not need the table is asked without loading it, or waiting for it.
    fn needs_table(_question: &Self::Question) -> bool {
        true
    }

    /// Drops the last question, for this one or for none.
    fn begin(&mut self, question: Option<Self::Question>);

    /// Works for about 10 ms.
    fn work(&mut self) -> Work<Self::Answer>;
}

/// What one slice of work gave.
pub enum Work<Answer> {
    /// There is nothing to do until the next question.
    Idle,
    Busy,
    /// A better answer will follow.
    Partial(Answer),
    Final(Answer),
    DamagedTable,
}
