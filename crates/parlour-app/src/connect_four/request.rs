//! The page's links.

use super::GameRound;
use super::friend::FriendLink;
use super::solo::PUZZLE_LENGTHS;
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
}

impl Request {
    pub(super) fn read(link: &Link) -> Result<Self, LinkError> {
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

pub fn position_link(round: &GameRound) -> ShareLink {
    ShareLink { label: text::c4_share_position(), fragment: round.to_link() }
}

pub fn puzzle_link(seed: u32, win_in: u32) -> ShareLink {
    let fragment = Link::new().with("puzzle", seed).with("in", win_in).to_fragment();
    ShareLink { label: text::c4_share_puzzle(), fragment }
}
