//! Copies of text that could not be read: how they are named, and how many are kept.

use crate::keys::{PREFIX, SET_ASIDE};
use crate::storage::Storage;

const MOST_COPIES: usize = 64;
/// Of keys and texts together. One copy may be larger than this on its own, and is then not counted.
const MOST_BYTES: usize = 256 * 1024;
pub(crate) const CHECKSUM: crc::Crc<u32, crc::NoTable> =
    crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC);

/// Returns the copy's key. It is named after its contents, so a text is copied once and overwrites no other.
pub(crate) fn add(storage: &mut Storage, key: &str, text: &str) -> String {
    let name = key.trim_start_matches(PREFIX);
    let mut copy = format!("{SET_ASIDE}{name}.{:08x}", CHECKSUM.checksum(text.as_bytes()));
    while storage.text(&copy).is_some_and(|other| other != text) {
        copy.push('+');
    }
    if storage.text(&copy).is_none() {
        storage.put(&copy, Some(text.to_owned()));
        trim(storage, Some(&copy));
    }
    copy
}

/// Adds a copy from a backup, unless it is here already or would push another out.
pub(crate) fn import(storage: &mut Storage, copy: &str, text: String) {
    let mut usage = Usage::default();
    let has_room = storage.keys(SET_ASIDE).iter().all(|other| usage.add(size(storage, other)))
        && usage.add(copy.len() + text.len());
    if has_room && storage.text(copy).is_none() {
        storage.put(copy, Some(text));
    }
}

/// What the copies that are counted so far have used of the limits.
#[derive(Default)]
struct Usage {
    copies: usize,
    bytes: usize,
    has_oversized: bool,
}

impl Usage {
    /// Counts a copy if it is within the limits, and returns whether it is.
    fn add(&mut self, bytes: usize) -> bool {
        if self.copies == MOST_COPIES {
            return false;
        }
        if bytes > MOST_BYTES && !self.has_oversized {
            self.has_oversized = true;
        } else if self.bytes + bytes <= MOST_BYTES {
            self.bytes += bytes;
        } else {
            return false;
        }
        self.copies += 1;
        true
    }
}

fn size(storage: &mut Storage, copy: &str) -> usize {
    copy.len() + storage.text(copy).map_or(0, |text| text.len())
}

/// Removes the copies that are beyond the limits, but never `newest`.
///
/// Every key keeps one copy before any keeps two, so a flood of copies of one value costs no other its own.
pub(crate) fn trim(storage: &mut Storage, newest: Option<&str>) {
    let mut usage = Usage::default();
    if let Some(newest) = newest {
        usage.add(size(storage, newest));
    }
    let copies = storage.keys(SET_ASIDE);
    let (mut firsts, mut repeats) = (Vec::new(), Vec::new());
    let mut last_name = None;
    for copy in copies.iter().filter(|copy| Some(copy.as_str()) != newest) {
        let name = copy.rsplit_once('.').map(|(name, _checksum)| name);
        if name == last_name {
            repeats.push(copy)
        } else {
            firsts.push(copy)
        }
        last_name = name;
    }
    for copy in firsts.into_iter().chain(repeats) {
        if !usage.add(size(storage, copy)) {
            storage.put(copy, None);
        }
    }
}
