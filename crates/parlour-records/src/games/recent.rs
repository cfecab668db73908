use serde::{Deserialize, Serialize};

use crate::record::{Fault, Record, keep_greater, require_time};

/// Which of a player's games one page goes back to.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct RecentGames {
    /// The id of the game that the page's plain address opens.
    pub current: Option<String>,
    /// The ids of the last few that were played, the latest first.
    pub played: Vec<String>,
    pub when: u64,
}

impl RecentGames {
    /// How many ids are kept. Several are needed, as one game is on the screen and another may have been removed.
    const ROOM: usize = 4;

    pub fn add(&mut self, id: &str) {
        self.played.retain(|known| known != id);
        self.played.insert(0, id.to_owned());
        self.played.truncate(Self::ROOM);
    }
}

impl Record for RecentGames {
    fn merge(&mut self, other: Self) {
        keep_greater(self, other, |recent| recent.when);
    }

    fn check(&self) -> Result<(), Fault> {
        require_time(self.when, "when")
    }
}
