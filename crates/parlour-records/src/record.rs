//! What every stored value has in common: it is a JSON object with a `version`, and it can be merged.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::Segment;

/// Any change to a format raises this.
pub(crate) const VERSION: u64 = 2;
/// The end of the year 9999, in milliseconds since 1970.
pub(crate) const LATEST_TIME: u64 = 253_402_300_799_999;

/// The type of a stored value, or of one row of it.
pub trait Record: Clone + PartialEq + Serialize + DeserializeOwned {
    /// Takes in another version of the same thing. Neither the order of versions nor a repeat may matter.
    fn merge(&mut self, other: Self);

    /// Refuses what the types let through but no page could have written.
    fn check(&self) -> Result<(), Fault> {
        Ok(())
    }

    /// The parts of a damaged text that are still sound.
    fn salvage(_text: &str) -> Option<Self> {
        None
    }
}

/// Why a value could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// A later release wrote it, so even the parts that look familiar may mean something else.
    Later(u64),
    /// A field is missing, or holds what it cannot. Entries count from 1.
    Field { entry: Option<u32>, field: String },
    /// A game's moves are not legal.
    IllegalGame { entry: Option<u32> },
}

impl Fault {
    pub(crate) fn field(name: &str) -> Self {
        Self::Field { entry: None, field: name.to_owned() }
    }

    pub(crate) fn in_entry(mut self, index: usize) -> Self {
        if let Self::Field { entry, .. } | Self::IllegalGame { entry } = &mut self {
            *entry = Some(index as u32 + 1);
        }
        self
    }

    fn of(error: &serde_path_to_error::Error<serde_json::Error>) -> Self {
        let in_path = error.path().iter().rev().find_map(|segment| match segment {
            Segment::Map { key } => Some(key.as_str()),
            _ => None,
        });
        // A missing field is not in the path, which ends at the object that lacks it.
        let cause = error.inner().to_string();
        let missing = cause.strip_prefix("missing field `").and_then(|rest| rest.strip_suffix('`'));
        let fault = Self::field(missing.or(in_path).unwrap_or("id"));
        match error.path().iter().nth(1) {
            Some(&Segment::Seq { index }) => fault.in_entry(index),
            _ => fault,
        }
    }
}

/// Blames `field` unless it is valid.
pub(crate) fn require(is_valid: bool, field: &str) -> Result<(), Fault> {
    if is_valid { Ok(()) } else { Err(Fault::field(field)) }
}

pub(crate) fn require_time(time: u64, field: &str) -> Result<(), Fault> {
    require(time <= LATEST_TIME, field)
}

pub(crate) fn require_id(id: &str) -> Result<(), Fault> {
    require((1..=64).contains(&id.len()), "id")
}

/// Blames the version of `value` unless it is `wanted`.
pub(crate) fn require_version(value: &Value, wanted: u64) -> Result<(), Fault> {
    match value["version"].as_u64() {
        Some(later) if later > VERSION => Err(Fault::Later(later)),
        version => require(version == Some(wanted), "version"),
    }
}

pub(crate) fn deserialize<T: DeserializeOwned>(value: &Value) -> Result<T, Fault> {
    serde_path_to_error::deserialize(value).map_err(|error| Fault::of(&error))
}

/// Reads a record that has no version of its own, such as a row.
pub(crate) fn read_part<R: Record>(value: &Value) -> Result<R, Fault> {
    let record: R = deserialize(value)?;
    record.check().map(|()| record)
}

/// The same for a page that need not say what is wrong. The code that finds a fault's field is twice the size.
pub(crate) fn read_if_sound<R: Record>(value: &Value) -> Option<R> {
    R::deserialize(value).ok().filter(|record| record.check().is_ok())
}

pub(crate) fn read<R: Record>(value: &Value) -> Result<R, Fault> {
    require_version(value, VERSION)?;
    read_part(value)
}

/// The JSON in `text`, or `null` if there is none.
pub(crate) fn parse(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_default()
}

/// A record without a version, as it stands inside another value.
pub(crate) fn write_part(record: &impl Serialize) -> Value {
    serde_json::to_value(record).unwrap_or_default()
}

pub(crate) fn write(record: &impl Record) -> Value {
    let mut value = write_part(record);
    value["version"] = VERSION.into();
    value
}

/// Keeps whichever version has the greater `order`. Their texts decide a tie, so that both sides agree.
pub(crate) fn keep_greater<R: Record, O: Ord>(ours: &mut R, theirs: R, order: impl Fn(&R) -> O) {
    let text = |record| write_part(record).to_string();
    if *ours != theirs
        && order(&theirs).cmp(&order(ours)).then_with(|| text(&theirs).cmp(&text(ours))).is_gt()
    {
        *ours = theirs;
    }
}

/// The complete objects in `text` that are sound, even if the text as a whole is cut short.
pub(crate) fn sound_objects(text: &str, mut is_sound: impl FnMut(&Value) -> bool) -> Vec<Value> {
    let (mut objects, mut rest) = (Vec::new(), text);
    while let Some(start) = rest.find('{') {
        let mut values = serde_json::Deserializer::from_str(&rest[start..]).into_iter::<Value>();
        let object = values.next().and_then(Result::ok).filter(&mut is_sound);
        // What is nested in a sound object is part of it, however much it looks like another.
        rest = &rest[start + if object.is_some() { values.byte_offset() } else { 1 }..];
        objects.extend(object);
    }
    objects
}

/// Lets a field that has its default be left out.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
