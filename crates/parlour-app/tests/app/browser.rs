//! What the tabs of one browser share: a disk and the clocks.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use parlour_app::days::summary_text;
use parlour_app::text::Languages;
use parlour_app::{Device, HistoryEntry, Keeping, Now};
use parlour_core::Date;
use parlour_records::{Day, Disk, GameFilter, GameId, GameRecord, MemoryDisk, Refused, Store};

use crate::tab::{Tab, TestPage};

pub const SECOND: u64 = 1000;
pub const HOUR: u64 = 3600 * SECOND;
pub const DAY: u64 = 24 * HOUR;
/// The date on which every test begins, at noon. Local time is UTC, until [`Browser::travel_to`].
pub const TODAY: &str = "2026-03-04";

thread_local! {
    static SECRETS: RefCell<fastrand::Rng> = const { RefCell::new(fastrand::Rng::with_seed(0)) };
    /// In minutes.
    static UTC_OFFSET: Cell<i32> = const { Cell::new(0) };
}

fn local_date(wall_time: u64) -> Option<Date> {
    Date::from_days((wall_time.saturating_add_signed(i64::from(UTC_OFFSET.get()) * 60_000) / DAY) as i32)
}

#[derive(Clone, Default)]
pub struct Browser {
    memory: MemoryDisk,
    refuses_writes: Rc<Cell<bool>>,
    /// How many more writes reach the disk, if the browser is about to crash.
    writes_before_crash: Rc<Cell<Option<u32>>>,
    ms: Rc<Cell<u64>>,
    /// How far the calendar has been set forward.
    calendar_shift_ms: Rc<Cell<i64>>,
    pages_opened: Rc<Cell<u64>>,
    pub languages: Languages,
    /// Otherwise it keeps its storage for good.
    pub keeping: Option<Keeping>,
}

impl Browser {
    pub fn new() -> Self {
        Self::default()
    }

    /// Opens a page in a new tab, with `fragment` after its `#`.
    pub fn open<P: TestPage>(&self, fragment: &str) -> Tab<P> {
        Tab::open(self, HistoryEntry { fragment: fragment.to_owned(), ..HistoryEntry::default() })
    }

    /// The records as a page that opened now would find them.
    pub fn store(&self) -> Store {
        Store::new(self.memory.clone())
    }

    pub fn contents(&self) -> BTreeMap<String, String> {
        self.keys().into_iter().map(|key| (key.clone(), self.get(&key).unwrap())).collect()
    }

    pub fn put(&self, key: &str, text: &str) {
        self.memory.set(key, Some(text)).unwrap();
    }

    /// Puts back what [`Self::contents`] gave, as a tab that had not yet heard of later writes would.
    pub fn restore(&self, contents: &BTreeMap<String, String>) {
        self.keys().iter().for_each(|key| self.memory.set(key, None).unwrap());
        contents.iter().for_each(|(key, text)| self.put(key, text));
    }

    /// Makes storage blocked or full, or frees it.
    pub fn refuse_writes(&self, refuses: bool) {
        self.refuses_writes.set(refuses);
    }

    /// Runs `action`, of which only the first `writes` writes reach the disk. Returns whether it made more.
    pub fn crash_after(&self, writes: u32, action: impl FnOnce()) -> bool {
        self.writes_before_crash.set(Some(writes + 1));
        action();
        self.writes_before_crash.take() == Some(0)
    }

    /// The words for the result of a day's game, once it has one.
    pub fn day_result(&self, game: GameId, date: &str) -> Option<String> {
        let day = self.store().progress_with(Day::new(game, date.parse().unwrap()));
        day.result.map(|result| summary_text(result.summary).to_string())
    }

    /// Every game that has a move, the latest first.
    pub fn games(&self) -> Vec<GameRecord> {
        self.store().latest_games(GameFilter::default(), usize::MAX)
    }

    /// Removes every game, as the player can in "Your games".
    pub fn remove_games(&self) {
        self.games().iter().for_each(|game| self.store().remove_game(game));
    }

    /// Lets time pass without waking any tab, as when the machine sleeps.
    pub fn skip(&self, ms: u64) {
        self.ms.set(self.ms.get() + ms);
    }

    pub fn shift_calendar(&self, ms: i64) {
        self.calendar_shift_ms.set(self.calendar_shift_ms.get() + ms);
    }

    /// Moves to the zone that is `hours` ahead of UTC, and waits there until `hour` o'clock on `date`.
    pub fn travel_to(&self, hours: i32, date: &str, hour: f64) {
        UTC_OFFSET.set(hours * 60);
        let midnight = date.parse::<Date>().unwrap().days() as u64 * DAY;
        let arrival = midnight.saturating_add_signed(((hour - f64::from(hours)) * HOUR as f64) as i64);
        self.skip(arrival - self.now().wall_time);
    }

    pub fn now(&self) -> Now {
        let noon = TODAY.parse::<Date>().unwrap().days() as u64 * DAY + 12 * HOUR;
        let wall_time = (noon + self.ms.get()).saturating_add_signed(self.calendar_shift_ms.get());
        Now { ms: self.ms.get(), wall_time, ..Now::default() }
    }

    pub fn today(&self) -> Date {
        local_date(self.now().wall_time).unwrap()
    }

    /// Each page that is opened gets the next seed, so every test deals the same games each time.
    pub fn new_device(&self) -> Device {
        Device {
            page_address: "https://example.org/parlour/page.html".to_owned(),
            shares_storage: true,
            keeping: self.keeping.unwrap_or(Keeping::Lasting),
            seed: self.pages_opened.replace(self.pages_opened.get() + 1),
            secret: || Some(SECRETS.with_borrow_mut(|random| random.u128(..).to_le_bytes())),
            date_at: local_date,
            utc_offset_at: |_| UTC_OFFSET.get(),
            count_characters: |text| {
                text.chars().filter(|character| !"\u{200D}\u{FE0F}".contains(*character)).count()
            },
            languages: self.languages.clone(),
        }
    }
}

impl Disk for Browser {
    fn get(&self, key: &str) -> Option<String> {
        self.memory.get(key)
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Refused> {
        self.writes_before_crash.set(self.writes_before_crash.get().map(|writes| writes.saturating_sub(1)));
        if self.writes_before_crash.get() == Some(0) {
            return Ok(());
        }
        if self.refuses_writes.get() && text.is_some() { Err(Refused) } else { self.memory.set(key, text) }
    }

    fn keys(&self) -> Vec<String> {
        self.memory.keys()
    }
}
