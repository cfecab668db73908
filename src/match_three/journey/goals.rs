//! A level's goals: a picture of each, and how many are left.

use parlour_app::match_three::journey::words;
use parlour_app::match_three::{Cover, Piece};
use parlour_app::{Text, text};
use parlour_core::journey::{Goal, Obstacle, Target};

use crate::match_three::pictures::Picture;
use crate::platform::node::{Node, el};
use crate::shell::icon::Icon;

/// A practice board has no goals, and so no list. The words show only if `is_spelled_out`.
pub fn draw(goals: &[Goal], is_spelled_out: bool) -> Option<Node> {
    let item = |goal: &Goal| {
        let count = if goal.left == 0 {
            Icon::Tick.draw()
        } else {
            el("b").attr("aria-hidden", "true").text(Text::of(goal.left))
        };
        el("li")
            .with(picture(goal.target).draw())
            .with((!is_spelled_out).then_some(count))
            .with(el("span").class("unseen", !is_spelled_out).text(words::goal(goal)))
    };
    (!goals.is_empty()).then(|| el("ul.goals").label(text::journey_goals()).with(goals.iter().map(item)))
}

pub fn picture(target: Target) -> Picture {
    match target {
        Target::Colour(colour) => Picture::Piece(Piece::Gem(colour)),
        Target::Obstacle(Obstacle::Ice) => Picture::Ice(2),
        Target::Obstacle(Obstacle::Crate) => Picture::Cover(Cover::Crate(2)),
        Target::Obstacle(Obstacle::Chain) => Picture::Cover(Cover::Chain),
        Target::Obstacle(_) => Picture::Cover(Cover::Moss),
        Target::Keys => Picture::Piece(Piece::Key),
    }
}
