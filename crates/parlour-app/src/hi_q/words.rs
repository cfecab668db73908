//! What the page calls a board, its aim and the end of a game.

use parlour_core::hi_q::count_moves;
use parlour_core::{Game, Round};

use super::{ClassicBoard, HiQ, Outcome};
use crate::{Text, text};

/// The name of a classic board, or of a player's own.
pub fn board_name(board: Option<ClassicBoard>) -> Text {
    board.map_or_else(text::peg_own_board, text::peg_board_name)
}

/// What a perfect finish is.
pub fn aim(game: &HiQ) -> Text {
    match game.finish() {
        Some(_) if game.is_english_to_centre() => text::peg_aim_centre(),
        Some(hole) => text::peg_aim_hole(hole.to_string()),
        None => text::peg_aim_anywhere(),
    }
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    pub is_perfect: bool,
    pub heading: Text,
    pub summary: Text,
}

impl Ending {
    pub(super) fn of(round: &Round<HiQ>) -> Option<Self> {
        let (game, moves) = (round.game(), count_moves(round.played()));
        let (is_perfect, pegs) = (game.outcome()? == Outcome::Perfect, game.pegs().count());
        if moves == 0 {
            return Some(Self {
                is_perfect: false,
                heading: text::peg_nothing_to_play(),
                summary: why_no_jump(game),
            });
        }
        let heading = match (is_perfect, pegs) {
            (true, _) => text::peg_perfect(),
            (false, 1) => text::peg_so_close(),
            (false, _) => text::peg_no_jumps_left(),
        };
        let summary = match game.finish() {
            Some(_) if pegs == 1 && !is_perfect => missed_finish(game),
            _ => text::PegSummary { pegs, moves }.text(),
        };
        Some(Self { is_perfect, heading, summary })
    }
}

/// Says that the last peg misses the finishing hole.
pub(super) fn missed_finish(game: &HiQ) -> Text {
    match game.finish() {
        Some(hole) if !game.is_english_to_centre() => text::peg_one_off_hole(hole.to_string()),
        _ => text::peg_one_off_centre(),
    }
}

/// Says what a start lacks that has no jump.
pub(super) fn why_no_jump(start: &HiQ) -> Text {
    if start.pegs().count() == 1 { text::peg_lone_peg() } else { text::peg_no_first_jump() }
}
