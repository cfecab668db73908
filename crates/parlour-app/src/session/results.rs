//! What a finished game earns, and where that stands in the records.

use parlour_core::Date;
use parlour_records::{Entry, GameId, List, Mark, Progress, ProgressEntry};

use super::saver::WATCH_MS;
use super::{Reason, Standing, Terms};
use crate::days::{self, DayResult};
use crate::shell::DayCard;
use crate::{Context, Text, text};

/// What a finished game would earn if it counted. The session decides whether it does.
#[derive(Default)]
pub struct Earned {
    /// A mark for each list that takes it, the top 10 first.
    pub marks: Vec<(List, Mark)>,
    /// The winner's name, if the game knows it.
    pub name: Option<String>,
    pub day: Option<DayResult>,
    /// Progress that is kept whatever the game's standing.
    pub progress: Vec<(Progress, ProgressEntry)>,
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
    /// The entries that this tab wrote last, and when.
    written: Vec<(List, Entry)>,
    written_at_ms: u64,
}

impl Results {
    pub fn record(&mut self, cx: &mut Context, game: GameId, id: &str, terms: Terms, earned: Earned) {
        let when = cx.now.wall_time;
        (self.written, self.written_at_ms) = (Vec::new(), cx.now.ms);
        if matches!(terms.standing, Standing::Ranked | Standing::Assisted) {
            let name = earned.name.unwrap_or_else(|| cx.settings().name.clone());
            for (list, mark) in earned.marks {
                let entry = Entry { id: id.to_owned(), name: name.clone(), renames: 0, when, mark };
                self.written.extend(cx.store.submit(list, entry).map(|entry| (list, entry)));
            }
        }
        if let (Some(date), Some(result)) = (terms.day, earned.day) {
            match terms.standing {
                Standing::Today => days::record_on_the_day(cx, game, date, &result),
                Standing::Unranked(Reason::AnotherDay) if Some(date) < cx.today() => {
                    days::record_late(cx, game, date, &result)
                }
                _ => {}
            }
        }
        for (progress, entry) in earned.progress {
            cx.store.advance(progress, ProgressEntry { when, ..entry });
        }
        cx.needs_refresh = true;
    }

    /// Merges in again what another tab's write has just wiped out. A list that was cleared stays so.
    pub(crate) fn repair(&mut self, cx: &mut Context) {
        let is_recent = cx.now.ms - self.written_at_ms < WATCH_MS;
        self.written.retain(|(list, _)| is_recent && !cx.store.entries(*list).is_empty());
        for (list, entry) in &self.written {
            cx.store.merge(*list, std::slice::from_ref(entry));
        }
    }

    pub(crate) fn read_placing(
        &mut self,
        cx: &mut Context,
        id: &str,
        standing: Standing,
        mark: Option<&(List, Mark)>,
    ) {
        self.placing = mark.and_then(|(list, mark)| {
            let entries = cx.store.entries(*list);
            match (entries.iter().position(|entry| entry.id == id), standing) {
                (Some(index), _) if entries[index].mark == *mark => Some(Placing::At(index + 1)),
                (Some(index), _) => Some(Placing::EarlierFinishAt(index + 1)),
                (None, Standing::Ranked | Standing::Assisted) => Some(Placing::Outside),
                (None, Standing::Unranked(_)) => Some(Placing::Unranked),
                (None, Standing::Today) => None,
            }
        });
    }

    pub(crate) fn read_day(&mut self, cx: &mut Context, game: GameId, day: Option<Date>) {
        self.day_card = day.and_then(|date| DayCard::read(cx, game, date));
    }
}
