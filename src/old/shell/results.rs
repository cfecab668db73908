//! Recording results, and keeping the top 10 on the screen true.

use parlour_records::{Entry, List, Mark};

use super::top_ten::TopTen;
use super::{Shell, names};
use crate::old::platform::clock;
use crate::old::platform::dom::El;

/// How long a tab watches over an entry that it wrote.
const WATCH_MS: f64 = 10_000.0;

#[derive(Default)]
pub(super) struct Results {
    table: Option<TopTen>,
    /// What this tab wrote last, and when.
    written: Vec<(List, Entry, f64)>,
    pub day_card: Option<super::daily::DayCard>,
}

impl Shell {
    /// Offers this game's result to a list, under the name last used. Returns its place there, from 1.
    pub fn record(&mut self, list: List, mark: Mark) -> Option<usize> {
        let (id, name) = (self.sitting.save.id.clone(), self.settings.name.clone());
        let entry =
            self.store.submit(list, Entry { id, name, renames: 0, when: clock::wall_time(), mark })?;
        self.watch(list, entry);
        self.draw_top_ten();
        self.place_in(list)
    }

    /// Like [`Self::record`], for a game that asked for a name.
    pub fn record_as(&mut self, list: List, name: &str, mark: Mark) {
        self.change_settings(|settings| settings.name = name.to_owned());
        self.record(list, mark);
    }

    /// The place of this game's entry in a list, from 1.
    pub fn place_in(&mut self, list: List) -> Option<usize> {
        Some(self.store.entries(list).iter().position(|entry| entry.id == self.sitting.save.id)? + 1)
    }

    /// The page's top 10. It stays current until another is asked for, and marks this game's entry.
    pub fn top_ten(&mut self, list: List, subject: &str) -> El {
        let table = self.results.table.insert(TopTen::new(list, subject, &self.post)).element().clone();
        self.draw_top_ten();
        table
    }

    pub(super) fn draw_top_ten(&mut self) {
        if let Some(table) = &mut self.results.table {
            let had_focus = table.element().has_focus();
            table.draw(self.store.entries(table.list()), &self.sitting.save.id);
            if had_focus {
                self.insist_on_focus();
            }
        }
    }

    pub(super) fn rename(&mut self, typed: &str) {
        let Some(table) = &self.results.table else { return };
        let (list, name) = (table.list(), names::read(typed));
        table.explain(name.as_ref().err());
        if let Ok(name) = name
            && let Some(entry) = self.store.rename(list, &self.sitting.save.id, name)
        {
            self.change_settings(|settings| settings.name = name.to_owned());
            self.watch(list, entry);
        }
    }

    fn watch(&mut self, list: List, entry: Entry) {
        self.results.written.retain(|(other, ..)| *other != list);
        self.results.written.push((list, entry, clock::now()));
    }

    /// Nothing locks localStorage, so two tabs that finish together can each overwrite the other's entry.
    /// Both then hear of it, and merge theirs in again. A list that was cleared stays so.
    pub(super) fn heal_results(&mut self) {
        let Self { results, store, .. } = self;
        results
            .written
            .retain(|(list, _, when)| clock::now() - when < WATCH_MS && !store.entries(*list).is_empty());
        for (list, entry, _) in &results.written {
            store.merge(*list, std::slice::from_ref(entry));
        }
        self.draw_top_ten();
    }
}
