/// One of the three games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameId {
    /// Connect Four.
    ConnectFour,
    /// Match-3.
    MatchThree,
    /// Hi-Q.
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

    /// Its name for players.
    pub fn title(self) -> &'static str {
        match self {
            Self::ConnectFour => "Connect Four",
            Self::MatchThree => "Match-3",
            Self::HiQ => "Hi-Q",
        }
    }
}
