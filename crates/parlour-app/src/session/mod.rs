//! A game in progress, whichever game it is: its moves, its clock, whether it counts, its record and its results.

mod clock;
mod game_session;
mod results;
mod saved_game;
mod standing;

use parlour_core::Game;
use parlour_records::{GameId, Outcome};
pub use parlour_records::{Standing, UnrankedReason};

pub use self::game_session::Session;
pub use self::results::{Earned, Placing};
pub use self::saved_game::{Origin, SavedGame, ShownGame};
pub use self::standing::Ranking;
pub(crate) use self::standing::continues_day;
use crate::Context;

/// What a [`Session`] needs to know about a game besides its rules.
pub trait Recorded: Game {
    /// Whether its lists take results that had help.
    const RANKS_ASSISTED: bool = false;
    /// Whether its results tell of help at all.
    const COUNTS_HELP: bool = true;

    /// Whether the session has come to its end. Most end with their game.
    fn has_ended(session: &Session<Self>) -> bool {
        session.game().outcome().is_some()
    }

    /// How it ended, if it has, as lists of games show it.
    fn listed_outcome(session: &Session<Self>) -> Option<Outcome>;

    /// What the finished game earns in the top 10 and among the days, if it counts.
    fn earned(session: &Session<Self>) -> Earned;

    /// Adds a finished game to the player's progress. Doing so twice must be the same as once.
    fn record_progress(_cx: &mut Context, _session: &Session<Self>) {}

    /// What the clock must read after `played`, for rules that keep their own time.
    fn clock_after(&self, _played: Self::Move) -> Option<u32> {
        None
    }
}

/// A [`Session`] as the shell sees it, without regard to its rules.
pub trait AnySession {
    fn id(&self) -> &str;
    fn shown(&self) -> ShownGame;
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

    /// Returns whether another tab has just been found to have gone on with this same game.
    fn check_other_tabs(&mut self, cx: &mut Context) -> bool;
    fn newer_version(&self, cx: &mut Context) -> Option<SavedGame>;
    /// Ends a conflict by making this tab's version a game of its own.
    fn keep_this_version(&mut self, cx: &mut Context);
}

/// The player has left a game for a menu, so the page's plain address no longer opens it.
pub(crate) fn leave_for_menu(cx: &mut Context, game: GameId, left: Option<ShownGame>) {
    if left.is_some_and(|left| left.origin == Origin::Own && left.is_stored) {
        cx.store.set_current_game(game, None, cx.now.wall_time);
    }
}
