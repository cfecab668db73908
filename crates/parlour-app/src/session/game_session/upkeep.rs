//! What the shell does for any session: it keeps the clock, and follows other tabs and the date.

use parlour_core::Date;
use parlour_records::GameStage;

use super::Session;
use crate::Context;
use crate::days::DayStep;
use crate::session::results::Results;
use crate::session::{AnySession, Ranking, Recorded, SavedGame, ShownGame, UnrankedReason};

/// The most play time that can go unsaved if the page crashes. Closing or hiding a page saves its clock exactly.
const UNSAVED_MS: u32 = 5000;

impl<G: Recorded> Session<G> {
    fn unsaved_ms(&self) -> u32 {
        self.stored.as_ref().map_or(0, |stored| self.elapsed_ms().saturating_sub(stored.elapsed_ms))
    }
}

impl<G: Recorded> AnySession for Session<G> {
    fn id(&self) -> &str {
        &self.id
    }

    fn shown(&self) -> ShownGame {
        ShownGame { id: self.id.clone(), origin: self.origin, is_stored: self.stored.is_some() }
    }

    fn is_underway(&self) -> bool {
        self.stage == GameStage::Underway
    }

    fn day(&self) -> Option<Date> {
        self.ranking.day
    }

    fn has_conflict(&self) -> bool {
        self.has_conflict
    }

    fn pass_time(&mut self, cx: &mut Context) {
        self.clock.pass_time(cx);
        if self.unsaved_ms() >= UNSAVED_MS {
            self.save_time(cx);
        }
    }

    fn hold_clock(&mut self, cx: &mut Context, is_held: bool) {
        self.clock.hold(cx, is_held);
    }

    fn save_time(&mut self, cx: &mut Context) {
        // Only a move brings back a game that has been removed in the meantime.
        if self.unsaved_ms() > 0
            && !self.has_conflict
            && cx.store.find_game(self.game_id(), &self.id).is_some()
        {
            self.write(cx);
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        // A finished game keeps the terms on which it was recorded.
        if !self.is_over() {
            self.ranking.check_day(cx, self.mode.game());
            self.carry_over_help(cx);
        }
        let score = if self.is_over() { G::earned(self).score } else { None };
        self.results = Results::read(cx, self.game_id(), &self.id, self.standing(), score, self.ranking.day);
        let ended_day = self.ranking.day.filter(|_| self.is_over());
        self.results.day_step = ended_day.and_then(|date| DayStep::after(cx, self.game_id(), date));
    }

    fn check_other_tabs(&mut self, cx: &mut Context) -> bool {
        let Some(SavedGame { record: newer, .. }) = self.newer_version(cx).filter(|_| !self.has_conflict)
        else {
            return false;
        };
        self.has_conflict = self.is_overtaken_by(&newer);
        if !self.has_conflict {
            // The moves are the same, so there is nothing to ask. But a second tab must not win time or a hint.
            self.clock.set(self.elapsed_ms().max(newer.elapsed_ms));
            (self.ranking, self.mode, self.stage) = (Ranking::of(&newer), newer.mode.clone(), newer.stage);
            self.slips_taken_back = self.slips_taken_back.max(newer.slips_taken_back);
            self.stored = Some(newer);
        }
        self.has_conflict
    }

    fn newer_version(&self, cx: &mut Context) -> Option<SavedGame> {
        let saved_at = self.stored.as_ref()?.saved_at;
        let record = cx.store.find_game(self.game_id(), &self.id)?;
        (record.saved_at > saved_at && !record.has_lost_moves)
            .then_some(SavedGame { origin: self.origin, record })
    }

    fn keep_this_version(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.has_conflict) {
            (self.id, self.stored, self.awaits_recording) = (cx.random_id(), None, false);
            self.forfeit(cx, UnrankedReason::TwoTabs);
        }
    }
}
