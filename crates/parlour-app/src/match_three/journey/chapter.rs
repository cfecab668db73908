//! Ten levels and the place that their stars build. The endless chapters visit the six places again, in turn.

use parlour_core::journey::Level;

use super::Stars;
use crate::{Text, text};

#[derive(Clone, Debug, PartialEq)]
pub struct Chapter {
    /// From 1.
    pub number: u32,
    pub levels: Vec<MapLevel>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MapLevel {
    pub number: u32,
    pub stars: u32,
    pub is_reached: bool,
    pub is_next: bool,
    pub is_hard: bool,
}

impl Chapter {
    /// How many places are painted. Each has one chapter of drawn levels.
    pub const PLACES: u32 = Level::COUNT / Level::PER_CHAPTER;
    pub(crate) const LAST: u32 = Level::LAST.div_ceil(Level::PER_CHAPTER);
    /// How many things a place has for stars to build, and how many stars each takes.
    pub const THINGS: u32 = 6;
    pub(crate) const STARS_PER_THING: u32 = 5;

    pub(super) fn new(number: u32, stars: &Stars) -> Self {
        let level = |number| MapLevel {
            number,
            stars: stars.of(number),
            is_reached: stars.has_reached(number),
            is_next: stars.next_level() == Some(number),
            is_hard: Level::is_hard(number),
        };
        let last = (number * Level::PER_CHAPTER).min(Level::LAST);
        Self { number, levels: (Self::first_level(number)..=last).map(level).collect() }
    }

    /// The number of the chapter that has a level.
    pub fn of_level(number: u32) -> u32 {
        number.div_ceil(Level::PER_CHAPTER)
    }

    pub(super) fn first_level(number: u32) -> u32 {
        (number - 1) * Level::PER_CHAPTER + 1
    }

    /// The place of the chapter with this number, from 1.
    pub fn place_of(number: u32) -> u32 {
        (number - 1) % Self::PLACES + 1
    }

    pub fn place(&self) -> u32 {
        Self::place_of(self.number)
    }

    pub(crate) fn stars(&self) -> u32 {
        self.levels.iter().map(|level| level.stars).sum()
    }

    /// How many of its things stand.
    pub fn built(&self) -> u32 {
        self.stars() / Self::STARS_PER_THING
    }

    /// The thing that is built next, from 1.
    pub fn next_thing(&self) -> Option<u32> {
        Some(self.built() + 1).filter(|&thing| thing * Self::STARS_PER_THING <= self.most_stars())
    }

    pub fn name(&self) -> Text {
        text::journey_chapter_name(self.place())
    }

    /// What its levels are about.
    pub fn idea(&self) -> Text {
        match self.number > Self::PLACES {
            true => text::journey_endless_chapter(self.number.div_ceil(Self::PLACES)),
            false => text::journey_chapter_idea(self.number),
        }
    }

    pub fn count_of_stars(&self) -> Text {
        text::JourneyStarsOf { stars: self.stars(), most: self.most_stars() }.text()
    }

    /// What the next stars will build, or that everything has been built.
    pub fn outlook(&self) -> Text {
        let Some(thing) = self.next_thing() else { return text::journey_all_built() };
        let stars = thing * Self::STARS_PER_THING - self.stars();
        text::JourneyNextThing { stars, thing: self.thing_name(thing) }.text()
    }

    pub(crate) fn thing_name(&self, thing: u32) -> Text {
        text::journey_thing((self.place() - 1) * Self::THINGS + thing)
    }

    /// Its picture in words.
    pub fn description(&self) -> Text {
        let things = (1..=self.built()).map(|thing| self.thing_name(thing));
        let built = (self.built() > 0).then(|| text::journey_built_so_far(text::all_of(things)));
        text::sentences([text::journey_place(self.place())].into_iter().chain(built))
    }

    pub(super) fn aloud(&self) -> Text {
        let details = text::sentences([self.description(), self.outlook()]);
        text::MatchThreeBannerAloud { title: self.name(), details }.text()
    }

    fn most_stars(&self) -> u32 {
        self.levels.len() as u32 * Stars::PER_LEVEL
    }
}
