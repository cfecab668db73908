//! JSON as editors, shells and Windows save it.

use serde_json::Value;

use crate::BackupError;

/// Whole numbers up to here are exact as floating point.
const EXACT: f64 = (1u64 << 53) as f64;

/// The value in `file`.
pub(crate) fn read(file: &[u8]) -> Result<Value, BackupError> {
    let text = decode(file).ok_or(BackupError::NotText)?;
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches(['\0', '\u{1A}']);
    if text.trim().is_empty() {
        return Err(BackupError::Empty);
    }
    let mut value = serde_json::from_str(text).map_err(|error| match error.is_eof() {
        true => BackupError::CutShort,
        false => BackupError::NotJson { line: error.line() as u32, column: error.column() as u32 },
    })?;
    restore_whole_numbers(&mut value);
    Ok(value)
}

/// JSON starts with an ASCII character, so its first bytes tell UTF-16 even without a byte-order mark.
fn decode(file: &[u8]) -> Option<String> {
    let unit: fn([u8; 2]) -> u16 = match file {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => u16::from_be_bytes,
        // A file that ends inside a character is text that was cut short.
        _ if str::from_utf8(file).is_err_and(|error| error.error_len().is_some()) => return None,
        _ => return Some(String::from_utf8_lossy(file).into_owned()),
    };
    String::from_utf16(&file.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>()).ok()
}

/// Tools that hold every number as floating point write `1.0` and `1.7981568E+12`.
pub(crate) fn restore_whole_numbers(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(restore_whole_numbers),
        Value::Object(fields) => fields.values_mut().for_each(restore_whole_numbers),
        _ => {
            if let Some(whole) = value.as_f64().filter(|number| number.fract() == 0.0 && number.abs() < EXACT)
            {
                *value = (whole as i64).into();
            }
        }
    }
}
