use parlour_records::{GameId, Save, Slot};

use super::leave_link;
use crate::Context;

/// A save, and the slot in which its game goes on.
#[derive(Clone, Debug)]
pub struct SavedGame {
    pub(crate) slot: Slot,
    pub(crate) save: Save,
}

impl SavedGame {
    pub(crate) fn in_slot(cx: &mut Context, game: GameId, slot: Slot) -> Option<Self> {
        Some(Self { slot, save: cx.store.load(game, slot)? })
    }

    /// The first saved game that is `wanted`. One from the shelf goes on in `slot`.
    pub(crate) fn find(
        cx: &mut Context,
        game: GameId,
        slot: Slot,
        wanted: impl Fn(&Save) -> bool,
    ) -> Option<Self> {
        let mut in_slots =
            [Slot::Own, Slot::Linked].into_iter().filter_map(|slot| Self::in_slot(cx, game, slot));
        in_slots
            .find(|saved| wanted(&saved.save))
            .or_else(|| Some(Self { slot, save: cx.store.unfinished(game).into_iter().find(&wanted)? }))
    }

    /// Makes the latest version of a stored game the player's own.
    pub(crate) fn adopt(cx: &mut Context, game: GameId, id: &str) -> Option<Self> {
        let save = cx.store.find(game, id)?;
        Some(Self::adopt_save(cx, game, save))
    }

    /// Makes a game the player's own, as far as any tab has taken it.
    pub(crate) fn adopt_save(cx: &mut Context, game: GameId, save: Save) -> Self {
        let mut save =
            cx.store.find(game, &save.id).filter(|stored| stored.saved_at > save.saved_at).unwrap_or(save);
        if let Some(displaced) = cx.store.load(game, Slot::Own).filter(|own| own.id != save.id) {
            save.saved_at = save.saved_at.max(displaced.saved_at + 1);
        }
        cx.store.adopt(game, &save);
        leave_link(cx);
        Self { slot: Slot::Own, save }
    }
}
