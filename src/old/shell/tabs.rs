//! What a page does when another tab writes to its game's slot.

use parlour_records::{Save, Slot, Stage};

use super::app::Chore;
use super::dialog::Dialog;
use super::widgets::{actions, button, primary};
use super::{Shell, Topic};
use crate::old::platform::dom::el;
use crate::old::platform::events::Wires;
use crate::old::platform::random_id;

impl Shell {
    /// Looks at the saves, and returns whether the game was paused over what is there.
    pub(super) fn check_other_tabs(&mut self) -> bool {
        if !self.sitting.seated || self.sitting.conflict.is_some() {
            return false;
        }
        if let Some((_, newer)) = self.newer_version() {
            let mine = &self.sitting.save;
            if (&newer.round, newer.place) != (&mine.round, mine.place) {
                self.ask_which_version();
                return true;
            }
            self.catch_up(newer);
        }
        self.mention_other_game()
    }

    /// Takes what is in the slot for known, and returns it if it is another game that was not.
    pub(super) fn overlook_slot(&mut self) -> Option<Save> {
        let other = self.load(self.sitting.slot).filter(|stored| stored.id != self.sitting.save.id)?;
        (self.sitting.rival.replace(other.id.clone()).as_ref() != Some(&other.id)).then_some(other)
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
    fn mention_other_game(&mut self) -> bool {
        let Some(other) = self.overlook_slot().filter(|other| other.stage != Stage::Over) else {
            return false;
        };
        if self.sitting.is_linked() || self.sitting.mentioned.replace(other.id.clone()) == Some(other.id) {
            return false;
        }
        self.run_clock(false);
        // With no time left to save, this game takes the slot back only if the player goes on with it.
        self.sitting.save.elapsed_ms = self.sitting.elapsed_ms();
        let text = match self.sitting.save.stage {
            Stage::Over => "A newer game was saved in another tab.",
            _ => "A newer game was saved in another tab, so this one is paused.",
        };
        self.notices.show(Topic::OtherTab, text, Some(("Load it", Chore::LoadOther)));
        true
    }

    fn ask_which_version(&mut self) {
        let mut wires = Wires::new(&self.post);
        let choices = actions(&[
            wires.press(primary("Load the newer game"), Chore::LoadNewer),
            wires.press(button("Keep this one"), Chore::KeepThis),
        ]);
        let explanation = "This game went on in another tab. You can keep this version too, but unranked.";
        let contents = [el("p").text(explanation), choices];
        let dialog = Dialog::open(&el("dialog.sheet.small"), "Paused", &contents, wires, Chore::LoadNewer);
        self.sitting.conflict = Some(dialog);
        self.sync_clock();
    }

    /// Makes this tab's version a game of its own. It may repeat moves with hindsight, so it is unranked.
    pub(super) fn fork(&mut self) {
        if self.sitting.conflict.take().is_some() {
            self.sitting.save.id = random_id();
            (self.sitting.save.ranked, self.sitting.save.assisted) = (false, true);
            self.bookmark();
            self.write_save();
            self.sync_clock();
            self.rescue_focus();
        }
    }

    /// The game to show after an import: a later save of this one, or one in progress if this is not.
    pub(super) fn imported_game(&mut self) -> Option<(Slot, Save)> {
        let is_free = !self.sitting.is_linked() && self.sitting.save.stage != Stage::Underway;
        self.newer_version().or_else(|| {
            Some((Slot::Own, self.load(Slot::Own).filter(|own| is_free && own.stage == Stage::Underway)?))
        })
    }
}
