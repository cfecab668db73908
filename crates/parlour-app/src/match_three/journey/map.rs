//! The map, which shows one chapter at a time.

use parlour_core::journey::Level;

use super::{Chapter, Stars};

pub struct Map {
    pub stars: Stars,
    /// The chapter on show, unless it is that of the next level.
    pub(super) chosen: Option<u32>,
}

impl Map {
    pub(super) fn new(stars: Stars, chapter: Option<u32>) -> Self {
        let mut map = Self { stars, chosen: None };
        let chapter = chapter.map(|number| number.clamp(1, map.last_chapter()));
        map.chosen = chapter.filter(|&number| number != map.furthest_chapter());
        map
    }

    pub fn chapter(&self) -> Chapter {
        Chapter::new(self.chapter_number(), &self.stars)
    }

    pub(super) fn chapter_number(&self) -> u32 {
        self.chosen.unwrap_or_else(|| self.furthest_chapter())
    }

    /// Every place can be looked at before it is reached. The endless chapters come one by one.
    pub fn last_chapter(&self) -> u32 {
        self.furthest_chapter().max(Chapter::PLACES)
    }

    /// The next level without three stars, from the chapter on show.
    pub fn level_to_improve(&self) -> Option<u32> {
        self.stars.next_to_improve(Chapter::first_level(self.chapter_number()))
    }

    fn furthest_chapter(&self) -> u32 {
        Chapter::of_level(self.stars.next_level().unwrap_or(Level::LAST))
    }
}
