//! The control characters in a compiled pattern. `parlour-app` reads them from this same file.

/// Followed by the digit of the blank to print.
pub const BLANK: char = '\u{1}';
/// Followed by the digit of the blank that decides, and then by the variants.
pub const CHOICE: char = '\u{2}';
/// Stands between a variant's key and its text. The default variant has an empty key.
pub const KEY_END: char = '\u{3}';
/// Ends a variant's text.
pub const VARIANT_END: char = '\u{4}';
/// Follows the last variant.
pub const CHOICE_END: char = '\u{5}';
/// Ends a catalogue's fingerprint, and each of its patterns.
pub const PATTERN_END: char = '\u{6}';
