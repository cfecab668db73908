//! Copies of text that could not be read: how they are named, and how many are kept.

use crate::drafts::DraftedDisk;

pub(crate) const PREFIX: &str = "parlour.set-aside.";
const MOST_COPIES: usize = 64;
/// Of keys and texts together. One copy may be larger than this on its own, and is then not counted.
const MOST_BYTES: usize = 256 * 1024;
const CHECKSUM: crc::Crc<u32, crc::NoTable> = crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC);

/// A copy is named after its contents, so reading twice makes one copy and none overwrites another.
pub(crate) fn copy_key(disk: &DraftedDisk, key: &str, text: &str) -> String {
    let name = key.trim_start_matches("parlour.");
    let mut copy = format!("{PREFIX}{name}.{:08x}", CHECKSUM.checksum(text.as_bytes()));
    while disk.text(&copy).is_some_and(|other| other != text) {
        copy.push('+');
    }
    copy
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

fn size(disk: &DraftedDisk, copy: &str) -> usize {
    copy.len() + disk.text(copy).map_or(0, |text| text.len())
}

/// Whether another copy can be added without removing one.
pub(crate) fn has_room_for(disk: &DraftedDisk, copy: &str, text: &str) -> bool {
    let mut usage = Usage::default();
    disk.keys(PREFIX).iter().all(|other| usage.add(size(disk, other))) && usage.add(copy.len() + text.len())
}

/// Removes the copies that are beyond the limits, but never `newest`.
///
/// Every key keeps one copy before any keeps two, so a flood of copies of one value costs no other its own.
pub(crate) fn trim(disk: &mut DraftedDisk, newest: Option<&str>) {
    let mut usage = Usage::default();
    if let Some(newest) = newest {
        usage.add(size(disk, newest));
    }
    let copies = disk.keys(PREFIX);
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
        if !usage.add(size(disk, copy)) {
            disk.remove(copy);
        }
    }
}
