//! The journey's side of the controller.

use parlour_core::journey::{self as rules, Journey, Move, Refusal};

use super::steps::{self, Mover, Step};
use super::translate::{board_of, cell_at, swap_of};
use super::{LevelFigures, LevelSession, words};
use crate::match_three::{Board, Rules, Swap};
use crate::{Pace, Text, text};

/// The swap that shows a level's idea. It is pointed out for free.
fn lesson_swap(game: &Journey) -> Option<Swap> {
    if game.swaps_used() == 0 { game.level().lesson().map(swap_of) } else { None }
}

impl Rules for Journey {
    type Figures = LevelFigures;

    const HAS_CLOCK: bool = false;

    fn board(&self) -> Board {
        let mut board = board_of(self.board());
        board.hint = self.hint().map(swap_of).or(lesson_swap(self));
        board
    }

    fn figures(session: &LevelSession) -> LevelFigures {
        LevelFigures::of(session.game())
    }

    fn hints_left(&self) -> u32 {
        self.hints_left()
    }

    fn is_finale(figures: &LevelFigures) -> bool {
        figures.is_finale
    }

    fn swap_move(swap: Swap, _at_ms: u32) -> Option<Move> {
        Some(Move::Swap(rules::Swap { from: cell_at(swap.from)?, to: cell_at(swap.to)? }))
    }

    fn stop_move(_at_ms: u32) -> Option<Move> {
        Some(Move::Stop)
    }

    fn hint_move() -> Option<Move> {
        Some(Move::Hint)
    }

    fn refusal_words(refusal: &Refusal) -> Option<Text> {
        match refusal {
            Refusal::Chained => Some(text::journey_refused_chained()),
            Refusal::NoPiece => Some(text::journey_refused_no_piece()),
            _ => None,
        }
    }

    /// A special is made, and a pair goes off, where the moved piece lands.
    fn hint_direction(swap: Swap) -> Option<Text> {
        Some(words::direction(swap))
    }

    fn opening_steps(pace: Pace, session: &LevelSession) -> Vec<Step> {
        let mut opening = steps::opening(pace, session.game());
        let lesson = lesson_swap(session.game()).map(words::direction);
        let details =
            [words::status(&Self::figures(session))].into_iter().chain(Self::remark(session)).chain(lesson);
        opening.speech.push(
            text::MatchThreeBannerAloud {
                title: words::title(session.round().setup().stage()),
                details: text::sentences(details),
            }
            .text(),
        );
        vec![opening]
    }

    fn move_steps(pace: Pace, before: &Self, events: &[Self::Event], session: &LevelSession) -> Vec<Step> {
        let mut steps = steps::of_move(pace, before, events, Mover::Player);
        if let Some(last) = steps.last_mut().filter(|_| before.swaps_used() == 0 && !session.is_over()) {
            last.speech.extend(Self::remark(session));
        }
        steps
    }

    fn remark(session: &LevelSession) -> Option<Text> {
        words::lesson(session.round().setup(), session.game())
    }
}
