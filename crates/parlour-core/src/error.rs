use std::fmt;

/// Why some text or data could not be read, in words that can be shown to a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(String);

impl ReadError {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self(cause.into())
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for ReadError {}

/// Quotes input for a message, cut short so that a huge input cannot flood the page.
pub(crate) fn quoted(input: &str) -> String {
    const LONGEST: usize = 24;
    match input.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("“{}…”", &input[..end]),
        None => format!("“{input}”"),
    }
}
