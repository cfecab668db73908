use serde::{Deserialize, Serialize};

/// One of the three games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum GameId {
    #[serde(rename = "connect-four")]
    ConnectFour,
    #[serde(rename = "match-3")]
    MatchThree,
    #[serde(rename = "hi-q")]
    HiQ,
}

impl GameId {
    /// The games in the order in which pages list them.
    pub const ALL: [Self; 3] = [Self::ConnectFour, Self::MatchThree, Self::HiQ];

    /// Its name in storage keys, file names and codes.
    pub fn slug(self) -> &'static str {
        match self {
            Self::ConnectFour => "connect-four",
            Self::MatchThree => "match-3",
            Self::HiQ => "hi-q",
        }
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.slug() == slug)
    }
}
