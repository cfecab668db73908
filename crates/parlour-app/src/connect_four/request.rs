//! The page's links.

use super::GameRound;
use super::friend::FriendLink;
use super::training::{Choice, PUZZLE_LENGTHS};
use crate::link::{Link, LinkError};
use crate::{ShareLink, text};

/// What a link asks for.
pub enum Request {
    /// An analysis board with these moves.
    Moves(GameRound),
    Friend(FriendLink),
    Puzzle {
        seed: u32,
        win_in: u32,
    },
    Training(Choice),
}

impl Request {
    pub(super) fn read(link: &Link) -> Result<Self, LinkError> {
        if let Some(choice) = read_training(link)? {
            return Ok(Self::Training(choice));
        }
        if link.get("puzzle").is_none() {
            return Ok(Self::Moves(GameRound::from_link(&link.to_fragment())?));
        }
        link.only(&["puzzle", "in"])?;
        Ok(Self::Puzzle {
            seed: link.number("puzzle", 0..=u32::MAX)?,
            win_in: link.number("in", PUZZLE_LENGTHS)?,
        })
    }
}

fn read_training(link: &Link) -> Result<Option<Choice>, LinkError> {
    if link.get("hold").is_some() {
        link.only(&["hold", "in"])?;
        let (seed, lose_in) = (link.number("hold", 0..=u32::MAX)?, link.number("in", PUZZLE_LENGTHS)?);
        return Ok(Some(Choice::Defence { seed, lose_in }));
    }
    if let Some(id) = link.get("lesson") {
        link.only(&["lesson"])?;
        return Ok(Some(Choice::Lesson(id.to_owned())));
    }
    let Some(part) = link.get("practice") else { return Ok(None) };
    link.only(&["practice"])?;
    // The menu leads to every part, also to one that a later release adds.
    Ok(Some(match part {
        "puzzles" => Choice::RatedPuzzle,
        "mistakes" => Choice::Mistake,
        _ => Choice::Menu,
    }))
}

pub(crate) fn training_fragment(choice: &Choice) -> String {
    let link = match choice {
        Choice::Menu => return String::new(),
        Choice::RatedPuzzle => Link::new().with("practice", "puzzles"),
        Choice::Mistake => Link::new().with("practice", "mistakes"),
        Choice::Defence { seed, lose_in } => Link::new().with("hold", *seed).with("in", *lose_in),
        Choice::Lesson(id) => Link::new().with("lesson", id.as_str()),
    };
    link.to_fragment()
}

pub(crate) fn defence_link(seed: u32, lose_in: u32) -> ShareLink {
    ShareLink {
        label: text::c4_share_puzzle(),
        fragment: training_fragment(&Choice::Defence { seed, lose_in }),
    }
}

pub(crate) fn lesson_link(id: &str) -> ShareLink {
    ShareLink { label: text::c4_share_lesson(), fragment: training_fragment(&Choice::Lesson(id.to_owned())) }
}

pub(crate) fn position_link(round: &GameRound) -> ShareLink {
    ShareLink { label: text::c4_share_position(), fragment: round.to_link() }
}

pub(crate) fn puzzle_link(seed: u32, win_in: u32) -> ShareLink {
    let fragment = Link::new().with("puzzle", seed).with("in", win_in).to_fragment();
    ShareLink { label: text::c4_share_puzzle(), fragment }
}
