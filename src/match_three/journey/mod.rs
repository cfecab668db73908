//! The journey's screens.

mod card;
mod goals;
mod map;
mod play;
mod result;

use parlour_app::match_three::journey::{Chapter, JourneyScreen, words};

pub use self::map::scroll_to_next_level;
pub use self::result::pop_star;
use crate::platform::node::Node;
use crate::view::Shared;

pub fn draw(screen: &JourneyScreen, shared: Shared) -> Vec<Node> {
    match screen {
        JourneyScreen::Map(map) => map::draw(map),
        JourneyScreen::Card(card) => card::draw(card, shared),
        JourneyScreen::Play(play) => vec![play::level(play, shared)],
        JourneyScreen::Result(result) => result::draw(result, shared),
        JourneyScreen::Demonstration(shown) => vec![play::demonstration(shown)],
    }
}

/// The chapter whose colours the whole page takes.
pub fn chapter(screen: &JourneyScreen) -> Option<u32> {
    words::level_number(screen.session()?.round().setup()).map(Chapter::of_level)
}
