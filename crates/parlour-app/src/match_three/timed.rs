//! The timed and relaxed games' side of the controller.

use parlour_core::match_three::{MatchThree, Mode, Move};

use super::playback::Step;
use super::{Board, Figures, Play, Rules, Session, Swap, steps};
use crate::{Context, Pace, Text, text};

pub type TimedPlay = Play<MatchThree>;

impl TimedPlay {
    /// A link's game may begin part-way, with time on its clock.
    pub(super) fn start_timed(cx: &mut Context, mut session: Session) -> Self {
        session.set_clock(session.game().clock_ms());
        Self::start(cx, session)
    }

    pub(super) fn resume_timed(cx: &mut Context, session: Session) -> Self {
        // If its clock has not run since the last move, the player left before that move's banners were over.
        let has_clock_run = session.elapsed_ms() > session.game().clock_ms();
        let unseen = if has_clock_run { Vec::new() } else { steps::of_last_move(cx.pace(), session.round()) };
        Self::resume(cx, session, unseen)
    }

    /// What ending the game would mean, while the player is asked whether to.
    pub fn end_question(&self) -> Option<Text> {
        let is_relaxed = self.session.round().setup().mode() == Mode::Relaxed;
        self.is_asking_to_end().then(if is_relaxed {
            text::match_three_end_relaxed
        } else {
            text::match_three_end_timed
        })
    }
}

impl Rules for MatchThree {
    type Figures = Figures;

    const HAS_CLOCK: bool = true;

    fn board(&self) -> Board {
        steps::board_at_rest(self)
    }

    fn figures(session: &Session) -> Figures {
        Figures::of(session.game(), session.elapsed_ms())
    }

    fn hints_left(&self) -> u32 {
        self.hints_left()
    }

    fn deadline_ms(&self) -> Option<u32> {
        self.deadline_ms()
    }

    fn swap_move(swap: Swap, at_ms: u32) -> Option<Move> {
        Some(Move::Swap { from: steps::place_at(swap.from)?, to: steps::place_at(swap.to)?, at_ms })
    }

    fn stop_move(at_ms: u32) -> Option<Move> {
        Some(Move::Stop { at_ms })
    }

    fn hint_move() -> Option<Move> {
        Some(Move::Hint)
    }

    fn opening_steps(pace: Pace, session: &Session) -> Vec<Step<Figures>> {
        steps::opening(pace, session.round())
    }

    fn move_steps(
        pace: Pace,
        before: &Self,
        events: &[Self::Event],
        session: &Session,
    ) -> Vec<Step<Figures>> {
        steps::of_move(pace, before, events, session.game())
    }
}
