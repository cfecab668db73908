//! Writes a session's record and its results.

use parlour_records::{Day, GameRecord, GameStage, Outcome};

use super::Session;
use crate::session::{AnySession, Origin, Ranking, Recorded, Standing};
use crate::{Context, days};

impl<G: Recorded> Session<G> {
    pub(super) fn save_moves(&mut self, cx: &mut Context) {
        if let (GameStage::Fresh, Standing::Today, Some(date)) =
            (self.stage, self.ranking.standing, self.ranking.day)
        {
            days::note_zone(cx, self.game_id(), date);
        }
        self.stage = if self.is_over() { GameStage::Over } else { GameStage::Underway };
        self.run_clock(true);
        self.save(cx);
    }

    pub(crate) fn save(&mut self, cx: &mut Context) {
        if self.write(cx) {
            self.note_as_recent(cx);
        }
    }

    /// Makes it the last game, even if the player has yet to move in it.
    pub(crate) fn keep_for_return(&mut self, cx: &mut Context) {
        if self.stored.is_some() || self.write(cx) {
            cx.store.set_last_game(self.game_id(), &self.id, cx.now.wall_time);
        }
    }

    /// Writes the record, and returns whether it did. It does not write over moves that another tab has made.
    pub(super) fn write(&mut self, cx: &mut Context) -> bool {
        self.has_conflict |= self.newer_version(cx).is_some_and(|newer| self.is_overtaken_by(&newer.record));
        if self.has_conflict {
            return false;
        }
        let mut record = GameRecord {
            saved_at: self.saved_at(),
            round: self.round.to_text(),
            elapsed_ms: self.elapsed_ms(),
            stage: self.stage,
            outcome: G::listed_outcome(self),
            standing: self.ranking.standing,
            is_assisted: self.ranking.is_assisted,
            slips_taken_back: self.slips_taken_back,
            day: self.ranking.day,
            awaits_recording: self.awaits_recording,
            ..GameRecord::new(self.id.clone(), cx.store.player(), self.mode.clone(), &self.round)
        };
        cx.store.save_game(&mut record, cx.now.wall_time);
        self.stored = Some(record);
        true
    }

    pub(super) fn note_as_recent(&self, cx: &mut Context) {
        if self.origin == Origin::Own {
            cx.store.set_current_game(self.game_id(), Some(&self.id), cx.now.wall_time);
        }
        if self.stage != GameStage::Fresh {
            cx.store.set_last_game(self.game_id(), &self.id, cx.now.wall_time);
        }
    }

    /// The game is stored as finished before its results are, and as recorded after them. So whichever write a
    /// crash comes before, opening the game again completes the rest.
    pub(super) fn record_result(&mut self, cx: &mut Context) {
        if self.awaits_recording && !self.has_conflict {
            let ranking = Ranking { standing: self.standing(), ..self.ranking };
            G::earned(self).record(cx, self.game_id(), &self.id, ranking, self.saved_at());
            if let (Some(date), Some(Outcome::LevelLost)) = (ranking.day, G::listed_outcome(self))
                && Some(date) <= cx.today()
            {
                cx.store.add_progress(Day::new(self.game_id(), date).lost());
            }
            G::record_progress(cx, self);
            self.awaits_recording = false;
            self.write(cx);
            self.refresh(cx);
        }
    }

    /// Whether a later version has moves that this tab has neither seen nor made itself.
    pub(super) fn is_overtaken_by(&self, newer: &GameRecord) -> bool {
        let has_moves = |round: &str, place| (newer.round.as_str(), newer.place) == (round, place);
        !self.stored.as_ref().is_some_and(|stored| has_moves(&stored.round, stored.place))
            && !has_moves(&self.round.to_text(), self.round.place())
    }
}
