use parlour_records::{List, Score};

use super::results::{best_left, best_on, record_words};
use super::{ClassicBoard, HiQ, Message, Start, board_name};
use crate::{Context, Text, text};

/// The dialog that offers the boards, the course, the classic starts and the puzzles.
pub struct Picker {
    pub boards: Vec<Choice>,
    pub starts: Vec<Choice>,
}

pub struct Choice {
    pub position: HiQ,
    pub title: Text,
    /// The player's best finish, or else its size.
    pub record: Text,
    pub message: Message,
}

impl Picker {
    pub(super) fn read(cx: &mut Context) -> Self {
        let boards = ClassicBoard::ALL.iter().map(|&board| Choice::of_board(cx, board)).collect();
        Self { boards, starts: Start::NAMED.iter().map(|&start| Choice::of_start(cx, start)).collect() }
    }
}

impl Choice {
    fn of_board(cx: &mut Context, board: ClassicBoard) -> Self {
        let position = HiQ::from(board);
        let size = || text::peg_hole_count(position.layout().holes().count());
        let record = best_on(cx, board).map_or_else(size, record_words);
        Self { position, title: board_name(Some(board)), record, message: Message::ChooseHole(board) }
    }

    fn of_start(cx: &mut Context, start: Start) -> Self {
        let record = match cx.store.entries(List::Pegs(start)).first().map(|entry| &entry.score) {
            Some(&Score::Pegs { pegs, centre, assisted, ms }) => match (centre, assisted) {
                (true, false) => text::peg_perfect_in(text::duration(ms)),
                (true, true) => text::peg_perfect_with_help(text::duration(ms)),
                (false, _) => best_left(pegs, assisted),
            },
            _ => text::peg_count(start.pegs().count()),
        };
        let title = text::peg_start_title(start);
        Self { position: start.into(), title, record, message: Message::Classic(start) }
    }
}
