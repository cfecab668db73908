use parlour_records::{GameId, Save, Slot, Stage};

use super::{Kind, PegSolitaire};
use crate::Context;
use crate::session::{AnySession, Recorded, SavedGame, Session};
use crate::shell::UnfinishedGame;

/// The game that "Bring back" returns to, finished or not.
#[derive(Default)]
pub struct LastGame {
    /// The game that this visit replaced last. Storage lacks it if it is a link's and has ended or not begun.
    replaced: Option<Save>,
    offered: Option<Save>,
    description: Option<UnfinishedGame>,
}

impl LastGame {
    pub fn description(&self) -> Option<&UnfinishedGame> {
        self.description.as_ref()
    }

    /// Takes note of a game that is about to be replaced.
    pub(crate) fn remember(&mut self, cx: &mut Context, session: &mut Session<PegSolitaire>) {
        // Saving makes it the latest game, by which a reload knows it.
        if session.to_save().stage != Stage::Fresh && session.newer_version(cx).is_none() {
            session.save(cx);
        }
        self.replaced = Some(session.to_save()).filter(is_worth_returning_to).or(self.replaced.take());
    }

    /// Leaves the choice to storage, once something other than this page's controls has changed the game.
    pub fn forget(&mut self) {
        self.replaced = None;
    }

    pub(crate) fn refresh(&mut self, cx: &mut Context, shown_id: &str) {
        self.replaced.take_if(|save| save.id == shown_id);
        self.offered = self.replaced.clone().or_else(|| latest_stored(cx, shown_id));
        self.description = self.offered.as_ref().map(|save| UnfinishedGame::of(cx, GameId::HiQ, save));
    }

    /// Makes the last game the player's own again, in place of `shown`.
    pub(crate) fn swap_with(
        &mut self,
        cx: &mut Context,
        shown: &mut Session<PegSolitaire>,
    ) -> Option<Session<PegSolitaire>> {
        let save = self.offered.take()?;
        self.remember(cx, shown);
        let saved = SavedGame::adopt_save(cx, GameId::HiQ, save);
        Session::resume(cx, saved)
    }
}

fn latest_stored(cx: &mut Context, shown_id: &str) -> Option<Save> {
    let mut saves = cx.store.unfinished(GameId::HiQ);
    saves.extend(cx.store.load(GameId::HiQ, Slot::Linked));
    saves.extend(cx.store.previous(GameId::HiQ));
    saves.retain(|save| save.id != shown_id && is_worth_returning_to(save));
    saves.into_iter().max_by_key(|save| save.saved_at)
}

/// An untouched start is not, if the picker always has it.
fn is_worth_returning_to(save: &Save) -> bool {
    PegSolitaire::replay(save).is_some_and(|round| {
        !round.history().is_empty()
            || matches!(Kind::of(&save.mode, *round.setup()), Kind::Puzzle(_) | Kind::Own)
    })
}
