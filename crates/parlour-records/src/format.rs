//! What every stored value has in common: it is a JSON object with a `version`.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::unknown_fields;

/// The version of every format so far. A format that changes takes a new key.
const VERSION: u64 = 1;
/// Far more than any list or shelf keeps, and few enough to read at once.
pub(crate) const MOST_ENTRIES: usize = 200;
/// JSON is read to 128 levels, and a backup wraps each value in a few more.
const DEEPEST: usize = 64;

/// Why a value could not be read. Entries count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// A later release wrote it, so even the parts that look familiar may mean something else.
    Later(u64),
    /// A field is missing, or holds what it cannot.
    Field { entry: Option<u32>, field: String },
    /// A save's moves are not a legal game.
    IllegalGame { entry: Option<u32> },
}

impl Fault {
    pub(crate) fn field(name: &str) -> Self {
        Self::Field { entry: None, field: name.to_owned() }
    }

    fn in_entry(mut self, number: u32) -> Self {
        if let Self::Field { entry, .. } | Self::IllegalGame { entry } = &mut self {
            *entry = Some(number);
        }
        self
    }
}

/// Blames `field` unless it is valid.
pub(crate) fn require(is_valid: bool, field: &str) -> Result<(), Fault> {
    if is_valid { Ok(()) } else { Err(Fault::field(field)) }
}

/// How the value under one key is read and written.
pub(crate) trait Format {
    type Contents;

    fn key(&self) -> String;

    /// Reads a value whose version has been checked.
    fn read(&self, value: &Value) -> Result<Self::Contents, Fault>;

    /// The value with only the fields that this release knows.
    fn write(&self, contents: &Self::Contents) -> Value;

    /// The parts of a damaged text that are still sound.
    fn salvage(&self, text: &str) -> Option<Self::Contents>;

    /// The value with the unknown fields of `sources`, which are other versions of it.
    fn write_keeping(&self, contents: &Self::Contents, sources: &[&Value]) -> Value {
        let mut value = self.write(contents);
        unknown_fields::keep_at_top(&mut value, sources);
        unknown_fields::keep_by_id(&mut value, sources);
        value
    }

    fn open(&self, value: &Value) -> Result<Self::Contents, Fault> {
        check_version(value)?;
        self.read(value)
    }

    fn open_text(&self, text: &str) -> Result<Self::Contents, Fault> {
        self.open(&serde_json::from_str(text).unwrap_or_default())
    }
}

pub(crate) fn check_version(value: &Value) -> Result<(), Fault> {
    match value.get("version").and_then(Value::as_u64) {
        Some(VERSION) => Ok(()),
        Some(later) if later > VERSION => Err(Fault::Later(later)),
        _ => Err(Fault::field("version")),
    }
}

/// Reads an object. Serde does not say which field is wrong, so each is tried alone in a sound `example`.
pub(crate) fn deserialize<T: DeserializeOwned>(value: &Value, example: &str) -> Result<T, Fault> {
    T::deserialize(value).map_err(|_| {
        let example: Value = serde_json::from_str(example).unwrap_or_default();
        let is_wrong = |name: &&String| {
            let mut trial = example.clone();
            match (value.get(name), trial.as_object_mut()) {
                (Some(field), Some(fields)) => fields.insert(name.to_string(), field.clone()),
                (_, fields) => fields.and_then(|fields| fields.remove(*name)),
            };
            T::deserialize(&trial).is_err()
        };
        let wrong = example.as_object().and_then(|fields| fields.keys().find(is_wrong));
        Fault::field(wrong.map_or("version", String::as_str))
    })
}

/// `contents`, which must be an object, with the version added.
pub(crate) fn versioned(contents: impl Serialize) -> Value {
    let mut value = serde_json::to_value(contents).unwrap_or_default();
    value["version"] = VERSION.into();
    value
}

pub(crate) fn versioned_entries<T: Serialize>(entries: &[T]) -> Value {
    versioned(json!({ "entries": entries }))
}

/// Reads each of a value's `entries`, and names the first that is wrong.
pub(crate) fn read_entries<T>(
    value: &Value,
    most: usize,
    read: impl Fn(&Value) -> Result<T, Fault>,
) -> Result<Vec<T>, Fault> {
    let entries = value["entries"].as_array().ok_or_else(|| Fault::field("entries"))?;
    require(entries.len() <= most, "entries")?;
    entries
        .iter()
        .zip(1..)
        .map(|(entry, number)| read(entry).map_err(|fault| fault.in_entry(number)))
        .collect()
}

/// The complete objects in `text` that `read` accepts, even if the text as a whole is cut short.
pub(crate) fn salvage_entries<T>(
    text: &str,
    most: usize,
    read: impl Fn(&Value) -> Result<T, Fault>,
) -> Vec<T> {
    let mut entries = Vec::new();
    let mut rest = text;
    while let Some(start) = rest.find('{')
        && entries.len() < most
    {
        let mut values = serde_json::Deserializer::from_str(&rest[start..]).into_iter::<Value>();
        let entry = values.next().and_then(|value| read(&value.ok()?).ok());
        // What is nested in a sound entry is its data, however much it looks like another entry.
        rest = &rest[start + if entry.is_some() { values.byte_offset() } else { 1 }..];
        entries.extend(entry);
    }
    entries
}

/// Whether a value of any shape could be read back from inside a backup.
pub(crate) fn is_shallow(value: &Value) -> bool {
    depth(value) <= DEEPEST
}

fn depth(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
        Value::Object(fields) => 1 + fields.values().map(depth).max().unwrap_or(0),
        _ => 0,
    }
}
