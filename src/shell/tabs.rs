//! What a page does when another tab writes to its game's slot.

use parlour_records::{Save, Slot, Stage};

use super::app::Chore;
use super::dialog::Dialog;
use super::widgets::{actions, button, primary};
use super::{Shell, Topic};
use crate::platform::dom::el;
use crate::platform::events::Wires;
use crate::platform::random_id;

impl Shell {
    /// Looks at the slot, and returns whether the game was paused over what is there.
    pub(super) fn check_other_tabs(&mut self) -> bool {
        let slot = self.sitting.slot;
        let is_playing = self.sitting.seated && self.sitting.conflict.is_none();
        let Some(stored) = self.load(slot).filter(|_| is_playing) else { return false };
        let mine = &self.sitting.save;
        if stored.id != mine.id {
            return slot == Slot::Own && self.mention_other_game(stored);
        }
        if stored.saved_at <= mine.saved_at {
            return false;
        }
        if (&stored.round, stored.place) == (&mine.round, mine.place) {
            self.catch_up(stored);
            return false;
        }
        self.ask_which_version();
        true
    }

    /// The moves are the same, so there is nothing to ask. But a second tab must not win time back.
    fn catch_up(&mut self, stored: Save) {
        if stored.elapsed_ms > self.sitting.elapsed_ms() {
            self.sitting.set_elapsed(stored.elapsed_ms);
        }
        self.sitting.save = stored;
        self.sync_clock();
    }

    /// Two different games can go on side by side: whichever loses the slot goes to the shelf.
    fn mention_other_game(&mut self, stored: Save) -> bool {
        if self.sitting.rival.as_ref() == Some(&stored.id) || stored.stage == Stage::Over {
            return false;
        }
        self.sitting.rival = Some(stored.id);
        self.run_clock(false);
        let text = "A newer game was saved in another tab, so this one is paused.";
        self.notices.show(Topic::OtherTab, text, Some(("Load it", Chore::LoadNewer)));
        true
    }

    fn ask_which_version(&mut self) {
        let mut wires = Wires::new(&self.post);
        let choices = actions(&[
            wires.press(primary("Load the newer game"), Chore::LoadNewer),
            wires.press(button("Keep this one"), Chore::KeepThis),
        ]);
        let explanation =
            el("p").text("This game went on in another tab. If you keep this one, both are kept.");
        let dialog = Dialog::open(
            &el("dialog.sheet.small"),
            "Paused",
            &[explanation, choices],
            wires,
            Chore::KeepThis,
        );
        self.sitting.conflict = Some(dialog);
        self.sync_clock();
    }

    /// Makes this tab's version a game of its own. It may repeat moves with hindsight, so it is assisted.
    pub(super) fn fork(&mut self) {
        if self.sitting.conflict.take().is_some() {
            let newer = std::mem::replace(&mut self.sitting.save.id, random_id());
            self.sitting.rival = Some(newer);
            self.sitting.save.assisted = true;
            self.write_save();
            self.sync_clock();
            self.rescue_focus();
        }
    }

    /// The game in the slot, if it is ahead of the one on the screen, as it can be after an import.
    pub(super) fn imported_game(&mut self) -> Option<Save> {
        let stored = self.load(Slot::Own).filter(|_| !self.sitting.is_linked())?;
        let mine = &self.sitting.save;
        let is_ahead = match stored.id == mine.id {
            true => stored.saved_at > mine.saved_at,
            false => stored.stage == Stage::Underway && mine.stage != Stage::Underway,
        };
        is_ahead.then_some(stored)
    }
}
