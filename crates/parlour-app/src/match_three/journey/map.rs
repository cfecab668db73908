//! The chapters and their levels, as far as the player has come.

use parlour_core::journey::Level;

use super::Stars;
use crate::{Text, text};

#[derive(Default)]
pub struct Map {
    pub stars: Stars,
}

pub struct Chapter {
    /// From 1.
    pub number: u32,
    pub levels: Vec<MapLevel>,
}

pub struct MapLevel {
    pub number: u32,
    pub stars: u32,
    pub is_reached: bool,
    pub is_next: bool,
}

impl Map {
    pub fn chapters(&self) -> Vec<Chapter> {
        let level = |number| MapLevel {
            number,
            stars: self.stars.of(number),
            is_reached: self.stars.has_reached(number),
            is_next: self.stars.next_level() == Some(number),
        };
        let chapter = |index: u32| Chapter {
            number: index + 1,
            levels: (1..=Level::PER_CHAPTER).map(|place| level(index * Level::PER_CHAPTER + place)).collect(),
        };
        (0..Level::COUNT / Level::PER_CHAPTER).map(chapter).collect()
    }

    pub fn summary(&self) -> Text {
        text::JourneyStarsOf { stars: self.stars.total(), most: Level::COUNT * Stars::PER_LEVEL }.text()
    }
}

impl Chapter {
    /// The number of the chapter that has a level.
    pub fn of_level(number: u32) -> u32 {
        number.div_ceil(Level::PER_CHAPTER)
    }
}
