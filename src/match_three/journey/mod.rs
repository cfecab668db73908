//! The journey's screens.

mod card;
mod flourishes;
mod goals;
mod map;
mod painting;
mod play;
mod result;

use parlour_app::match_three::journey::JourneyScreen;

pub use self::flourishes::{beat_swaps, fly_to_goals, pop_star, praise};
pub use self::map::scroll_to_marker;
use crate::platform::node::Node;
use crate::view::Shared;

pub fn draw(screen: &JourneyScreen, shared: Shared) -> Vec<Node> {
    match screen {
        JourneyScreen::Map(map) => vec![map::draw(map)],
        JourneyScreen::Waiting(waiting) => card::waiting(waiting),
        JourneyScreen::Card(card) => card::draw(card, shared),
        JourneyScreen::Play(play) => vec![play::level(play, shared)],
        JourneyScreen::Result(result) => result::draw(result, shared),
        JourneyScreen::Demonstration(shown) => vec![play::demonstration(shown)],
    }
}
