//! The text after `#`, which chat and mail programs may have encoded again or added to.

use parlour_core::{Notation, ReadError, ReadErrorKind, excerpt};
use percent_encoding::{
    AsciiSet, NON_ALPHANUMERIC, percent_decode_str, percent_encode_byte, utf8_percent_encode,
};

use super::{CLOSING_MARKS, GAMES, Link, without_closing_marks};

/// How many times over a link may have been percent-encoded on its way.
pub(crate) const MOST_LAYERS: usize = 3;

/// The fields that hold what a player typed. An encoded `&` or full stop in any other is not part of its value.
const TYPED_FIELDS: [&str; 3] = ["red", "black", "relay"];

/// All but the marks that moves, dates and names of hosts are written with.
const ENCODED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b',').remove(b'.').remove(b'@');

pub(crate) fn read(fragment: &str) -> Result<Link, ReadError> {
    let mut link = Link::new();
    add_fields(&mut link, without_closing_marks(fragment), MOST_LAYERS)?;
    Ok(link)
}

pub(crate) fn write(link: &Link) -> String {
    let fields = link.iter().map(|(name, value)| match name {
        GAMES => GAMES.to_owned(),
        name => [encode(name), encode(value)].join("="),
    });
    let mut fragment = fields.collect::<Vec<_>>().join("&");
    // A final full stop, comma or underscore would be taken for the punctuation of the sentence around the link.
    if fragment.ends_with(|mark| CLOSING_MARKS.contains(mark)) {
        let last = fragment.len() - 1;
        encode_at(&mut fragment, last);
    }
    fragment
}

pub(crate) fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// Whether `text` starts with a name and `=`, however often that was encoded.
pub(crate) fn starts_with_field(text: &str) -> bool {
    let rest =
        text.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter));
    rest.len() < text.len() && (rest.starts_with('=') || after_encoded(rest, "3D").is_some())
}

/// What follows the byte `hex` at the start of `text`, where it is encoded once or more: `%23`, `%2523`.
pub(crate) fn after_encoded<'a>(text: &'a str, hex: &str) -> Option<&'a str> {
    let (digits, rest) = text.strip_prefix('%')?.trim_start_matches("25").split_at_checked(hex.len())?;
    digits.eq_ignore_ascii_case(hex).then_some(rest)
}

/// Whether `text` starts with the two digits that follow a `%`.
pub(crate) fn starts_with_hex(text: &str) -> bool {
    text.get(..2).is_some_and(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()))
}

fn add_fields(link: &mut Link, text: &str, layers_left: usize) -> Result<(), ReadError> {
    for field in fields_of(text) {
        let is_typed = field.split_once('=').is_some_and(|(name, _)| TYPED_FIELDS.contains(&name));
        let decoded = decode(field);
        if is_typed {
            add_field(link, field)?;
        } else if decoded != field && layers_left > 0 {
            add_fields(link, &decoded, layers_left - 1)?;
        } else {
            add_field(link, without_closing_marks(field))?;
        }
    }
    Ok(())
}

/// Fields are parted by `&` or `&amp;`, and by the `?` of a program that puts its query after the fragment.
fn fields_of(text: &str) -> impl Iterator<Item = &str> {
    let fields = text.split('&').map(|field| field.trim_start_matches("amp%3B").trim_start_matches("amp;"));
    fields.flat_map(|field| match field.rsplit_once('?') {
        Some((own, added)) if starts_with_field(added) => [own, added],
        _ => [field, ""],
    })
}

fn add_field(link: &mut Link, field: &str) -> Result<(), ReadError> {
    if field.is_empty() {
        return Ok(());
    }
    let (name, value) = field
        .split_once('=')
        .or((field == GAMES).then_some((GAMES, "")))
        .ok_or_else(|| ReadErrorKind::Unreadable { expected: Notation::Field, text: excerpt(field) })?;
    let name = decode(name);
    if is_tracking(&name) {
        return Ok(());
    }
    let mut value = value.trim().to_owned();
    while let Some(once_less) = without_extra_encoding(&value) {
        value = once_less;
    }
    link.add(&name, &decode(&value))
}

/// Whether a field is named as campaign tags and click ids are, whoever adds them. Any other unknown field
/// may be a slip such as `frist=black`, and dropping that would open another game than was meant.
fn is_tracking(name: &str) -> bool {
    name.starts_with("utm_") || name.ends_with("clid")
}

/// `Jos%C3%A9` for `Jos%25C3%25A9`, or `None` unless every `%` of `value` has been encoded again like that.
fn without_extra_encoding(value: &str) -> Option<String> {
    let mut escapes = value.split('%').skip(1);
    let once_less = value.replace("%25", "%");
    let is_encoded_again = once_less != value
        && escapes.all(|escape| escape.strip_prefix("25").is_some_and(starts_with_hex))
        && percent_decode_str(&once_less).decode_utf8().is_ok();
    is_encoded_again.then_some(once_less)
}

fn encode(text: &str) -> String {
    let mut encoded = utf8_percent_encode(text, ENCODED).to_string();
    // A name such as `50%50` would look as if it had been encoded again. With one digit encoded it does not.
    if let Some(index) = without_extra_encoding(&encoded).and(encoded.find('%')) {
        encode_at(&mut encoded, index + "%25".len());
    }
    encoded
}

fn encode_at(ascii: &mut String, index: usize) {
    ascii.replace_range(index..=index, percent_encode_byte(ascii.as_bytes()[index]));
}
