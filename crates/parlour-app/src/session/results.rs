//! What a finished game earns, and where that stands in the records.

use parlour_core::Date;
use parlour_records::{DayResult, DaySummary, GameId, List, Score, TopTenEntry};

use super::{Ranking, Standing, UnrankedReason};
use crate::days::{DayCard, DayStep};
use crate::{Context, Text, days, text};

/// What a finished game would earn if it counted. The session decides whether it does.
#[derive(Default)]
pub struct Earned {
    /// Its score, and the top 10 that takes it.
    pub score: Option<(List, Score)>,
    /// The winner's name, if the game knows it.
    pub name: Option<String>,
    /// Its result as a day's game, and its merit. The day keeps the result with the most.
    pub day: Option<(DaySummary, u32)>,
}

impl Earned {
    pub(super) fn record(self, cx: &mut Context, game: GameId, id: &str, ranking: Ranking, when: u64) {
        if let (Standing::Ranked | Standing::Assisted, Some((list, score))) = (ranking.standing, self.score) {
            let name = self.name.unwrap_or_else(|| cx.playing().name);
            cx.store.submit(list, TopTenEntry { id: id.to_owned(), name, renames: 0, when, score });
        }
        if let (Some(date), Some((summary, merit))) = (ranking.day, self.day) {
            let is_late =
                ranking.standing == Standing::Unranked(UnrankedReason::AnotherDay) && Some(date) < cx.today();
            if is_late || ranking.standing == Standing::Today {
                days::record(cx, game, date, DayResult { summary, merit, is_late, when });
            }
        }
    }
}

/// Where a finished game stands in its top 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placing {
    /// At this rank, from 1.
    At(usize),
    /// The same game had a better finish before, which keeps this rank.
    EarlierFinishAt(usize),
    Outside,
    Unranked,
}

impl Placing {
    pub fn text(self) -> Text {
        match self {
            Self::At(rank) => text::placing_at(rank),
            Self::EarlierFinishAt(rank) => text::placing_earlier(rank),
            Self::Outside => text::placing_outside(),
            Self::Unranked => text::placing_unranked(),
        }
    }
}

/// One game's part in the records.
#[derive(Default)]
pub struct Results {
    pub placing: Option<Placing>,
    pub day_card: Option<DayCard>,
    /// There is none until the game has ended.
    pub day_step: Option<DayStep>,
}

impl Results {
    pub(crate) fn read(
        cx: &mut Context,
        game: GameId,
        id: &str,
        standing: Standing,
        score: Option<(List, Score)>,
        day: Option<Date>,
    ) -> Self {
        let placing = score.and_then(|(list, score)| {
            let entries = cx.store.entries(list);
            match (entries.iter().position(|entry| entry.id == id), standing) {
                (Some(index), _) if entries[index].score == score => Some(Placing::At(index + 1)),
                (Some(index), _) => Some(Placing::EarlierFinishAt(index + 1)),
                (None, Standing::Ranked | Standing::Assisted) => Some(Placing::Outside),
                (None, Standing::Unranked(_)) => Some(Placing::Unranked),
                (None, Standing::Today) => None,
            }
        });
        Self { placing, day_card: day.and_then(|date| DayCard::read(cx, game, date)), day_step: None }
    }
}
