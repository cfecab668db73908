//! One date's results of all the players, side by side.

use parlour_core::Date;
use parlour_records::Day;

use crate::Context;
use crate::days::DayMark;
use crate::household::Member;

pub struct HouseholdDay {
    pub date: Date,
    pub rows: Vec<HouseholdRow>,
}

pub struct HouseholdRow {
    pub member: Member,
    /// One for each game. `None` is a game that they have played and the one who is looking has not.
    pub marks: [Option<DayMark>; 3],
}

impl HouseholdDay {
    /// There is none for someone who plays alone, or until anybody has played.
    pub(super) fn read(cx: &mut Context, date: Date) -> Option<Self> {
        if !cx.has_several_players() || !cx.device.shares_storage {
            return None;
        }
        let (members, playing, year) = (cx.members(), cx.store.player(), date.year().to_string());
        let mut marks_of = |player| DayMark::of_each_game(&cx.store.progress_of::<Day>(player, &year), date);
        let own = marks_of(playing);
        let row = |member: Member| {
            let mut marks = marks_of(member.player).map(Some);
            for (mark, own) in marks.iter_mut().zip(&own) {
                mark.take_if(|mark| *own == DayMark::Unplayed && *mark != DayMark::Unplayed);
            }
            HouseholdRow { member, marks }
        };
        let rows: Vec<_> = members.into_iter().map(row).collect();
        rows.iter().any(HouseholdRow::has_played).then_some(Self { date, rows })
    }

    /// Whether it keeps any result from the one who is looking.
    pub fn hides_results(&self) -> bool {
        self.rows.iter().any(|row| row.marks.contains(&None))
    }
}

impl HouseholdRow {
    pub fn has_played(&self) -> bool {
        self.marks.iter().any(|mark| *mark != Some(DayMark::Unplayed))
    }
}
