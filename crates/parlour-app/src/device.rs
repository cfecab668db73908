//! What a model is told about the machine that it runs on.

use parlour_core::Date;

use crate::text::Languages;

/// What stays the same for as long as a page is open.
#[derive(Clone, Debug)]
pub struct Device {
    /// The page's own address, without its query and fragment.
    pub page_address: String,
    /// Whether all the pages see the same storage.
    pub shares_storage: bool,
    pub keeping: Keeping,
    /// Where the page's deals and ids come from.
    pub seed: u64,
    /// Gives bytes that nobody can guess, for encryption keys. They never come from `seed`.
    pub secret: fn() -> Option<[u8; 16]>,
    /// The local date at a wall time, or `None` if the system's is absurd.
    pub date_at: fn(u64) -> Option<Date>,
    /// How many minutes the local clock is ahead of UTC at a wall time.
    pub utc_offset_at: fn(u64) -> i32,
    /// How many characters a reader sees in a text. The browser has the tables for this already.
    pub count_characters: fn(&str) -> usize,
    pub languages: Languages,
}

impl Device {
    pub fn is_on_disk(&self) -> bool {
        self.page_address.starts_with("file:")
    }

    /// The address of the home page. One on the player's own disk is of no use to anyone else, and may hold their name.
    pub(crate) fn site_address(&self) -> Option<&str> {
        self.page_address.rfind('/').filter(|_| !self.is_on_disk()).map(|slash| &self.page_address[..=slash])
    }
}

/// How long the browser keeps what a page stores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeping {
    Lasting,
    /// Safari deletes it after a week without a visit.
    ForAWeek,
    /// Safari keeps an installed app's data, separately from that of its tabs.
    Installed,
}

/// The moment at which a message arrives.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// Milliseconds on a clock that only runs forward. It times things.
    pub ms: u64,
    /// Milliseconds since 1970, on a clock that may jump. It only dates things.
    pub wall_time: u64,
    pub is_hidden: bool,
    pub prefers_reduced_motion: bool,
}
