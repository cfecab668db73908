//! Carries fields that a later release added from the values that were read to the value that is written.

use serde_json::{Map, Value};

use crate::format::is_shallow;

/// Known fields that are sometimes left out of a save, and must not come back from an older version of it.
const OPTIONAL_IN_SAVES: [&str; 3] = ["linked", "origin", "version"];
/// Fields that hold an enum, as `{variant: {fields}}`.
const ENUMS: [&str; 2] = ["mark", "mode"];

/// Keeps the fields at the top of `sources`. Of two sources with the same field, the first wins.
pub(crate) fn keep_at_top(value: &mut Value, sources: &[&Value]) {
    sources.iter().for_each(|source| add_missing(value, source, &[]));
}

/// Keeps the fields of each entry or save, wherever in `sources` one with its id is.
pub(crate) fn keep_by_id(value: &mut Value, sources: &[&Value]) {
    let by_id = index_by_id(sources);
    let keep = |record: &mut Value| {
        if let Some(old) = record["id"].as_str().and_then(|id| by_id.get(id)) {
            add_missing_to_record(record, old);
        }
    };
    match value.get_mut("entries") {
        Some(Value::Array(entries)) => entries.iter_mut().for_each(keep),
        _ => keep(value),
    }
}

/// All versions of each record joined into one, in which the fields of the latest save win.
fn index_by_id(sources: &[&Value]) -> Map<String, Value> {
    let mut by_id = Map::new();
    for &source in sources {
        for record in source["entries"].as_array().into_iter().flatten().chain([source]) {
            let Some(id) = record["id"].as_str() else { continue };
            match by_id.get_mut(id) {
                None => drop(by_id.insert(id.to_owned(), record.clone())),
                Some(joined) if record["saved_at"].as_u64() > joined["saved_at"].as_u64() => {
                    let older = std::mem::replace(joined, record.clone());
                    add_missing_to_record(joined, &older);
                }
                Some(joined) => add_missing_to_record(joined, record),
            }
        }
    }
    by_id
}

fn add_missing_to_record(record: &mut Value, old: &Value) {
    let is_save = record.get("saved_at").is_some();
    add_missing(record, old, if is_save { &OPTIONAL_IN_SAVES } else { &[] });
    for name in ENUMS {
        for (variant, fields) in record.get_mut(name).and_then(Value::as_object_mut).into_iter().flatten() {
            add_missing(fields, &old[name][variant], &[]);
        }
    }
}

fn add_missing(value: &mut Value, old: &Value, except: &[&str]) {
    let (Some(fields), Some(old)) = (value.as_object_mut(), old.as_object()) else { return };
    for (name, field) in old {
        if !fields.contains_key(name) && !except.contains(&name.as_str()) && is_shallow(field) {
            fields.insert(name.clone(), field.clone());
        }
    }
}
