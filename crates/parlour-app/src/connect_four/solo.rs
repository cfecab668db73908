//! The menu of the computer's five opponents.

use std::ops::RangeInclusive;

use parlour_core::connect_four::Colour;
use parlour_records::List;

use super::destination::Destination;
use super::kind::computer;
use super::opponents::Tally;
use crate::Context;

pub const LEVELS: RangeInclusive<u8> = 1..=computer::PERFECT;
/// The player's colour against the computer, whoever starts.
pub const PLAYER: Colour = Colour::Red;

#[derive(Clone, Debug)]
pub enum SoloMessage {
    ChooseLevel(u8),
    ChooseFirst(Colour),
    Start,
    /// Opens or closes the chosen level's top 10.
    ShowTopTen(bool),
}

pub struct SoloMenu {
    pub level: u8,
    pub first: Colour,
    /// One for each level.
    pub records: Vec<Tally>,
    pub(super) shows_top_ten: bool,
}

impl SoloMenu {
    pub(super) fn new(cx: &mut Context) -> Self {
        let first = if cx.settings().computer_starts { PLAYER.other() } else { PLAYER };
        let mut menu = Self { level: cx.settings().level, first, records: Vec::new(), shows_top_ten: false };
        menu.refresh(cx);
        menu
    }

    pub(super) fn refresh(&mut self, cx: &mut Context) {
        self.records = Tally::of_each_level(cx);
    }

    /// The strongest level that the player is ready for and has not beaten.
    pub fn suggested_level(&self) -> Option<u8> {
        let weaker_index = self.records.windows(2).rposition(|pair| pair[0].suggests(pair[1]))?;
        Some(LEVELS.start() + weaker_index as u8 + 1)
    }

    pub fn top_ten(&self) -> Option<List> {
        self.shows_top_ten.then_some(List::Computer(self.level))
    }

    pub(super) fn update(&mut self, cx: &mut Context, message: SoloMessage) -> Option<Destination> {
        match message {
            SoloMessage::ChooseLevel(level) => {
                self.level = level;
                cx.change_settings(|settings| settings.level = level);
            }
            SoloMessage::ChooseFirst(colour) => {
                self.first = colour;
                cx.change_settings(|settings| settings.computer_starts = colour != PLAYER);
            }
            SoloMessage::Start => {
                return Some(Destination::Game {
                    mode: computer::mode(self.level, PLAYER),
                    first: self.first,
                });
            }
            SoloMessage::ShowTopTen(is_shown) => self.shows_top_ten = is_shown,
        }
        None
    }
}
