//! What a page and its worker say to each other, as JSON.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Each request replaces the one before. A request with no question only cancels the earlier one.
#[derive(Serialize, Deserialize)]
pub struct Request {
    pub number: u32,
    pub question: Value,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Answer {
        number: u32,
        answer: Value,
        is_final: bool,
    },
    /// A sign of life during a long search.
    Working,
    DamagedTable,
}

pub(crate) fn to_value(message: &impl Serialize) -> Value {
    serde_json::to_value(message).unwrap_or_default()
}

/// Decodes by way of `Value`, whose parser the records need anyway. A second parser would add to the download.
pub(crate) fn decode<T: DeserializeOwned>(text: &str) -> Option<T> {
    T::deserialize(&serde_json::from_str::<Value>(text).ok()?).ok()
}
