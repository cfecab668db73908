//! The envelope of every stored value: a JSON object with a `version`.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// The version of every format so far. A format that changes takes its own number and a migration.
const VERSION: u64 = 1;
/// Far more than any list keeps, and few enough to read at once.
pub(crate) const MOST_ENTRIES: usize = 200;

/// Why a value could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// A later release wrote it, so even the parts that look familiar may mean something else.
    Later(u64),
    Damaged(String),
}

impl Fault {
    pub(crate) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }
}

/// How the value under one key is read.
pub(crate) trait Format {
    type Contents;

    /// Reads a value whose version has been checked.
    fn read(&self, value: &Value) -> Result<Self::Contents, Fault>;

    /// The parts of a damaged text that are still sound.
    fn salvage(&self, _text: &str) -> Option<Self::Contents> {
        None
    }

    fn open(&self, value: &Value) -> Result<Self::Contents, Fault> {
        check_version(value)?;
        self.read(value)
    }
}

pub(crate) fn check_version(value: &Value) -> Result<(), Fault> {
    match value.get("version").and_then(Value::as_u64) {
        Some(VERSION) => Ok(()),
        Some(later) if later > VERSION => Err(Fault::Later(later)),
        _ => Err(Fault::damaged("it has no version number")),
    }
}

pub(crate) fn typed<T: DeserializeOwned>(value: &Value) -> Result<T, Fault> {
    T::deserialize(value).map_err(Fault::damaged)
}

/// `contents`, which must be an object, with the version added.
pub(crate) fn sealed(contents: impl Serialize) -> Value {
    let mut value = serde_json::to_value(contents).unwrap_or_default();
    value["version"] = VERSION.into();
    value
}

pub(crate) fn sealed_entries<T: Serialize>(entries: &[T]) -> Value {
    sealed(serde_json::json!({ "entries": entries }))
}

/// Reads each of a value's `entries`, and names the first that is wrong.
pub(crate) fn read_entries<T>(
    value: &Value,
    read: impl Fn(&Value) -> Result<T, Fault>,
) -> Result<Vec<T>, Fault> {
    let entries = value["entries"].as_array().ok_or_else(|| Fault::damaged("it has no list of entries"))?;
    if entries.len() > MOST_ENTRIES {
        return Err(Fault::Damaged(format!("it has more than {MOST_ENTRIES} entries")));
    }
    let numbered = |(index, entry)| match read(entry) {
        Err(Fault::Damaged(cause)) => Err(Fault::Damaged(format!("entry {}: {cause}", index + 1))),
        other => other,
    };
    (0usize..).zip(entries).map(numbered).collect()
}

/// Every complete JSON object in `text`, at any depth, even if the text as a whole is cut short.
pub(crate) fn objects_in(text: &str) -> impl Iterator<Item = Value> {
    text.match_indices('{')
        .filter_map(|(start, _)| serde_json::Deserializer::from_str(&text[start..]).into_iter().next()?.ok())
}
