//! A game in progress, whichever game it is: its moves, its clock, whether it counts, its save and its results.

mod clock;
mod game_session;
mod helped_days;
mod results;
mod saved_game;
mod saver;
mod standing;

use parlour_core::{Game, Round};
use parlour_records::{GameId, Save, Slot};

pub use self::game_session::Session;
pub use self::results::{Earned, Placing};
pub use self::saved_game::SavedGame;
pub(crate) use self::standing::continues_day;
pub use self::standing::{Reason, Standing, Terms};
use crate::Context;
use crate::shell::Topic;

/// What a [`Session`] needs to know about a game besides its rules.
pub trait Recorded: Game {
    /// The page that plays it.
    const PAGE: GameId;
    /// Whether its lists take results that had help.
    const RANKS_ASSISTED: bool = false;
    /// Whether its results tell of help at all.
    const COUNTS_HELP: bool = true;

    /// What the finished game earns.
    fn earned(session: &Session<Self>) -> Earned;

    /// What the clock must read after `played`, for rules that keep their own time.
    fn clock_after(&self, _played: Self::Move) -> Option<u32> {
        None
    }

    /// The round of a save, or `None` if the save is not a game of this kind.
    fn replay(save: &Save) -> Option<Round<Self>> {
        save.replay()
    }

    /// The text that [`Self::replay`] reads.
    fn round_text(session: &Session<Self>) -> String {
        session.round().to_text()
    }
}

/// What a look at storage found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OtherTab {
    Nothing,
    /// Another tab went on with this same game.
    NewerVersion,
    /// Another tab put a different game in this one's slot.
    OtherGame,
}

/// A [`Session`] as the shell sees it, without regard to its rules.
pub trait AnySession {
    fn id(&self) -> &str;
    fn slot(&self) -> Slot;
    fn is_underway(&self) -> bool;
    /// The date whose game this is.
    fn day(&self) -> Option<parlour_core::Date>;
    /// Whether play must wait until the player has chosen between this tab's version and another's.
    fn has_conflict(&self) -> bool;

    /// Adds the time since the last message.
    fn pass_time(&mut self, cx: &mut Context);
    /// Keeps the clock from running, whatever the game wants, or frees it.
    fn hold_clock(&mut self, cx: &mut Context, is_held: bool);
    /// Saves the time played since the last save.
    fn save_time(&mut self, cx: &mut Context);
    /// Reads the date and the game's results again.
    fn refresh(&mut self, cx: &mut Context);

    fn check_other_tabs(&mut self, cx: &mut Context) -> OtherTab;
    fn newer_version(&self, cx: &mut Context) -> Option<SavedGame>;
    /// Notes which game is in the slot, so that it is not taken for news from another tab.
    fn ignore_stored_game(&mut self, cx: &mut Context);
    /// Ends a conflict by making this tab's version a game of its own.
    fn keep_this_version(&mut self, cx: &mut Context);
}

/// Leaves a game for a menu, which a reload then shows too. If it is unfinished it goes to the shelf.
pub(crate) fn close<G: Recorded>(cx: &mut Context, session: Option<Session<G>>) {
    if session.is_some_and(|session| session.slot() == Slot::Own) {
        cx.store.vacate(G::PAGE, Slot::Own);
    }
    leave_link(cx);
    cx.needs_refresh = true;
}

fn leave_link(cx: &mut Context) {
    cx.notices.hide(Topic::Link);
    cx.set_address("", None);
}
