//! The menu for a player alone: a level, who starts, and puzzles.

use std::ops::RangeInclusive;

use parlour_core::connect_four::Colour;
use parlour_records::List;

use super::kind::computer;
use super::screen::Destination;
use crate::Context;

pub const LEVELS: RangeInclusive<u8> = 1..=computer::PERFECT;
/// In how many moves a puzzle may be won.
pub const PUZZLE_LENGTHS: RangeInclusive<u32> = 2..=5;
/// The player's colour against the computer, whoever starts.
pub const PLAYER: Colour = Colour::Red;

#[derive(Clone, Debug)]
pub enum SoloMessage {
    ChooseLevel(u8),
    ChooseFirst(Colour),
    Start,
    /// Starts a puzzle that is won in this many moves.
    StartPuzzle(u32),
}

pub struct SoloMenu {
    pub level: u8,
    pub first: Colour,
}

impl SoloMenu {
    pub(super) fn new(cx: &Context) -> Self {
        Self { level: cx.settings().level, first: PLAYER }
    }

    pub fn top_ten(&self) -> List {
        List::Computer(self.level)
    }

    pub(super) fn update(&mut self, cx: &mut Context, message: SoloMessage) -> Option<Destination> {
        match message {
            SoloMessage::ChooseLevel(level) => {
                self.level = level;
                cx.change_settings(|settings| settings.level = level);
            }
            SoloMessage::ChooseFirst(colour) => self.first = colour,
            SoloMessage::Start => {
                return Some(Destination::Game {
                    mode: computer::mode(self.level, PLAYER),
                    first: self.first,
                });
            }
            SoloMessage::StartPuzzle(win_in) => return Some(Destination::Puzzle { win_in }),
        }
        None
    }
}
