//! The three games behind one face, for the tests that hold for all of them.

use parlour_app::Message;
use parlour_app::session::Standing;
use parlour_records::List;

use crate::tab::{Tab, TestPage};

/// The game that a page has on its screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Shown {
    pub id: String,
    /// The set-up and the moves, as a save holds them.
    pub round: String,
    pub move_count: usize,
    pub elapsed_ms: u32,
    pub standing: Standing,
    pub is_over: bool,
}

impl Shown {
    pub fn of<G: parlour_app::session::Recorded>(session: &parlour_app::session::Session<G>) -> Self {
        Self {
            id: parlour_app::session::AnySession::id(session).to_owned(),
            round: session.round().to_text(),
            move_count: session.round().place(),
            elapsed_ms: session.elapsed_ms(),
            standing: session.standing(),
            is_over: session.is_over(),
        }
    }
}

/// Each step leaves the board at rest.
pub trait TestGame: TestPage {
    /// The top 10 that [`Self::finish`] enters.
    const LIST: List;
    /// A link to a game in which [`Self::make_move`] works, once [`Self::carry_on`] has run.
    const LINK: &str;

    fn shown(&self) -> Option<Shown>;

    /// From the first screen to where a move can be made in a ranked game.
    fn begin(tab: &mut Tab<Self>);

    /// From a game that was resumed, paused or opened by a link to where a move can be made.
    fn carry_on(tab: &mut Tab<Self>);

    /// Makes a move that does not end the game. It works at least five times.
    fn make_move(tab: &mut Tab<Self>);

    /// Plays the game on the screen to its end, a day's game too, and goes on to its result.
    fn finish(tab: &mut Tab<Self>);

    /// Presses "New game".
    fn abandon(tab: &mut Tab<Self>);

    /// Any of the page's own messages, or input on its board. Half are of some use on the screen that shows.
    fn random_message(&self, random: &mut fastrand::Rng) -> Message;
}
