//! The words that cover the board for a moment.

use parlour_core::match_three::{Colour, MatchThree, Pattern};

use super::Piece;
use crate::{Text, text};

#[derive(Clone, Debug, PartialEq)]
pub struct Banner {
    pub title: Text,
    pub lines: Vec<BannerLine>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BannerLine {
    /// A piece that the words are about.
    pub sample: Option<Piece>,
    pub words: Text,
}

impl Banner {
    pub(super) fn new(title: Text, detail: Option<Text>) -> Self {
        Self { title, lines: Vec::from_iter(detail.map(|words| BannerLine { sample: None, words })) }
    }

    /// The game's level with its goal, and the pattern that it brings.
    pub(super) fn level(game: &MatchThree) -> Self {
        let (level, rules) = (game.level(), game.rules());
        let mut banner =
            Self::new(text::match_three_level(level), Some(text::match_three_reach(game.goal())));
        let new_pattern = if level == 1 { Some(Pattern::Star) } else { rules.new_pattern(level) };
        banner.lines.extend(new_pattern.map(|pattern| BannerLine {
            sample: Some(Piece::Tile(Colour::Blue, pattern)),
            words: text::MatchThreePatternValue { pattern, points: rules.value(pattern) }.text(),
        }));
        banner
    }

    pub(super) fn aloud(&self) -> Text {
        if self.lines.is_empty() {
            return self.title.clone();
        }
        let details = text::sentences(self.lines.iter().map(|line| line.words.clone()));
        text::MatchThreeBannerAloud { title: self.title.clone(), details }.text()
    }
}
