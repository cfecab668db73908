//! What the one controller asks of each rule set.

use super::playback::Step;
use super::{Board, Swap};
use crate::session::{Recorded, Session};
use crate::{Pace, Text};

pub trait Rules: Recorded + Clone {
    /// What stands beside the board.
    type Figures: Clone;

    /// Whether time spent thinking counts, so that the game must pause when the player looks away.
    const HAS_CLOCK: bool;

    /// The true board, with any hint.
    fn board(&self) -> Board;
    fn figures(session: &Session<Self>) -> Self::Figures;

    fn hints_left(&self) -> u32 {
        0
    }

    /// The clock's reading at which time is up, if there is a limit.
    fn deadline_ms(&self) -> Option<u32> {
        None
    }

    /// Whether these figures are those of a show that a press may skip.
    fn is_finale(_figures: &Self::Figures) -> bool {
        false
    }

    /// The move for a swap at this reading of the clock, unless it leaves the board.
    fn swap_move(swap: Swap, at_ms: u32) -> Option<Self::Move>;

    /// The move that ends the game early, if the rules have one.
    fn stop_move(_at_ms: u32) -> Option<Self::Move> {
        None
    }

    /// The move that spends a hint, if the rules count them.
    fn hint_move() -> Option<Self::Move> {
        None
    }

    /// Why a swap was refused, where the board does not make that plain.
    fn refusal_words(_refusal: &Self::Refusal) -> Option<Text> {
        None
    }

    /// What to add to a hint, where it matters which of the two pieces is moved.
    fn hint_direction(_swap: Swap) -> Option<Text> {
        None
    }

    /// The steps that bring the board in.
    fn opening_steps(pace: Pace, session: &Session<Self>) -> Vec<Step<Self::Figures>>;

    /// The steps of the move that led from `before` to the session's position.
    fn move_steps(
        pace: Pace,
        before: &Self,
        events: &[Self::Event],
        session: &Session<Self>,
    ) -> Vec<Step<Self::Figures>>;

    /// The line beside the board, while nothing has been refused.
    fn remark(_session: &Session<Self>) -> Option<Text> {
        None
    }
}
